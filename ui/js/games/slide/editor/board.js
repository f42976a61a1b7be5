/** Swapping and typing tiles. */
/** @import { EditorBoard } from "../../game.js" */
/** @import { PieceMaker } from "./tray.js" */
import { changeEntry } from "../../../core/backend.js";
import { element, focusOn, update } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { digitsField, segments } from "../../../widgets/controls.js";
import { draftTray, tileButton } from "./tray.js";

/** @typedef {"swap" | "type"} Way */

const NEXT_CELL_KEYS = ["Enter", " ", ","];

/** @returns {EditorBoard} */
export function editorBoard() {
  const { stage, tray, offers, draw: drawTray } = draftTray();
  /** @type {Way} */
  let way = "swap";
  /** The first cell of a swap. @type {number | null} */
  let held = null;
  let drawAgain = () => {};

  /** @param {number} cell */
  function tap(cell) {
    const first = held;
    held = first === null ? cell : null;
    if (first === null || first === cell) return drawAgain();
    return changeEntry({ type: "swap", first, second: cell });
  }

  /** @param {number} cell */
  function numberField(cell) {
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      if (!NEXT_CELL_KEYS.includes(event.key)) return;
      event.preventDefault();
      focusOn(tray, `[data-place="${cell + 1}"] input`);
    };
    const input = digitsField({ class: "face", maxlength: 2, onkeydown, onblur: () => drawAgain() }, (digits) =>
      changeEntry({ type: "number", cell, tile: Number(digits) }),
    );
    const select = () => input.select();
    update(input, { onfocus: select, onclick: select });
    return input;
  }

  /** @type {Record<Way, PieceMaker>} */
  const pieces = {
    swap: (cell) => tileButton(() => tap(cell)),
    type: (cell) => element("span", {}, numberField(cell)),
  };

  /** @type {EditorBoard["draw"]} */
  function draw(editor) {
    drawAgain = () => drawTray(editor, pieces[way], held);
    drawAgain();
  }

  /** @param {Way} chosen */
  function useWay(chosen) {
    way = chosen;
    held = null;
    drawAgain();
  }
  const caption = { name: "way", label: t("slide.editor.tiles"), about: t("slide.editor.waysAbout") };
  const ways = { swap: t("slide.editor.ways.swap"), type: t("slide.editor.ways.type") };
  const tools = segments(caption, ways, way, useWay);
  return { stage, tools, buttons: [offers], draw };
}
