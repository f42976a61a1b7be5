/** Choosing what to play. */
/** @import { Kind, Unfinished } from "../../rust.js" */
import { refresh } from "../../core/backend.js";
import { t } from "../../core/i18n.js";
import { duration } from "../../core/time.js";
import { partsOf } from "../../games/index.js";
import { modeName } from "../../games/mode-name.js";
import { begin } from "../../widgets/begin.js";
import { heading, link } from "../../widgets/controls.js";
import { closeAfter, openSheet } from "../../widgets/sheet.js";
import { dailyRow } from "../journey/daily.js";
import { openMap } from "../journey/map.js";
import { placementRow, roundKeys } from "../rounds/choices.js";

export async function chooseGame() {
  const view = await refresh();
  const { game, home } = view;
  if (!game) return;
  const kind = game.board.game;
  const waiting = home[kind].unfinished.filter(({ id }) => id !== game.id);
  const map = { name: "levels", label: t("common.map"), about: t("common.stars", { count: home[kind].stars }) };
  openSheet(
    "choose",
    t("choose.title"),
    roundKeys(kind),
    link(map, "map", () => openMap(kind)),
    placementRow(home[kind], kind),
    ...partsOf(game.board).choices(view, dailyRow(home, kind, t("daily.title"))),
    waiting.length > 0 && heading(t("choose.inProgress")),
    ...waiting.map((unfinished) => unfinishedRow(unfinished, kind)),
  );
}

/** Its moves tell it from another of the same name. @type {(game: Unfinished, kind: Kind) => HTMLElement} */
function unfinishedRow({ id, mode, moves, rival }, kind) {
  const toBeat = rival && t("link.toBeat", { count: rival.moves, time: duration(rival.ms) });
  const about = [t("journey.movesTaken", { count: moves, par: null }), toBeat].filter(Boolean).join(" · ");
  return link({ name: "resume", label: modeName(mode, kind), about }, "play", () =>
    closeAfter(begin({ type: "kept", id })),
  );
}
