/** @import { View } from "../../rust.js" */
import { configure, settled } from "../../core/backend.js";
import { element } from "../../core/dom.js";
import { language, t } from "../../core/i18n.js";
import { languages } from "../../core/languages.js";
import { openSheet } from "../../widgets/sheet.js";

/** Each is under its own name, so that it can be found from any other. @type {(view: View, onChosen: (view: View) => void) => void} */
export function openLanguages({ settings }, onChosen) {
  const chosen = settings.language === "system" ? "system" : language;

  /** @param {string} value */
  async function choose(value) {
    const view = await configure({ language: value });
    // Its catalogue is still loading.
    await settled();
    onChosen(view);
  }

  /** @type {(value: string, name: string, lang?: string) => HTMLElement} */
  const option = (value, name, lang) =>
    element(
      "button",
      { class: "button soft", value, lang, "aria-pressed": String(value === chosen), onclick: () => choose(value) },
      name,
    );
  const options = [
    option("system", t("settings.systemLanguage")),
    ...languages.map(({ tag, name }) => option(tag, name, tag)),
  ];
  openSheet(
    "languages",
    t("settings.language"),
    element("div", { class: "languages", "data-control": "languages" }, ...options),
  );
}
