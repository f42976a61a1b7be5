/** A chapter's levels along a winding road, with the world's landmarks beside it. */
/** @import { Kind, Stop } from "../../rust.js" */
import { element, vector } from "../../core/dom.js";
import { listed, t } from "../../core/i18n.js";
import { upTo } from "../../core/numbers.js";
import { modeName } from "../../games/mode-name.js";
import { stars } from "../../widgets/figures.js";
import { resume } from "../../widgets/resume.js";
import { tagIcon, tagName } from "./tags.js";

// Places are in hundredths of the width, and in rows of one level each.
const MIDDLE = 50;
const SWING = 24;
const BENDS = 3;
const SIDE_INSET = 16;
/** The road comes from under one banner, and goes on to the next. */
const ROWS_BEFORE = 1.5;
const ROWS_AFTER = 1;
const POINTS_PER_ROW = 6;
/** How many pictures each world has. */
const LANDMARKS = 4;
/** A landmark stands where the road has swung this far to the other side, and so many rows from anything else. */
const LANDMARK_ROOM = { swing: 8, rows: 1.3 };

/** @typedef {{ x: number, y: number }} Point */

/** @type {(stops: Stop[], kind: Kind) => HTMLElement} */
export function trail(stops, kind) {
  const levels = stops.filter((stop) => !stop.is_twist);
  const twists = stops.filter((stop) => stop.is_twist);
  const rows = levels.length;
  /** @type {(y: number) => Point} */
  const onRoad = (y) => ({ x: MIDDLE + SWING * Math.sin((2 * Math.PI * BENDS * y) / rows), y });
  /** @param {Stop} stop */
  const beside = (stop) => onRoad(stop.level - levels[0].level + 0.5);
  /** @param {Stop} stop */
  const placeOf = (stop) => (stop.is_twist ? acrossFrom(beside(stop)) : beside(stop));

  const steps = upTo((ROWS_BEFORE + rows + ROWS_AFTER) * POINTS_PER_ROW + 1);
  const road = steps.map((step) => onRoad(step / POINTS_PER_ROW - ROWS_BEFORE));
  const ahead = levels.find(({ state }) => state === "current" || state === "locked");
  const travelled = road.filter(({ y }) => !ahead || (ahead.state === "current" && y <= beside(ahead).y));
  const branches = twists.map((stop) => [beside(stop), placeOf(stop)]);
  const drawing = vector(
    "svg",
    { viewBox: `0 0 ${2 * MIDDLE} ${rows}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    ...branches.map((points) => line("branch verge", points)),
    line("verge", road),
    ...branches.map((points) => line("branch road", points)),
    line("road", road),
    line("dashes", road),
    line("travelled", travelled),
  );
  const landmarks = landmarkPlaces(road, twists.map(placeOf)).map(({ x, y }, index) =>
    element("span", { class: "landmark", "--x": x, "--y": y, "--picture": `var(--landmark-${index % LANDMARKS})` }),
  );
  const buttons = stops.map((stop) => stopButton(stop, kind, placeOf(stop)));
  return element("div", { class: "trail", "--rows": rows }, drawing, ...landmarks, ...buttons);
}

/** On the side that the road leaves free. @type {(point: Point) => Point} */
const acrossFrom = ({ x, y }) => ({ x: x < MIDDLE ? 2 * MIDDLE - SIDE_INSET : SIDE_INSET, y });

/** @type {(road: Point[], taken: Point[]) => Point[]} */
function landmarkPlaces(road, taken) {
  const roomy = road.filter(({ x, y }) => y > 0 && Math.abs(x - MIDDLE) > LANDMARK_ROOM.swing);
  const widestFirst = roomy.sort((one, other) => Math.abs(other.x - MIDDLE) - Math.abs(one.x - MIDDLE));
  const lastRow = Math.max(...road.map(({ y }) => y)) - ROWS_AFTER;
  /** @type {Point[]} */
  const places = [];
  for (const place of widestFirst.map(acrossFrom).filter(({ y }) => y < lastRow)) {
    /** @param {Point} other */
    const isInTheWay = ({ x, y }) => x === place.x && Math.abs(y - place.y) < LANDMARK_ROOM.rows;
    if (![...taken, ...places].some(isInTheWay)) places.push(place);
  }
  return places.sort((one, other) => one.y - other.y);
}

/** @type {(name: string, points: Point[]) => SVGElement} */
const line = (name, points) => vector("polyline", { class: name, points: points.map(({ x, y }) => [x, y]).join(" ") });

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
    "data-left": x < MIDDLE,
    "data-helped": helped > 0 && unaided === 0,
    "aria-current": stop.state === "current" && "step",
    title: listed(stop.tags.map(tagName)) || null,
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
    element("span", { class: "unseen" }, listed(facts)),
    icons,
    stop.state === "jump" ? element("small", {}, t("journey.jump")) : earned,
  );
}
