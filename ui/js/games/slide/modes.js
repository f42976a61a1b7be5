/** Scrambles and their names. The home screen needs these, so they import nothing that draws. */
/** @import { Mode, NamedGoal, Size } from "../../rust.js" */
import { t } from "../../core/i18n.js";

/** @typedef {Extract<Mode, { type: "scramble" }>} Scramble */

/** @param {Size} size */
export const sizeName = (size) => size.join(" × ");

/** @type {(size: Size, goal: NamedGoal) => Scramble} */
export const scramble = (size, goal) => ({ type: "scramble", size, goal });

/** @type {(size: Size, goal: NamedGoal) => string} */
export const scrambleName = (size, goal) =>
  goal === "usual" ? sizeName(size) : `${sizeName(size)} · ${t(`slide.goals.${goal}`)}`;
