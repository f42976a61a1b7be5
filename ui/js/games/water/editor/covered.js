/** A covered tube is left alone until the player says that it is open, or which colour opens it. */
/** @import { Change, Entry, View } from "../../../rust.js" */
import { changeEntry } from "../../../core/backend.js";
import { element } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { primaryButton } from "../../../widgets/buttons.js";
import { footnote } from "../../../widgets/controls.js";
import { closeAfter, openSheet } from "../../../widgets/sheet.js";
import { colourPicker } from "./colour-picker.js";

/** An entry of an earlier version has only the note. @type {(entry: Entry, tube: number) => boolean} */
export const isCovered = ({ draft, notes }, tube) =>
  (draft.game === "water" && draft.vessels[tube]?.special?.type === "covered") ||
  notes.some((note) => note.code === "covered" && note.tubes.includes(tube + 1));

/** @type {(tube: number, view: View, choose: (change: Change) => unknown) => HTMLElement[]} */
export function waysToOpen(tube, view, choose) {
  const keys = colourPicker((colour) => choose({ type: "special", tube, special: { type: "locked", colour } }));
  keys.draw(view);
  return [
    primaryButton("is-open", t("water.covered.isOpen"), () => choose({ type: "special", tube, special: null })),
    footnote(t("water.covered.chooseKey")),
    element("div", { class: "tube-colours" }, keys.node),
  ];
}

/** @type {(tube: number, view: View) => void} */
export function openCoveredSheet(tube, view) {
  const ways = waysToOpen(tube, view, (change) => closeAfter(changeEntry(change)));
  const question = element("p", { class: "caption-line" }, t("water.covered.ask", { tube: tube + 1 }));
  const controls = element("div", { class: "guide-controls" }, ...ways);
  openSheet("covered", t("water.tube.name", { number: tube + 1 }), question, controls);
}
