/** @import { Attributes } from "../core/dom.js" */
/** @import { Glyph } from "./icons.js" */
import { element } from "../core/dom.js";
import { icon } from "./icons.js";

/** @type {(glyph: Glyph, label: string, attributes: Attributes) => HTMLButtonElement} */
export const iconButton = (glyph, label, attributes) =>
  element("button", { class: "button", "aria-label": label, title: label, ...attributes }, icon(glyph));

/** @typedef {(name: string, glyph: Glyph, label: string, onclick: () => unknown, look?: string) => HTMLButtonElement} IconButtonMaker `look` is its classes */

/** An icon alone, for an action. @type {IconButtonMaker} */
export const iconAction = (action, glyph, label, onclick, look = "button") =>
  iconButton(glyph, label, { class: look, "data-action": action, onclick });

/** An icon alone, which opens a sheet. @type {IconButtonMaker} */
export const iconOpener = (sheet, glyph, label, onclick, look = "button") =>
  iconButton(glyph, label, { class: look, "data-open": sheet, "aria-haspopup": "dialog", onclick });

/** An icon over its label. @type {(glyph: Glyph, label: string, attributes: Attributes) => HTMLButtonElement} */
export const barButton = (glyph, label, attributes) =>
  element("button", { class: "button", ...attributes }, icon(glyph), element("span", {}, label));

/** A solid key. @type {(action: string, glyph: Glyph, label: string, onclick: () => unknown) => HTMLButtonElement} */
export const gameButton = (action, glyph, label, onclick) =>
  barButton(glyph, label, { class: "button game", "data-action": action, onclick });

/** A solid key that leads to a sheet or a screen. @type {typeof gameButton} */
export const gameOpener = (place, glyph, label, onclick) =>
  barButton(glyph, label, { class: "button game", "data-open": place, onclick });

/** @type {(action: string, label: string, onclick: () => unknown, glyph?: Glyph) => HTMLButtonElement} */
export const softButton = (action, label, onclick, glyph) =>
  element("button", { class: "button soft", "data-action": action, onclick }, glyph && icon(glyph), label);

/** @type {(action: string, label: string, onclick: () => unknown) => HTMLButtonElement} */
export const primaryButton = (action, label, onclick) =>
  element("button", { class: "button primary", "data-action": action, "data-once": true, onclick }, label);
