/** @import { GameView, View } from "../../rust.js" */
import { element } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { partsOf } from "../../games/index.js";
import { openSheet } from "../../widgets/sheet.js";

/** How to play, under a picture of a finished board. @type {(game: GameView, view: View) => void} */
export function openRules(game, view) {
  const { board } = game;
  const parts = partsOf(board);
  const goal = parts.preview(view);
  goal.show(parts.solvedBoard(board));
  const paragraphs = [...parts.rulesOf(game), t("rules.help")];
  // It takes the focus, so that keys can scroll a long one.
  const prose = element("div", { class: "prose", tabindex: 0 }, ...paragraphs.map((words) => element("p", {}, words)));
  openSheet("rules", t("rules.title"), goal.node, prose);
}
