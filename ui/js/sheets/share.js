/** A puzzle and its solution as text, and that solution step by step. @import { Shared } from "../rust.js" */
import { query } from "../backend.js";
import { element, setText } from "../dom.js";
import { moveName } from "../move-name.js";
import { text } from "../text.js";
import { colourOf } from "../water/colours.js";
import { heading } from "./controls.js";
import { openSheet } from "./sheet.js";

export async function openShare() {
  const shared = await query("share");
  if (shared) openTexts(shared);
}

/** @param {Shared} shared */
export function openTexts({ puzzle, solution, steps }) {
  const pours = steps.flatMap(({ action, liquid }) =>
    liquid ? [element("li", { "--colour": colourOf(liquid[0]) }, moveName(action, liquid))] : [],
  );
  openSheet(
    "share",
    pours.length ? text.share.steps : text.share.title,
    pours.length > 0 && element("ol", { class: "steps" }, ...pours),
    ...copyable("puzzle", puzzle),
    ...(solution ? copyable("solution", solution) : []),
    element("p", { class: "footnote" }, text.share.about),
  );
}

/** @type {(name: "puzzle" | "solution", words: string) => HTMLElement[]} */
function copyable(name, words) {
  const field = element(
    "textarea",
    { class: "field", rows: 3, readonly: true, "data-text": name, "aria-label": text.share[name] },
    words,
  );
  async function onclick() {
    field.select();
    // The newer way is missing or refused in some webviews.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(words);
    setText(button, text.share.copied);
  }
  const button = element(
    "button",
    { class: "button soft", "data-copy": name, "aria-live": "polite", onclick },
    text.share.copy,
  );
  return [heading(text.share[name]), field, button];
}
