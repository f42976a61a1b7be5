/** @import { View } from "../../rust.js" */
import { asPreview } from "../../widgets/preview.js";
import { waterBoard } from "./board.js";
import { paintsOf } from "./colours.js";
import { contrastCues } from "./cues.js";
import { pointerOn } from "./pointing.js";

const PREVIEW_SPEED = 2;

/** @param {View} view */
export function preview(view) {
  const { node, board, tubes, show } = waterBoard();
  const point = pointerOn(board, tubes);
  const draft = view.editor?.entry.draft;
  const look = {
    symbols: view.settings.symbols,
    paints: paintsOf(view),
    speed: PREVIEW_SPEED,
    columns: draft?.game === "water" ? draft.columns : null,
  };
  return asPreview(node, (position, pointed = null, waste = null) => {
    if (position.game === "water") show(position, look);
    point(waste ? contrastCues(waste) : { good: pointed });
  });
}
