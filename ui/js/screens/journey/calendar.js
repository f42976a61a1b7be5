/** A month of one game's daily puzzles. */
/** @import { CalendarDay, Kind } from "../../rust.js" */
import { query } from "../../core/backend.js";
import { element, setChildren, setText, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { languageInUse } from "../../core/languages.js";
import { upTo } from "../../core/numbers.js";
import { dateOf, dayOf } from "../../core/time.js";
import { iconButton } from "../../widgets/buttons.js";
import { star } from "../../widgets/figures.js";

const WEEK = 7;
/** Days are counted from 1970. */
const A_SUNDAY = 3;
const A_MONDAY = 4;

/** @type {(day: number, monthsLater: number) => number} */
function firstOfMonth(day, monthsLater) {
  const date = dateOf(day);
  return dayOf(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsLater));
}

/** @type {(today: number, onPick: (day: CalendarDay) => unknown) => { node: HTMLElement, show: (kind: Kind) => Promise<void> }} */
export function calendar(today, onPick) {
  const weekStart = languageInUse().sundayFirst ? A_SUNDAY : A_MONDAY;
  let first = firstOfMonth(today, 0);
  /** @type {Kind} */
  let game;
  const title = element("b", { "aria-live": "polite" });
  const grid = element("div", { class: "calendar" });
  const earlier = iconButton("back", t("journey.earlierMonth"), { value: "earlier", onclick: () => turn(-1) });
  const later = iconButton("forward", t("journey.laterMonth"), { value: "later", onclick: () => turn(1) });
  const weekdays = upTo(WEEK).map((index) =>
    element("small", { "aria-hidden": "true" }, t("journey.weekday", { date: dateOf(weekStart + index) })),
  );

  /** @param {number} months */
  function turn(months) {
    first = firstOfMonth(first, months);
    return show(game);
  }

  /** @param {CalendarDay} entry */
  function dayButton(entry) {
    const date = t("journey.date", { date: dateOf(entry.day) });
    const attributes = {
      "data-day": entry.day,
      "data-day-state": entry.state,
      "aria-current": entry.day === today && "date",
      "aria-label": t("journey.day", { day: date, state: t(`journey.days.${entry.state}`) }),
      "--column": ((entry.day + WEEK - weekStart) % WEEK) + 1,
      disabled: !entry.mode,
      onclick: () => onPick(entry),
    };
    const badge = entry.result && element("span", { class: "stars" }, star(entry.result.helped ? "hollow" : "solid"));
    return element("button", attributes, String(entry.day - first + 1), badge);
  }

  /** @param {Kind} kind */
  async function show(kind) {
    game = kind;
    const asked = first;
    const next = firstOfMonth(first, 1);
    update(earlier, { disabled: first <= 0 });
    update(later, { disabled: next > today });
    const days = await query("calendar", { game, first, days: next - first });
    if (asked !== first || kind !== game) return;
    setText(title, t("journey.month", { date: dateOf(first) }));
    setChildren(grid, ...weekdays, ...days.map(dayButton));
    update(grid, { "data-calendar": kind });
  }
  const month = element("div", { class: "month" }, element("div", { class: "pager" }, earlier, title, later), grid);
  // As a row of the sheet itself, its wide margins would make the sheet scroll sideways.
  return { node: element("div", {}, month), show };
}
