/** @import { GameParts } from "../game.js" */
import { t } from "../../core/i18n.js";
import { link } from "../../widgets/controls.js";
import { openCustom } from "./custom.js";
import { openMystery } from "./mystery.js";

/** @type {GameParts["choices"]} */
export function choices({ home, constants }, daily) {
  const mystery = { name: "mystery", label: t("water.mystery"), about: t("water.mysteryAbout") };
  const custom = { name: "custom", label: t("water.custom"), about: t("water.customAbout") };
  return [
    link(mystery, "question", () => openMystery(home.mystery)),
    daily,
    link(custom, "settings", () => openCustom(home.recipe, constants)),
  ];
}
