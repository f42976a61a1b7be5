/** What can be done to a layer, and to the number of tubes. */
/** @import { Change, View } from "../../../rust.js" */
/** @import { Spot } from "../../game.js" */
import { changeEntry } from "../../../core/backend.js";
import { element, setText, update } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { iconAction, iconButton } from "../../../widgets/buttons.js";
import { contextOf } from "../rules.js";
import { colourPicker } from "./colour-picker.js";
import { openTubeSheet } from "./tube-sheet.js";

/** A colour, `null` for an unknown layer, the eraser, or what opens a tube's sheet. @typedef {number | null | "erase" | "tube"} Brush */

const TUBE_ICON = { path: "M3 4h9M4.5 4v13a3 3 0 0 0 6 0V4M18 5v14M15.5 7.5L18 5l2.5 2.5M15.5 16.5L18 19l2.5-2.5" };

/** @param {(brush: Brush) => unknown} choose */
export function brushes(choose) {
  const colours = colourPicker(choose);
  const erase = iconButton("erase", t("water.editor.erase"), { "data-brush": "erase", onclick: () => choose("erase") });
  const unknown = iconButton("question", t("water.editor.unknown"), { "data-brush": "?", onclick: () => choose(null) });
  const fitter = iconButton(TUBE_ICON, t("water.editor.tubeBrush"), {
    "data-brush": "tube",
    onclick: () => choose("tube"),
  });
  colours.node.prepend(erase, unknown, fitter);

  /** @type {(view: View, brush?: Brush) => void} */
  function draw(view, brush) {
    colours.draw(view, brush);
    update(erase, { "aria-pressed": String(brush === "erase") });
    const unknownName = t("water.editor.unknown", { context: contextOf(view) });
    update(unknown, { "aria-pressed": String(brush === null), "aria-label": unknownName, title: unknownName });
    update(fitter, { "aria-pressed": String(brush === "tube") });
  }
  return { node: colours.node, draw };
}

/** The change that a brush makes. The tube's brush opens a sheet instead. @type {(brush: Brush, spot: Spot, view: View) => Change | void} */
export function stroke(brush, [tube, layer], view) {
  if (brush === "tube") return openTubeSheet(tube, view);
  if (brush === "erase") return { type: "erase", tube, layer };
  return { type: "paint", tube, layer, colour: brush };
}

export function tubeCounter() {
  const fewer = iconAction("remove-tube", "minus", t("water.editor.removeTube"), () =>
    changeEntry({ type: "remove_tube" }),
  );
  const more = iconAction("add-tube", "plus", t("water.extraTube"), () => changeEntry({ type: "add_tube" }));
  const tubeCount = element("output", { "aria-label": t("water.editor.tubes") });
  const tubeStepper = element("div", { class: "stepper" }, fewer, tubeCount, more);
  const node = element("div", { class: "together" }, t("water.editor.tubes"), tubeStepper);
  /** @param {number} count */
  const draw = (count) => setText(tubeCount, String(count));
  return { node, draw };
}
