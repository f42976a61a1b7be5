/** The rows that sheets are made of. Each carries `data-control`, for tests. */
/** @import { IconName } from "../icons.js" */
import { element, setText, update } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { text } from "../text.js";

/** @typedef {{ name: string, label: string, about?: string }} Caption */

/** @param {Omit<Caption, "name">} caption */
export const words = ({ label, about }) =>
  element("span", { class: "words" }, label, about && element("small", {}, about));

/** @param {string} title */
export const heading = (title) => element("h3", {}, title);

/** @type {(caption: Caption, glyph: IconName, onclick: () => unknown, enabled?: boolean) => HTMLElement} */
export const link = (caption, glyph, onclick, enabled = true) =>
  element(
    "button",
    { class: "button soft row", "data-control": caption.name, disabled: !enabled, onclick },
    icon(glyph),
    words(caption),
  );

/** @type {(caption: Caption, value: boolean, onChange: (value: boolean) => unknown) => HTMLElement} */
export function toggle(caption, value, onChange) {
  const onclick = () => {
    update(node, { "aria-checked": String((value = !value)) });
    onChange(value);
  };
  const attributes = {
    class: "row",
    role: "switch",
    "aria-checked": String(value),
    "data-control": caption.name,
    onclick,
  };
  const node = element("button", attributes, words(caption), element("span", { class: "switch" }));
  return node;
}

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
  return element("div", { class: "row", "data-control": caption.name }, words(caption), group);
}

/** @type {(caption: Caption, value: number, range: [number, number], onChange: (value: number) => unknown) => HTMLElement} */
export function stepper(caption, value, [min, max], onChange) {
  const output = element("output", { "aria-label": caption.label }, String(value));
  /** @param {number} by */
  const step = (by) => () => {
    value = Math.min(max, Math.max(min, value + by));
    setText(output, String(value));
    onChange(value);
  };
  const less = iconButton("minus", text.fewer(caption.label), { value: "less", onclick: step(-1) });
  const more = iconButton("plus", text.more(caption.label), { value: "more", onclick: step(1) });
  return element(
    "div",
    { class: "row", "data-control": caption.name },
    words(caption),
    element("div", { class: "stepper" }, less, output, more),
  );
}
