/** @import { Recipe } from "../rust.js" */
import { begin } from "../backend.js";
import { element, setText } from "../dom.js";
import { text } from "../text.js";
import { stepper, toggle, words } from "./controls.js";
import { closeAfter, openSheet } from "./sheet.js";

/** @param {Recipe} last */
export function openCustom(last) {
  const recipe = { ...last };

  /** @type {(name: "min_moves" | "max_moves", label: string) => HTMLElement} */
  const limit = (name, label) => {
    const oninput = () => {
      input.value = input.value.normalize("NFKC").replace(/\D/g, "");
      recipe[name] = input.value ? Number(input.value) : null;
    };
    const attributes = {
      class: "number",
      inputmode: "numeric",
      maxlength: 3,
      placeholder: text.any,
      "aria-label": label,
    };
    const input = element("input", { ...attributes, "data-control": name, value: recipe[name], oninput });
    return input;
  };

  const deal = async () => {
    start.disabled = true;
    setText(start, text.dealing);
    await closeAfter(begin({ type: "deal", mode: { type: "custom", recipe } }));
    start.disabled = false;
    setText(start, text.start);
  };
  const start = element("button", { class: "button primary", "data-action": "start", onclick: deal }, text.start);

  openSheet(
    "custom",
    text.custom,
    stepper({ name: "colours", label: text.colourCount }, recipe.colours, [2, 20], (value) => (recipe.colours = value)),
    stepper({ name: "spare", label: text.spareTubes }, recipe.spare, [1, 4], (value) => (recipe.spare = value)),
    stepper({ name: "capacity", label: text.capacity }, recipe.capacity, [2, 8], (value) => (recipe.capacity = value)),
    element(
      "div",
      { class: "row" },
      words({ label: text.parRange }),
      limit("min_moves", text.lowestPar),
      "–",
      limit("max_moves", text.highestPar),
    ),
    toggle(
      { name: "loose", label: text.loose, about: text.looseAbout },
      recipe.finish === "loose",
      (on) => (recipe.finish = on ? "loose" : "strict"),
    ),
    start,
  );
}
