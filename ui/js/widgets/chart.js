import { vector } from "../core/dom.js";

const WIDTH = 320;
const HEIGHT = 104;
const MARGIN = 10;
/** The room for the labels of the y axis. */
const LEFT = 38;
const LABEL_OFFSET = { x: -7, y: 3.5 };
/** With more points than this, only the flawed ones get a dot. */
const MOST_DOTS = 20;
const DOT = { class: "dot", r: 2.2 };
const FLAW = { class: "flaw", r: 3.2 };

/** @typedef {{ x: number, y: number | null, flawed?: boolean }} Point with no y, it is drawn at the top */

/**
 * A line chart. Unless it is given a range, it goes from zero to the highest point.
 * @param {Point[]} points in order of x, from 0
 * @param {{ label: string, format: (y: number) => string, range?: [number, number] }} options
 */
export function chart(points, { label, format, range }) {
  const [lowest, highest] = range ?? [0, Math.max(1, ...points.map(({ y }) => y ?? 0))];
  const widest = Math.max(1, points.at(-1)?.x ?? 1);
  /** @param {number} x */
  const across = (x) => LEFT + (x / widest) * (WIDTH - LEFT - MARGIN);
  /** @param {number | null} y */
  const up = (y) => HEIGHT - MARGIN - (((y ?? highest) - lowest) / (highest - lowest)) * (HEIGHT - 2 * MARGIN);
  const line = points
    .filter(({ y }) => y !== null)
    .map(({ x, y }, index) => `${index ? "L" : "M"}${across(x)} ${up(y)}`)
    .join("");
  /** @param {number} y */
  const axisLabel = (y) =>
    vector("text", { x: LEFT + LABEL_OFFSET.x, y: up(y) + LABEL_OFFSET.y, "text-anchor": "end" }, format(y));
  /** @param {Point} point */
  const dot = ({ x, y, flawed }) => vector("circle", { ...(flawed ? FLAW : DOT), cx: across(x), cy: up(y) });
  const dotted = points.filter(({ flawed }) => flawed || points.length <= MOST_DOTS);

  return vector(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    axisLabel(lowest),
    axisLabel(highest),
    vector("path", { d: line }),
    ...dotted.map(dot),
  );
}
