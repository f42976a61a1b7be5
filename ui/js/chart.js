import { update, vector } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 104, 38, 10];

/** @typedef {{ x: number, y: number | null, flawed?: boolean }} Point with no y, it is drawn at the top */

/**
 * A line chart from zero up.
 * @param {Point[]} points in order of x
 * @param {{ label: string, format: (y: number) => string, guide?: Point[], onPick?: (index: number) => void }} options
 */
export function chart(points, { label, format, guide = [], onPick }) {
  const highest = Math.max(1, ...[...points, ...guide].map(({ y }) => y ?? 0));
  const widest = Math.max(1, points.at(-1)?.x ?? 1);
  const across = (/** @type {number} */ x) => LEFT + (x / widest) * (WIDTH - LEFT - MARGIN);
  const up = (/** @type {number | null} */ y) => HEIGHT - MARGIN - ((y ?? highest) / highest) * (HEIGHT - 2 * MARGIN);
  /** @param {Point[]} line */
  const path = (line) =>
    line
      .filter(({ y }) => y !== null)
      .map(({ x, y }, index) => `${index ? "L" : "M"}${across(x)} ${up(y)}`)
      .join("");
  const dotted = points.filter(({ flawed }) => flawed || points.length <= 20);
  const cursor = vector("path", { class: "cursor" });

  /** @param {PointerEvent} event */
  function pick(event) {
    if (event.buttons !== 1) return;
    const { left, width } = node.getBoundingClientRect();
    const gaps = points.map(({ x }) => Math.abs(across(x) - ((event.clientX - left) / width) * WIDTH));
    onPick?.(gaps.indexOf(Math.min(...gaps)));
  }
  const node = vector(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": label,
      onpointerdown: pick,
      onpointermove: pick,
    },
    ...[0, highest].map((y) => vector("text", { x: LEFT - 7, y: up(y) + 3.5, "text-anchor": "end" }, format(y))),
    vector("path", { class: "guide", d: path(guide) }),
    vector("path", { d: path(points) }),
    cursor,
    ...dotted.map(({ x, y, flawed }) =>
      vector("circle", { class: flawed ? "flaw" : "dot", cx: across(x), cy: up(y), r: flawed ? 3.2 : 2.2 }),
    ),
  );
  return {
    node,
    mark: (/** @type {number} */ index) => update(cursor, { d: `M${across(points[index].x)} 0V${HEIGHT}` }),
  };
}
