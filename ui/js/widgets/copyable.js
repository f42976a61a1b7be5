/** @import { Caption } from "./controls.js" */
import { element, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";

/** Some text in a field, and a button that copies it. @type {(caption: Caption, words: string, rows: number) => HTMLElement[]} */
export function copyable({ name, label }, words, rows) {
  const field = element(
    "textarea",
    { class: "field", rows, readonly: true, "data-text": name, "aria-label": label },
    words,
  );
  async function onclick() {
    field.select();
    // The newer way is missing or refused in some webviews.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(words);
    setText(button, t("share.copied"));
  }
  const button = element(
    "button",
    { class: "button soft", "data-copy": name, "aria-live": "polite", onclick },
    t("share.copy"),
  );
  return [field, button];
}
