/** @import { Constants, Finish, PourRule, Recipe } from "../../rust.js" */
import { element, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { begin } from "../../widgets/begin.js";
import { primaryButton } from "../../widgets/buttons.js";
import { digitsField, rowLabel, segments, stepper, toggle } from "../../widgets/controls.js";
import { closeAfter, openSheet } from "../../widgets/sheet.js";

/** @type {(finish: Finish, onChange: (finish: Finish) => unknown) => HTMLElement} */
export function finishToggle(finish, onChange) {
  const caption = { name: "loose", label: t("water.loose"), about: t("water.looseAbout") };
  return toggle(caption, finish === "loose", (on) => onChange(on ? "loose" : "strict"));
}

/** @type {(pour: PourRule | undefined, onChange: (pour: PourRule) => unknown) => HTMLElement} */
export function pourChoice(pour, onChange) {
  const rules = { run: t("water.pours.run"), one: t("water.pours.one") };
  const caption = { name: "pour", label: t("water.pour"), about: t("water.pourAbout") };
  return segments(caption, rules, pour ?? "run", onChange);
}

/** @type {(last: Recipe, constants: Constants) => void} */
export function openCustom(last, constants) {
  const recipe = { ...last };

  /** @type {(name: "colours" | "spare" | "capacity", label: string) => HTMLElement} */
  const countRow = (name, label) =>
    stepper({ name, label }, recipe[name], constants.water[name], (count) => (recipe[name] = count));

  /** @type {(name: "min_moves" | "max_moves", label: string) => HTMLElement} */
  function parField(name, label) {
    const attributes = { maxlength: 3, placeholder: t("water.any"), "aria-label": label, "data-control": name };
    /** @param {string} digits */
    const setPar = (digits) => (recipe[name] = digits ? Number(digits) : null);
    return digitsField({ ...attributes, value: recipe[name] }, setPar);
  }

  async function deal() {
    start.disabled = true;
    setText(start, t("common.dealing"));
    await closeAfter(begin({ type: "deal", mode: { type: "custom", recipe } }));
    start.disabled = false;
    setText(start, t("choose.start"));
  }
  const start = primaryButton("start", t("choose.start"), deal);

  openSheet(
    "custom",
    t("water.custom"),
    pourChoice(recipe.pour, (pour) => (recipe.pour = pour)),
    countRow("colours", t("water.colourCount")),
    countRow("spare", t("water.spareTubes")),
    countRow("capacity", t("water.capacity")),
    element(
      "div",
      { class: "row" },
      rowLabel({ label: t("water.parRange") }),
      element(
        "span",
        { class: "together" },
        parField("min_moves", t("water.lowestPar")),
        "–",
        parField("max_moves", t("water.highestPar")),
      ),
    ),
    finishToggle(recipe.finish, (finish) => (recipe.finish = finish)),
    start,
  );
}
