/** A board in a sheet, to look at and not to play. @import { Board, Move } from "../rust.js" */
import { currentView } from "../backend.js";
import { element } from "../dom.js";
import { slideBoard } from "../slide/board.js";
import { waterBoard } from "../water/board.js";

/** @param {Board["game"]} game */
export function preview(game) {
  const [water, slide] = game === "water" ? [waterBoard(), null] : [null, slideBoard()];
  const node = water?.node ?? slide?.node ?? element("span");
  node.classList.add("preview");
  node.setAttribute("aria-hidden", "true");

  /** @type {(board: Board, pointed?: Move | null) => void} */
  function show(board, pointed = null) {
    const { settings, editor } = currentView();
    const draft = editor?.entry.draft;
    if (board.game === "water")
      water?.show(board, { ...settings, speed: 2, columns: draft?.game === "water" ? draft.columns : null });
    else slide?.show(board, settings);
    (water ?? slide)?.point(pointed);
  }
  return { node, show };
}
