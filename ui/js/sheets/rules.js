/** @import { Board } from "../rust.js" */
import { element } from "../dom.js";
import { text } from "../text.js";
import { preview } from "./preview.js";
import { openSheet } from "./sheet.js";

/** How to play, under a picture of a finished board. @param {Board} board */
export function openRules(board) {
  const goal = preview(board.game);
  const tube = (/** @type {number} */ colour) => ({ layers: Array(4).fill(colour), complete: true });
  goal.show(
    board.game === "water"
      ? { game: "water", capacity: 4, tubes: [...[0, 1, 2].map(tube), { layers: [], complete: false }] }
      : { ...board, lanes: [], tiles: board.tiles.map((_, cell) => (cell + 1) % board.tiles.length) },
  );
  const paragraphs = [...text.rules[board.game], text.rules.help];
  openSheet("rules", text.rules.title, goal.node, ...paragraphs.map((words) => element("p", {}, words)));
}
