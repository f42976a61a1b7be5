/** The attempts of the session, the latest first. */
/** @import { Attempt, SpeedSession } from "../../../rust.js" */
import { element } from "../../../core/dom.js";
import { listed, t } from "../../../core/i18n.js";
import { softButton } from "../../../widgets/buttons.js";
import { footnote } from "../../../widgets/controls.js";
import { icon } from "../../../widgets/icons.js";
import { paceText, timeText } from "./numbers.js";

/** @typedef {{ open: (id: string) => unknown, showAll: () => unknown }} ListActions */

/** @param {string[]} cells */
const spans = (cells) => cells.map((cell) => element("span", { "aria-hidden": "true" }, cell));

/** @type {(session: SpeedSession, actions: ListActions) => HTMLElement} */
export function attemptList({ attempts, count }, { open, showAll }) {
  if (count === 0) return element("div", { class: "speed-list" }, footnote(t("slide.speed.empty")));
  const headings = spans(["", t("common.time"), t("common.moves"), t("slide.tilesPerSecond")]);
  return element(
    "div",
    { class: "speed-list" },
    element("div", { class: "speed-line", "aria-hidden": "true" }, ...headings),
    ...attempts.map((attempt) => line(attempt, open)),
    attempts.length < count && softButton("all-attempts", t("slide.speed.showAll", { count }), showAll),
  );
}

/** @type {(attempt: Attempt, open: ListActions["open"]) => HTMLElement} */
function line({ id, number, ms, moves, moves_per_second: tilesPerSecond, fault, is_best: isBest }, open) {
  const time = fault ? t("slide.speed.unfinished") : timeText(ms);
  const pace = paceText(tilesPerSecond);
  const remark = fault ? t(`slide.speed.faults.${fault}`) : isBest && t("slide.speed.best");
  const label = [
    t("slide.speed.solve", { number }),
    time,
    remark,
    t("slide.speed.moves", { count: moves }),
    t("slide.speed.pace", { pace }),
  ];
  const attributes = {
    class: "speed-line",
    "data-attempt": number,
    "data-fault": fault,
    "data-best": isBest,

    "aria-haspopup": "dialog",
    title: remark,
    onclick: () => open(id),
  };
  const cells = spans([String(number), time, String(moves), pace]);
  return element("button", attributes, ...cells, icon("play"), element("span", { class: "unseen" }, listed(label)));
}
