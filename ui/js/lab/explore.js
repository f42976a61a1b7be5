/** A closer look at one search: its first expansions, or the path that it found. */
/** @import { Report } from "../rust.js" */
import { element, setText } from "../dom.js";
import { heading } from "../sheets/controls.js";
import { preview } from "../sheets/preview.js";
import { scrubber } from "../sheets/scrubber.js";
import { text } from "../text.js";
import { treeDrawing } from "./tree.js";

const MS_PER_EXPANSION = 180;
const MS_PER_MOVE = { water: 600, slide: 250 };

/** @param {Report} report */
export function treeExplorer({ algorithm, tree }) {
  const board = preview(tree[0].board.game);
  const caption = element("p", { class: "caption-line", "data-node": true });
  const drawing = treeDrawing(tree, (index) => {
    film.go(grown);
    choose(index);
  });
  let grown = 0;

  /** @param {number} index */
  function choose(index) {
    drawing.draw(grown + 1, index);
    board.show(tree[index].board);
    setText(caption, text.lab.node(index + 1, tree[index].depth, tree[index].lower_bound));
  }
  const film = scrubber({
    frames: tree.length,
    label: text.lab.expanded,
    show: (index) => choose((grown = index)),
    wait: () => MS_PER_EXPANSION,
  });
  film.go(tree.length - 1);
  const title = `${text.lab.algorithms[algorithm][0]} · ${text.lab.firstExpansions(tree.length)}`;
  return [heading(title), element("div", { class: "pair" }, drawing.node, board.node), caption, film.node];
}

/** @param {Report} report */
export function pathReplay({ algorithm, path }) {
  const board = preview(path[0].game);
  const caption = element("p", { class: "caption-line" });
  const film = scrubber({
    frames: path.length,
    label: text.moves,
    show(index) {
      board.show(path[index]);
      setText(caption, `${text.moves} ${index} / ${path.length - 1}`);
    },
    wait: () => MS_PER_MOVE[path[0].game],
  });
  film.go(0, true);
  return [heading(`${text.lab.algorithms[algorithm][0]} · ${text.lab.path}`), board.node, caption, film.node];
}
