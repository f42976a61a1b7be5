/** @import { Rule, View } from "../../rust.js" */
import { element, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { begin } from "../../widgets/begin.js";
import { primaryButton } from "../../widgets/buttons.js";
import { heading, labelled, link, segments } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { closeAfter, openSheet } from "../../widgets/sheet.js";
import { openCustom } from "./custom.js";
import { openMystery } from "./mystery.js";
import { tagIcons } from "./tags.js";

const RULES = /** @type {Rule[]} */ (Object.keys(tagIcons));

/** @param {View} view */
export function openFreePlay({ home, constants }) {
  let { hardness } = home.free;
  const rules = new Set(home.free.rules);
  const hardnesses = labelled(["easy", "medium", "hard"], (name) => t(`water.free.hardnesses.${name}`));
  const deal = () =>
    closeAfter(begin({ type: "deal", mode: { type: "free", choice: { hardness, rules: [...rules] } } }));
  const mystery = {
    name: "mystery",
    label: t("water.mysteryLevel", { number: home.mystery }),
    about: t("water.mysteryAbout"),
  };
  const more = { name: "custom", label: t("water.free.more"), about: t("water.customAbout") };
  openSheet(
    "free",
    t("home.freePlay"),
    segments(
      { name: "hardness", label: t("water.free.hardness") },
      hardnesses,
      hardness,
      (chosen) => (hardness = chosen),
    ),
    heading(t("water.free.rules")),
    element("div", { class: "rule-chips" }, ...RULES.map((rule) => ruleChip(rule, rules))),
    primaryButton("start", t("choose.start"), deal),
    link(mystery, "question", () => openMystery(home.mystery)),
    link(more, "settings", () => openCustom(home.recipe, constants)),
  );
}

/** @type {(rule: Rule, chosen: Set<Rule>) => HTMLElement} */
function ruleChip(rule, chosen) {
  function onclick() {
    if (!chosen.delete(rule)) chosen.add(rule);
    update(chip, { "aria-pressed": String(chosen.has(rule)) });
  }
  const attributes = { class: "button soft", "data-rule": rule, "aria-pressed": String(chosen.has(rule)), onclick };
  const chip = element("button", attributes, icon(tagIcons[rule]), t(`tags.${rule}`));
  return chip;
}
