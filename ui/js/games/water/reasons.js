/** What a pour achieves or spoils, in words. */
/** @import { Flaw, Reason, View } from "../../rust.js" */
/** @import { GameParts } from "../game.js" */
import { t } from "../../core/i18n.js";
import { colourWord, paintsOf } from "./colours.js";
import { contextOf } from "./rules.js";

/** @type {GameParts["reasonWords"]} */
export function reasonWords({ game, fact }, view) {
  if (game !== "water") return "";
  return t(`water.reasons.${fact.type}`, { ...valuesOf(fact, view), context: contextOf(view) });
}

/** @type {GameParts["flawWords"]} */
export function flawWords({ game, fact }, view) {
  if (game !== "water") return "";
  return t(`water.flaws.${fact.type}`, { ...valuesOf(fact, view), context: variantOf(fact) });
}

/** @param {Flaw} flaw */
function variantOf(flaw) {
  if (flaw.type === "spends_spare") return flaw.is_last && "last";
  if (flaw.type === "buries") return flaw.under === null ? "hidden" : flaw.for_good && "for_good";
}

/**
 * Tubes as the player counts them, and colours by name.
 * @param {(Reason | Flaw) & { tube?: number, partner?: number, colour?: number, wanted?: number, under?: number | null }} fact
 * @param {View} view
 */
function valuesOf({ tube = 0, partner = 0, colour = 0, wanted = 0, under = null }, view) {
  const name = (/** @type {number | null} */ one) => colourWord(one, paintsOf(view));
  return { tube: tube + 1, partner: partner + 1, colour: name(colour), wanted: name(wanted), under: name(under) };
}
