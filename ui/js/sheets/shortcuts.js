/** @import { Shortcut } from "../rust.js" */
import { configure, currentView } from "../backend.js";
import { element, setText, update } from "../dom.js";
import { bindings } from "../keys.js";
import { text } from "../text.js";
import { heading, words } from "./controls.js";
import { openSheet, sheet } from "./sheet.js";

/** @type {Record<string, string | undefined>} */
const ARROWS = { ArrowUp: "↑", ArrowLeft: "←", ArrowDown: "↓", ArrowRight: "→" };
/** These are how the keyboard gets about, so they can't be given away. */
const RESERVED = /^(Escape|Tab|Enter|Shift|Control|Alt|Meta|$)/;

const keyName = (/** @type {string} */ code) => ARROWS[code] ?? code.replace(/^(Key|Digit)/, "");

export function openShortcuts() {
  const keys = bindings(currentView().settings);
  const reset = () => configure({ keys: {} }).then(openShortcuts);
  openSheet(
    "shortcuts",
    text.shortcuts.title,
    element("p", { class: "footnote" }, text.shortcuts.howToChange),
    ...keys.map(([shortcut, code]) => row(shortcut, code, keys)),
    element("button", { class: "button soft", "data-action": "reset-keys", onclick: reset }, text.shortcuts.reset),
    heading(text.shortcuts.fixedTitle),
    ...text.shortcuts.fixed.map(([key, label]) =>
      element("div", { class: "row" }, words({ label }), element("b", {}, key)),
    ),
  );
}

/** @type {(shortcut: Shortcut, code: string, keys: [Shortcut, string][]) => HTMLElement} */
function row(shortcut, code, keys) {
  const label = text.shortcuts.names[shortcut];
  /** @param {boolean} listening */
  const listen = (listening) => {
    update(button, { "aria-pressed": String(listening) });
    setText(button, listening ? text.shortcuts.press : keyName(code));
    if (listening) button.focus();
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = async (event) => {
    if (button.getAttribute("aria-pressed") !== "true" || event.code === "Tab") return;
    event.preventDefault();
    if (RESERVED.test(event.code)) return listen(false);
    // A key that is taken is swapped, so that every shortcut keeps one.
    const swapped = keys.map(([other, its]) => [
      other,
      other === shortcut ? event.code : its === event.code ? code : its,
    ]);
    await configure({ keys: Object.fromEntries(swapped) });
    openShortcuts();
    /** @type {HTMLElement | null} */ (sheet.querySelector(`[data-shortcut="${shortcut}"]`))?.focus();
  };
  const attributes = {
    class: "button soft key",
    "data-shortcut": shortcut,
    "aria-label": `${label}: ${keyName(code)}`,
  };
  const button = element("button", {
    ...attributes,
    onclick: () => listen(true),
    onblur: () => listen(false),
    onkeydown,
  });
  listen(false);
  return element("div", { class: "row" }, words({ label }), button);
}
