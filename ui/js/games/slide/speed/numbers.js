/** Times and paces, as speed-solvers write them. */
/** @import { Average } from "../../../rust.js" */
import { numberText, t } from "../../../core/i18n.js";
import { MS_DECIMALS, duration } from "../../../core/time.js";

const NONE = "–";

/** Under a minute, it is plain seconds. @param {number | null} ms */
export const timeText = (ms) => (ms === null ? NONE : duration(ms, MS_DECIMALS).replace(/^0:0?/, ""));

/** @param {number} tilesPerSecond */
export const paceText = (tilesPerSecond) =>
  numberText(tilesPerSecond, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** @param {Average} average */
export const averageName = ({ of }) => (of === 1 ? t("slide.speed.single") : t("slide.speed.averageOf", { count: of }));

/** @type {(average: Average, which: "current" | "best") => string} */
export function averageText(average, which) {
  const ms = average[which];
  return ms === null && average.full ? t("slide.speed.unfinished") : timeText(ms);
}
