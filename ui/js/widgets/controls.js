/** The rows that sheets are made of. Each carries `data-control`, for tests. */
/** @import { Attributes } from "../core/dom.js" */
/** @import { Settings } from "../rust.js" */
/** @import { Glyph } from "./icons.js" */
import { configure } from "../core/backend.js";
import { element, keepDigits, setText, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { clamp } from "../core/numbers.js";
import { barButton, iconButton } from "./buttons.js";
import { icon } from "./icons.js";

/** @typedef {{ name: string, label: string, about?: string }} Caption */

/** @param {Omit<Caption, "name">} caption */
export const rowLabel = ({ label, about }) =>
  element("span", { class: "words" }, label, about && element("small", {}, about));

/** @param {string} title */
export const heading = (title) => element("h3", {}, title);

/** @param {string} words */
export const footnote = (words) => element("p", { class: "footnote" }, words);

/** @type {(caption: Caption, glyph: Glyph, onclick: () => unknown, enabled?: boolean) => HTMLElement} */
export const link = (caption, glyph, onclick, enabled = true) =>
  element(
    "button",
    { class: "button soft row", "data-control": caption.name, disabled: !enabled, onclick },
    icon(glyph),
    rowLabel(caption),
  );

/** Makes a button a switch. @type {(node: HTMLElement, name: string, value: boolean, onChange: (value: boolean) => unknown) => HTMLElement} */
function asSwitch(node, name, value, onChange) {
  const onclick = () => {
    value = !value;
    update(node, { "aria-checked": String(value) });
    onChange(value);
  };
  update(node, { role: "switch", "aria-checked": String(value), "data-control": name, onclick });
  return node;
}

/** @type {(caption: Caption, value: boolean, onChange: (value: boolean) => unknown) => HTMLElement} */
export function toggle(caption, value, onChange) {
  const node = element("button", { class: "row" }, rowLabel(caption), element("span", { class: "switch" }));
  return asSwitch(node, caption.name, value, onChange);
}

/** The same as a solid key. @type {(caption: Caption, glyph: Glyph, value: boolean, onChange: (value: boolean) => unknown) => HTMLElement} */
export function switchKey({ name, label }, glyph, value, onChange) {
  const node = barButton(glyph, label, { class: "button game" });
  node.append(element("span", { class: "switch" }));
  return asSwitch(node, name, value, onChange);
}

/** @typedef {{ [Name in keyof Settings]-?: Settings[Name] extends boolean ? Name : never }[keyof Settings]} Switch */

/** @type {(settings: Settings, name: Switch, label: string, about?: string) => HTMLElement} */
export const settingToggle = (settings, name, label, about) =>
  toggle({ name, label, about }, settings[name], (on) => configure({ [name]: on }));

/**
 * The labels for `segments`, in the order of the choices.
 * @template {string} Value
 * @param {readonly Value[]} choices
 * @param {(choice: Value) => string} labelOf
 */
export const labelled = (choices, labelOf) =>
  /** @type {Record<Value, string>} */ (Object.fromEntries(choices.map((choice) => [choice, labelOf(choice)])));

/**
 * @template {string} Value
 * @param {Caption} caption
 * @param {Record<Value, string>} labels
 * @param {NoInfer<Value>} value
 * @param {(value: Value) => unknown} onChange
 */
export function segments(caption, labels, value, onChange) {
  const buttons = /** @type {Value[]} */ (Object.keys(labels)).map((choice) => {
    const onclick = () => {
      for (const button of buttons) update(button, { "aria-pressed": String(button.value === choice) });
      onChange(choice);
    };
    return element(
      "button",
      { class: "button", value: choice, "aria-pressed": String(choice === value), onclick },
      labels[choice],
    );
  });
  const group = element("div", { class: "segments", role: "group", "aria-label": caption.label }, ...buttons);
  return element("div", { class: "row", "data-control": caption.name }, rowLabel(caption), group);
}

/** @type {(caption: Caption, value: number, range: [number, number], onChange: (value: number) => unknown) => HTMLElement} */
export function stepper(caption, value, [min, max], onChange) {
  const output = element("output", { "aria-label": caption.label }, String(value));
  /** @param {number} by */
  const step = (by) => () => {
    value = clamp(value + by, min, max);
    setText(output, String(value));
    onChange(value);
  };
  const less = iconButton("minus", t("common.fewer", { what: caption.label }), { value: "less", onclick: step(-1) });
  const more = iconButton("plus", t("common.more", { what: caption.label }), { value: "more", onclick: step(1) });
  return element(
    "div",
    { class: "row", "data-control": caption.name },
    rowLabel(caption),
    element("div", { class: "stepper" }, less, output, more),
  );
}

/** A field that takes only digits. @type {(attributes: Attributes, onInput: (digits: string) => unknown) => HTMLInputElement} */
export function digitsField(attributes, onInput) {
  const input = element("input", { class: "number", inputmode: "numeric", ...attributes });
  input.addEventListener("input", () => onInput(keepDigits(input)));
  return input;
}
