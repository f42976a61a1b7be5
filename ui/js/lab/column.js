/** One search's counts, and the shape of what it has stored. @import { Algorithm, Report } from "../rust.js" */
import { element, setText, update, vector } from "../dom.js";
import { text } from "../text.js";

const [WIDTH, HEIGHT] = [100, 100];
const COUNTS = /** @type {const} */ (["expanded", "made", "waiting"]);

/** @type {(algorithm: Algorithm, explore: (what: "tree" | "path") => void) => { node: HTMLElement, draw: (report: Report | undefined, scale: { running: boolean, deepest: number, widest: number }) => void }} */
export function column(algorithm, explore) {
  const words = text.lab;
  const [name, about] = words.algorithms[algorithm];
  const status = element("p", { class: "ending", role: "status" });
  const counts = COUNTS.map((count) => element("dd", { "data-count": count }));
  const bars = vector("path");
  const depth = element("small", { class: "muted" });
  const [tree, path] = /** @type {const} */ (["tree", "path"]).map((what) =>
    element("button", { class: "button soft", "data-action": what, onclick: () => explore(what) }, words[what]),
  );
  const node = element(
    "section",
    { "data-algorithm": algorithm, "aria-label": name },
    element("h3", {}, name),
    element("small", { class: "muted about" }, about),
    status,
    vector(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", role: "img", "aria-label": words.chart },
      bars,
    ),
    depth,
    element("dl", {}, ...COUNTS.flatMap((count, index) => [element("dt", {}, words[count]), counts[index]])),
    element("div", { class: "buttons" }, tree, path),
  );

  return {
    node,
    draw(report, { running, deepest, widest }) {
      const ending = report?.ending ?? (running ? "running" : "cancelled");
      update(node, { "data-ending": ending });
      setText(
        status,
        ending === "solved"
          ? words.solved((report?.path.length ?? 1) - 1, report?.shortest ?? false)
          : words.endings[ending],
      );
      COUNTS.forEach((count, index) => setText(counts[index], (report?.[count] ?? 0).toLocaleString("en")));
      const row = HEIGHT / deepest;
      const bar = (/** @type {number} */ states, /** @type {number} */ index) => {
        const width = (WIDTH * Math.log1p(states)) / Math.log1p(widest);
        return `M${(WIDTH - width) / 2} ${index * row}h${width}v${row * 0.82}h${-width}z`;
      };
      update(bars, { d: report?.by_depth.map(bar).join("") ?? "" });
      setText(depth, words.reached(Math.max(0, (report?.by_depth.length ?? 0) - 1)));
      update(tree, { disabled: !report?.tree.length });
      update(path, { disabled: !report?.path.length });
    },
  };
}
