/** One search's counts, and the shape of what it has stored. */
/** @import { Algorithm, Report } from "../../rust.js" */
import { element, setText, update, vector } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { softButton } from "../../widgets/buttons.js";
import { algorithmName } from "./choices.js";

const WIDTH = 100;
const HEIGHT = 100;
/** How much of its row a bar fills. */
const BAR_THICKNESS = 0.82;
const COUNTS = /** @type {const} */ (["expanded", "made", "waiting"]);

/** @typedef {"running" | "cancelled" | "not_run"} RunState what to say of a search that has not ended */
/** @typedef {{ deepest: number, widest: number }} Scale shared by the columns, so that they can be compared */

/** A bar for each depth, as an SVG path. @type {(byDepth: number[], scale: Scale) => string} */
function barsPath(byDepth, { deepest, widest }) {
  const rowHeight = HEIGHT / deepest;
  const bars = byDepth.map((states, depth) => {
    const width = (WIDTH * Math.log1p(states)) / Math.log1p(widest);
    const left = (WIDTH - width) / 2;
    return `M${left} ${depth * rowHeight}h${width}v${rowHeight * BAR_THICKNESS}h${-width}z`;
  });
  return bars.join("");
}

/**
 * @param {Algorithm} algorithm
 * @param {(what: "tree" | "path") => void} explore
 */
export function searchColumn(algorithm, explore) {
  const name = algorithmName(algorithm);
  const status = element("p", { class: "ending", role: "status" });
  const counts = COUNTS.map((count) => element("dd", { "data-count": count }));
  const bars = vector("path");
  const depth = element("small", { class: "muted" });
  const tree = softButton("tree", t("lab.tree"), () => explore("tree"));
  const path = softButton("path", t("lab.path"), () => explore("path"));
  const node = element(
    "section",
    { "data-algorithm": algorithm, "aria-label": name },
    element("h3", {}, name),
    element("small", { class: "muted about" }, t(`lab.algorithms.${algorithm}.about`)),
    status,
    vector(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", role: "img", "aria-label": t("lab.chart") },
      bars,
    ),
    depth,
    element("dl", {}, ...COUNTS.flatMap((count, index) => [element("dt", {}, t(`lab.${count}`)), counts[index]])),
    element("div", { class: "buttons" }, tree, path),
  );

  /** @type {(report: Report | undefined, state: RunState, scale: Scale) => void} */
  function draw(report, state, scale) {
    const ending = report?.ending ?? state;
    const byDepth = report?.by_depth ?? [];
    const moves = (report?.path.length ?? 1) - 1;
    update(node, { "data-ending": ending });
    const solved = t("lab.solved", { count: moves, context: report?.shortest && "shortest" });
    setText(status, ending === "solved" ? solved : t(`lab.endings.${ending}`));
    COUNTS.forEach((count, index) => setText(counts[index], t("lab.count", { n: report?.[count] ?? 0 })));
    update(bars, { d: barsPath(byDepth, scale) });
    setText(depth, t("lab.reached", { depth: Math.max(0, byDepth.length - 1) }));
    update(tree, { disabled: !report });
    update(path, { disabled: !report?.path.length });
  }
  return { node, draw };
}
