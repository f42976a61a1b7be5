/** Choosing what to play. */
import { refresh } from "../../core/backend.js";
import { t } from "../../core/i18n.js";
import { partsOf } from "../../games/index.js";
import { isSameMode, modeName } from "../../games/mode-name.js";
import { heading, link } from "../../widgets/controls.js";
import { resume } from "../../widgets/resume.js";
import { openSheet } from "../../widgets/sheet.js";
import { dailyRow } from "../journey/daily.js";
import { openMap } from "../journey/map.js";

export async function chooseGame() {
  const view = await refresh();
  const { game, home } = view;
  if (!game) return;
  const kind = game.board.game;
  const waiting = home[kind].unfinished.filter((mode) => !isSameMode(mode, game.mode));
  const map = { name: "levels", label: t("common.map"), about: t("common.stars", { count: home[kind].stars }) };
  openSheet(
    "choose",
    t("choose.title"),
    link(map, "map", () => openMap(kind)),
    ...partsOf(game.board).choices(view, dailyRow(home, kind, t("daily.title"))),
    waiting.length > 0 && heading(t("choose.inProgress")),
    ...waiting.map((mode) => link({ name: "resume", label: modeName(mode, kind) }, "play", () => resume(mode))),
  );
}
