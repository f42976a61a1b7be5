/** The player counts a picture's tubes and layers, and Rust picks the colours from it. */
/** @import { GameEditor } from "../../game.js" */
import { query } from "../../../core/backend.js";
import { element, setChildren } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { upTo } from "../../../core/numbers.js";
import { stepper } from "../../../widgets/controls.js";

/** What the steppers offer, which is more than a phone's screen has room for. @type {Record<string, [number, number]>} */
const RANGES = { rows: [1, 5], tubes: [1, 16] };
/** The counts that the steppers start at, which most levels have. */
const USUAL = { rows: [5, 4], layers: 4 };

/** @type {GameEditor["byHand"]} */
export function counting(constants, misread) {
  let rows = misread?.rows.length ? misread.rows.map(([tubes]) => tubes) : [...USUAL.rows];
  let layers = misread?.draft.game === "water" ? misread.draft.capacity : USUAL.layers;
  const perRow = element("div");

  /** @param {number} row */
  const tubeStepper = (row) =>
    stepper(
      { name: `row-${row + 1}`, label: t("water.counting.tubes", { row: row + 1 }) },
      rows[row],
      RANGES.tubes,
      (tubes) => (rows[row] = tubes),
    );

  /** @param {number} count */
  function setRows(count) {
    rows = upTo(count).map((row) => rows[Math.min(row, rows.length - 1)]);
    setChildren(perRow, ...upTo(count).map(tubeStepper));
  }
  setRows(rows.length);
  const layersCaption = { name: "layers", label: t("water.counting.layers") };
  const form = element(
    "div",
    {},
    stepper({ name: "rows", label: t("water.counting.rows") }, rows.length, RANGES.rows, setRows),
    stepper(layersCaption, layers, constants.water.draft_capacity, (count) => (layers = count)),
    perRow,
  );
  return {
    label: t("water.counting.reader.label"),
    advice: t("water.counting.reader.advice"),
    action: t("water.counting.reader.action"),
    form,
    read: (picture, crop) => query("read_crop", { picture, crop, counted: { rows, layers } }),
  };
}
