/** Painting tubes. */
/** @import { View } from "../../../rust.js" */
/** @import { EditorBoard } from "../../game.js" */
/** @import { Brush } from "./brushes.js" */
import { changeEntry, redraw } from "../../../core/backend.js";
import { element, setText, update } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { softButton } from "../../../widgets/buttons.js";
import { brushes, stroke, tubeCounter } from "./brushes.js";
import { isCovered, openCoveredSheet } from "./covered.js";
import { scrolls, slotBoard } from "./slots.js";

/** @returns {EditorBoard} */
export function editorBoard() {
  /** @type {Brush} */
  let brush = 0;
  /** @type {View} */
  let latest;
  const slots = slotBoard((spot) => {
    const [tube] = spot;
    if (brush !== "tube" && latest.editor && isCovered(latest.editor.entry, tube))
      return openCoveredSheet(tube, latest);
    const change = stroke(brush, spot, latest);
    return change && changeEntry(change);
  });
  const palette = brushes((chosen) => {
    brush = chosen;
    redraw();
  });
  const brushName = element("span", { "aria-live": "polite", "data-brush-count": true });
  const counter = tubeCounter();
  const tools = element("div", {}, element("div", { class: "row" }, brushName, counter.node), palette.node);
  const flip = softButton("flip", t("water.editor.flip"), () => changeEntry({ type: "flip" }), "flip");

  /** @type {EditorBoard["draw"]} */
  function draw(editor, view) {
    latest = view;
    slots.draw(editor.entry, view);
    palette.draw(view, brush);
    counter.draw(slots.tubes.length);
    update(flip, { hidden: !editor.can.flip });
    const pressed = /** @type {HTMLElement} */ (palette.node.querySelector('[aria-pressed="true"]'));
    setText(brushName, pressed.title);
  }
  return { stage: slots.stage, tools, buttons: [flip], draw, scrolls };
}
