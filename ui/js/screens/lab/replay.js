/** Plays the path that a search found. */
/** @import { Report, View } from "../../rust.js" */
import { element, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { partsOf } from "../../games/index.js";
import { scrubber } from "../../widgets/scrubber.js";

/** @type {(report: Report, view: View) => HTMLElement[]} */
export function pathReplay({ path }, view) {
  const parts = partsOf(path[0]);
  const board = parts.preview(view);
  const caption = element("p", { class: "caption-line" });
  const film = scrubber({
    frames: path.length,
    label: t("common.moves"),
    show(index) {
      board.show(path[index]);
      setText(caption, t("lab.pathStep", { move: index, moves: path.length - 1 }));
    },
    wait: () => parts.msPerMove.lab,
  });
  film.go(0, true);
  return [board.node, caption, film.node];
}
