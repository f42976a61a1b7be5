/** Cells count from 0, in reading order. */
import { t } from "../../core/i18n.js";

/** @type {(cell: number, columns: number) => { x: number, y: number }} */
export const placeOf = (cell, columns) => ({ x: cell % columns, y: Math.floor(cell / columns) });

/** For a screen reader. @type {(tile: number | string, cell: number, columns: number) => string} */
export function tileLabel(tile, cell, columns) {
  const { x, y } = placeOf(cell, columns);
  return t("slide.tile", { tile, row: y + 1, column: x + 1 });
}
