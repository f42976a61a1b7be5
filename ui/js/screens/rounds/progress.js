/** How well the player plays, and what to work on. */
/** @import { Form, Kind, RatingPoint } from "../../rust.js" */
/** @import { Child } from "../../core/dom.js" */
import { query } from "../../core/backend.js";
import { element, focusOn } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { dateOf } from "../../core/time.js";
import { gameNames } from "../../games/index.js";
import { modeName } from "../../games/mode-name.js";
import { chart } from "../../widgets/chart.js";
import { footnote, heading, link, segments } from "../../widgets/controls.js";
import { figures } from "../../widgets/figures.js";
import { resume } from "../../widgets/resume.js";
import { openSheet, sheet } from "../../widgets/sheet.js";

/** The chart's ends are multiples of this. */
const RATING_STEP = 100;
const UNKNOWN = "–";

/** @param {Kind} kind */
export const progressRow = (kind) =>
  link({ name: "progress", label: t("progress.title"), about: t("progress.about") }, "chart", () => openProgress(kind));

/** @param {Kind} kind */
export async function openProgress(kind) {
  const form = await query("form", { game: kind });
  const { ratings, best_percent: percent, earlier_best_percent: earlier, missed } = form;
  openSheet(
    "progress",
    t("progress.title"),
    segments({ name: "game", label: t("progress.game") }, gameNames(), kind, changeGame),
    figures([
      [t("progress.rating"), String(ratings.at(-1)?.rating ?? UNKNOWN)],
      [t("progress.bestMoves"), percent === null ? UNKNOWN : t("progress.percent", { percent })],
      [t("progress.bestStreak"), String(form.best_streak)],
    ]),
    ...(ratings.length
      ? ratingHistory(ratings)
      : [element("p", { class: "caption-line muted" }, t("progress.unrated"))]),
    ...commonestMistake(form, kind),
    missed > 0 && footnote(t("progress.missed", { count: missed })),
    footnote(t("progress.method", { earlier, context: earlier !== null && "earlier" })),
  );
}

/** @param {Kind} kind */
async function changeGame(kind) {
  await openProgress(kind);
  focusOn(sheet, '[data-control="game"] [aria-pressed="true"]');
}

/** @type {(ratings: RatingPoint[]) => Child[]} */
function ratingHistory(ratings) {
  const [first, last] = [ratings[0], ratings[ratings.length - 1]];
  const steps = ratings.map(({ rating }) => rating / RATING_STEP);
  /** @type {[number, number]} */
  const range = [Math.floor(Math.min(...steps)) * RATING_STEP, Math.floor(Math.max(...steps) + 1) * RATING_STEP];
  const points = ratings.map(({ round, rating }) => ({ x: round - first.round, y: rating }));
  return [
    chart(points, { label: t("progress.chart"), format: String, range }),
    footnote(t("progress.span", { count: last.round, date: dateOf(first.day) })),
  ];
}

/** With the lesson that cures it. @type {(form: Form, kind: Kind) => Child[]} */
function commonestMistake({ habit, lessons }, kind) {
  if (!habit) return [];
  const [name, count] = habit;
  const mode = lessons.find((offer) => offer.is_suggested)?.mode;
  const caption = mode && { name: "lesson", label: t("progress.lesson", { name: modeName(mode, kind) }) };
  return [
    heading(t("progress.commonest")),
    element("p", { "data-habit": name }, t("progress.habit", { habit: t(`habits.${name}`), count })),
    caption && link(caption, "teach", () => resume(mode)),
  ];
}
