/** The averages and the splits. */
/** @import { SpeedSession, Split } from "../../../rust.js" */
import { element } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { averageName, averageText, timeText } from "./numbers.js";

/** Each row starts with its heading. @type {(name: string, headings: string[], rows: string[][]) => HTMLElement} */
function table(name, headings, rows) {
  /** @param {string[]} cells */
  const row = ([heading, ...values]) =>
    element("tr", {}, element("th", { scope: "row" }, heading), ...values.map((value) => element("td", {}, value)));
  const head = element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading)));
  const parts = [element("thead", {}, head), element("tbody", {}, ...rows.map(row))];
  return element("table", { class: "speed-table", "data-table": name }, ...parts);
}

/** @param {SpeedSession} session */
export function averagesTable({ averages, mean }) {
  const rows = averages.map((it) => [averageName(it), averageText(it, "current"), averageText(it, "best")]);
  const headings = [t("slide.speed.averages"), t("slide.speed.current"), t("slide.speed.best")];
  return table("averages", headings, [...rows, [t("slide.speed.mean"), timeText(mean), ""]]);
}

/** @param {Split["rows"]} rows */
const rowsName = ([first, last]) => t(first === last ? "slide.speed.row" : "slide.speed.rows", { first, last });

/** @param {SpeedSession} session */
export function sessionSplits({ splits, split_solves: solves }) {
  const rows = splits.map((it) => [rowsName(it.rows), timeText(it.latest?.ms ?? null), timeText(it.mean)]);
  const mean = solves > 1 ? t("slide.speed.meanOf", { count: solves }) : t("slide.speed.mean");
  return table("splits", [t("slide.speed.splits"), t("slide.speed.latest"), mean], rows);
}

/** @param {Split[]} splits */
export function attemptSplits(splits) {
  const rows = splits.map(({ rows, ms, moves }) => [rowsName(rows), timeText(ms), String(moves)]);
  return table("attempt-splits", [t("slide.speed.splits"), t("common.time"), t("common.moves")], rows);
}
