/** @import { Board, Move, Waste } from "../rust.js" */
import { update } from "../core/dom.js";

/**
 * Makes a board fit for a sheet: to look at, and not to play.
 * @type {(stage: HTMLElement, show: Preview["show"]) => Preview}
 */
export function asPreview(stage, show) {
  stage.classList.add("preview");
  update(stage, { "aria-hidden": "true" });
  return { node: stage, show };
}

/** @typedef {{ node: HTMLElement, show: (board: Board, pointed?: Move | null, waste?: Waste | null) => void }} Preview */
