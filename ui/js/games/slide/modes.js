/** Scrambles and their names. The home screen needs these, so they import nothing that draws. */
/** @import { Mode, NamedGoal, Size } from "../../rust.js" */
import { t } from "../../core/i18n.js";

/** @param {Size} size */
export const sizeName = (size) => size.join(" × ");

/** @type {(size: Size, goal: NamedGoal) => Mode} */
export const scramble = (size, goal) =>
  goal === "usual" ? { type: "scramble", size } : { type: "scramble_to", size, goal };

/** @type {(size: Size, goal: NamedGoal) => string} */
export const scrambleName = (size, goal) =>
  goal === "usual" ? sizeName(size) : `${sizeName(size)} · ${t(`slide.goals.${goal}`)}`;
