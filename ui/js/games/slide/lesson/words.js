/** A lesson's sentences. They show each tile as it looks, since a picture may have no numbers. */
/** @import { Catalogue } from "../../../core/i18n.js" */
/** @import { GameParts } from "../../game.js" */
import { t, tParts } from "../../../core/i18n.js";
import { tileChip } from "../tile-chip.js";
import { ringOf } from "./marks.js";

/** @typedef {Catalogue["slide"]["lesson"]} Texts */
/** Rust sends these as plain strings. @typedef {{ part: keyof Texts["parts"], aim: keyof Texts["aims"], cue: keyof Texts["cues"] }} Wording */

/** @type {NonNullable<GameParts["lessonWords"]>} */
export function lessonWords({ task, arrow, remark }, board, view) {
  if (board.game !== "slide") return;
  const { part, aim, cue } = /** @type {Wording} */ (task);
  /** @param {number[]} tiles */
  const named = (tiles) => {
    const [first, second] = tiles.map((tile) => tileChip(tile, ringOf(tile, task), board, view));
    return { first, second };
  };
  const cued = task.vacate === null ? [task.mover] : task.minded;
  return {
    heading: remark ? t(`slide.lesson.remarks.${remark}`) : t(`slide.lesson.parts.${part}`),
    aim: tParts(`slide.lesson.aims.${aim}`, named(task.pieces)),
    cue:
      arrow === null
        ? tParts(`slide.lesson.cues.${cue}`, { ...named(cued), context: cued.length > 1 && "pair" })
        : tParts("slide.lesson.cues.arrow", named([arrow])),
  };
}
