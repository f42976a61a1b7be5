/** One chapter of the map: its banner, and its levels along a winding path. */
/** @import { ChapterMap, Kind, Stop } from "../../rust.js" */
import { element, vector } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { upTo } from "../../core/numbers.js";
import { modeName } from "../../games/mode-name.js";
import { stars } from "../../widgets/figures.js";
import { icon } from "../../widgets/icons.js";
import { resume } from "../../widgets/resume.js";
import { rewardBadge, worldName } from "./reward.js";
import { tagIcon, tagName } from "./tags.js";

// Places are in hundredths of the width, and in rows of one level each.
const MIDDLE = 50;
const SWING = 24;
const BENDS = 3;
const TWIST_INSET = 15;
/** The path comes from under one banner, and goes on to the next. */
const ROWS_BEFORE = 1.5;
const ROWS_AFTER = 1;
const PATH_POINTS_PER_ROW = 6;

/** @typedef {{ x: number, y: number }} Point */

/** @type {(chapter: ChapterMap, kind: Kind) => HTMLElement} */
export function chapterSection(chapter, kind) {
  const levels = chapter.stops.filter((stop) => !stop.is_twist);
  const rows = levels.length;
  /** @type {(y: number) => Point} */
  const onPath = (y) => ({ x: MIDDLE + SWING * Math.sin((2 * Math.PI * BENDS * y) / rows), y });
  /** @param {Stop} stop */
  const beside = (stop) => onPath(stop.level - levels[0].level + 0.5);
  /** @param {Stop} stop */
  const placeOf = (stop) => (stop.is_twist ? acrossFrom(beside(stop)) : beside(stop));

  const steps = upTo((ROWS_BEFORE + rows + ROWS_AFTER) * PATH_POINTS_PER_ROW + 1);
  const path = steps.map((step) => onPath(step / PATH_POINTS_PER_ROW - ROWS_BEFORE));
  const branches = chapter.stops.filter((stop) => stop.is_twist).map((stop) => [beside(stop), placeOf(stop)]);
  const drawing = vector(
    "svg",
    { viewBox: `0 0 ${2 * MIDDLE} ${rows}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    ...branches.map((points) => line("branch", points)),
    line("road", path),
    line("dashes", path),
  );
  const stops = chapter.stops.map((stop) => stopButton(stop, kind, placeOf(stop)));
  return element(
    "section",
    { class: "chapter", "data-chapter": chapter.number, "data-world": chapter.world, "--index": chapter.number - 1 },
    banner(chapter),
    element("div", { class: "trail", "--rows": rows }, drawing, ...stops),
  );
}

/** A twist stands on the side that the path leaves free. @type {(point: Point) => Point} */
const acrossFrom = ({ x, y }) => ({ x: x < MIDDLE ? 2 * MIDDLE - TWIST_INSET : TWIST_INSET, y });

/** @type {(name: string, points: Point[]) => SVGElement} */
const line = (name, points) => vector("polyline", { class: name, points: points.map(({ x, y }) => [x, y]).join(" ") });

/** @param {ChapterMap} chapter */
function banner({ number, world, stars, most_stars: most, reward, stars_for_reward: needed, is_earned: isEarned }) {
  const count = element(
    "span",
    {
      class: "star-count",
      role: "img",
      "aria-label": t("journey.starsOf", { stars, count: most }),
      "data-stars": stars,
    },
    icon("star"),
    `${stars}/${most}`,
  );
  const toGo = isEarned ? t("journey.earned") : t("journey.starsToGo", { count: needed - stars });
  return element(
    "header",
    { "data-earned": isEarned },
    element("h3", {}, element("small", {}, t("journey.chapter", { number })), worldName(world)),
    count,
    rewardBadge(reward),
    element("label", {}, toGo, element("progress", { max: needed, value: stars })),
  );
}

/** @type {(stop: Stop, kind: Kind, place: Point) => HTMLElement} */
function stopButton(stop, kind, { x, y }) {
  const { unaided, helped } = stop.stars;
  const earned = unaided + helped > 0 && stars(unaided, helped);
  const facts = [modeName(stop.mode, kind), ...stop.tags.map(tagName), t(`journey.states.${stop.state}`)];
  const attributes = {
    class: "stop",
    [stop.is_twist ? "data-twist" : "data-level"]: "number" in stop.mode && stop.mode.number,
    "data-stop": stop.state,
    "data-finale": stop.is_finale,
    "data-helped": helped > 0 && unaided === 0,
    "aria-current": stop.state === "current" && "step",
    title: stop.tags.map(tagName).join(", ") || null,
    disabled: stop.state === "locked",
    "--x": x,
    "--y": y,
    onclick: () => resume(stop.mode),
  };
  const icons = stop.tags.length > 0 && element("span", { class: "tags" }, ...stop.tags.map(tagIcon));
  return element(
    "button",
    attributes,
    !stop.is_twist &&
      element("b", { "aria-hidden": "true", "--digits": String(stop.level).length }, String(stop.level)),
    element("span", { class: "unseen" }, facts.join(", ")),
    icons,
    stop.state === "jump" ? element("small", {}, t("journey.jump")) : earned,
  );
}
