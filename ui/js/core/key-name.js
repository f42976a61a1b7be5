import { isKey, t } from "./i18n.js";

/** The keys whose legend is the same sign in every language. @type {Record<string, string | undefined>} */
const SIGNS = {
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Add: "+",
  Subtract: "−",
  Multiply: "×",
  Divide: "/",
  Decimal: ".",
};

/** @typedef {keyof typeof import("../../locales/en.json")["shortcuts"]["keys"]} NamedKey */

/** What is printed on a key, by its `KeyboardEvent.code`. @type {(code: string) => string} */
export function keyName(code) {
  const [, onPad] = code.split("Numpad");
  if (onPad) return t("shortcuts.numberPad", { key: keyName(onPad) });
  const name = /** @type {const} */ (`shortcuts.keys.${/** @type {NamedKey} */ (code)}`);
  if (isKey(name)) return t(name);
  return SIGNS[code] ?? code.replace(/^(Key|Digit)/, "");
}
