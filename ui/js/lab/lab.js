/** Three searches of one position, side by side. Rust runs them; this draws their reports. */
/** @import { Algorithm, Draft, Report } from "../rust.js" */
import { channel, query } from "../backend.js";
import { element, setChildren, update } from "../dom.js";
import { toggle, words } from "../sheets/controls.js";
import { openSheet, reportIn, sheet } from "../sheets/sheet.js";
import { text } from "../text.js";
import { column } from "./column.js";
import { pathReplay, treeExplorer } from "./explore.js";

/** @type {Algorithm[]} */
const ALGORITHMS = ["bfs", "dfs", "a_star"];
const limits = { nodes: 200_000, depth: 60, merge: true };

/** @type {(name: "nodes" | "depth") => HTMLElement} */
function limit(name) {
  const oninput = () => (limits[name] = Number((input.value = input.value.normalize("NFKC").replace(/\D/g, ""))));
  /** @type {HTMLInputElement} */
  const input = element("input", {
    class: "number",
    inputmode: "numeric",
    maxlength: 7,
    value: limits[name],
    "data-control": name,
    oninput,
  });
  return element("label", { class: "row" }, words({ label: text.lab[name] }), input);
}

/** @param {Draft} draft */
export async function openLab(draft) {
  /** The latest report of each search in this run, with its whole tree. @type {Map<Algorithm, Report>} */
  let reports = new Map();
  let running = false;
  const detail = element("div", { class: "lab-detail" });
  const columns = ALGORITHMS.map((algorithm) =>
    column(algorithm, (what) => {
      const report = reports.get(algorithm);
      if (report) setChildren(detail, ...(what === "tree" ? treeExplorer(report) : pathReplay(report)));
      detail.scrollIntoView({ block: "nearest" });
    }),
  );
  const start = element("button", { class: "button primary", "data-action": "run", onclick: run }, text.lab.run);
  const stop = element("button", { class: "button soft", "data-action": "cancel", onclick: cancel }, text.lab.cancel);
  const buttons = element("div", { class: "buttons" }, start, stop);

  function draw() {
    const deepest = Math.max(8, ...[...reports.values()].map((report) => report.by_depth.length));
    const widest = Math.max(10, ...[...reports.values()].flatMap((report) => report.by_depth));
    columns.forEach((column, index) => column.draw(reports.get(ALGORITHMS[index]), { running, deepest, widest }));
    update(stop, { disabled: !running });
  }

  async function run() {
    const ours = (reports = new Map());
    /** @param {Report[]} news */
    const receive = (news) => {
      if (ours !== reports || !running) return;
      for (const report of news) {
        ours.set(report.algorithm, { ...report, tree: [...(ours.get(report.algorithm)?.tree ?? []), ...report.tree] });
      }
      running = [...ours.values()].some((report) => !report.ending);
      draw();
    };
    running = true;
    setChildren(detail);
    draw();
    if (!(await reportIn(buttons, query("lab", { draft, limits, channel: channel(receive) })))) await cancel();
  }

  function cancel() {
    running = false;
    draw();
    return query("cancel_lab");
  }

  openSheet(
    "lab",
    text.lab.title,
    element(
      "div",
      { class: "lab-controls" },
      limit("nodes"),
      limit("depth"),
      draft.game === "water" &&
        toggle({ name: "merge", label: text.lab.merge }, limits.merge, (on) => (limits.merge = on)),
    ),
    buttons,
    element("div", { class: "lab-columns" }, ...columns.map((column) => column.node)),
    element("p", { class: "footnote" }, text.lab.key),
    detail,
  );
  sheet.addEventListener("close", cancel, { once: true });
  await run();
}
