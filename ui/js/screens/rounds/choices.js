/** The ways into rounds, for the sheets. */
/** @import { Kind, KindStatus } from "../../rust.js" */
import { element } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { gameOpener } from "../../widgets/buttons.js";
import { link } from "../../widgets/controls.js";
import { resume } from "../../widgets/resume.js";
import { openProgress } from "./progress.js";

/** @param {Kind} game */
export const roundKeys = (game) =>
  element(
    "div",
    { class: "keys" },
    gameOpener("quick", "bolt", t("rounds.names.quick"), () => resume({ type: "quick", game })),
    gameOpener("streak", "flame", t("rounds.names.streak"), () => resume({ type: "streak", game })),
    gameOpener("progress", "chart", t("progress.title"), () => openProgress(game)),
  );

/** @type {(status: KindStatus, game: Kind) => HTMLElement | false} */
export function placementRow({ can_be_placed: canBePlaced }, game) {
  const caption = { name: "placement", label: t("rounds.playedBefore"), about: t("rounds.placementAbout") };
  return canBePlaced && link(caption, "flag", () => resume({ type: "placement", game }));
}
