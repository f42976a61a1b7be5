/** @import { View } from "../../rust.js" */
import { asPreview } from "../../widgets/preview.js";
import { slideBoard } from "./board.js";

/** @param {View} view */
export function preview(view) {
  const { node, show, point, markMistake } = slideBoard();
  // The words beside it name tiles by their numbers.
  const numbered = { ...view, settings: { ...view.settings, picture_numbers: true } };
  return asPreview(node, (board, pointed = null, waste = null) => {
    if (board.game === "slide") show(board, numbered);
    point(pointed);
    markMistake(waste?.played);
  });
}
