/** Three searches of one position, side by side. Rust runs them; this draws their reports. */
/** @import { Algorithm, Draft, Limits, Report, View } from "../../rust.js" */
/** @import { RunState } from "./column.js" */
import { channel, query } from "../../core/backend.js";
import { element, setChildren, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { partsOf } from "../../games/index.js";
import { primaryButton, softButton } from "../../widgets/buttons.js";
import { digitsField, footnote, heading, rowLabel } from "../../widgets/controls.js";
import { openSheet, reportAtEnd, reportIn, sheet } from "../../widgets/sheet.js";
import { ALGORITHMS, algorithmName, heuristicRow } from "./choices.js";
import { searchColumn } from "./column.js";
import { pathReplay } from "./replay.js";
import { searchSteps } from "./steps.js";

/** The scale of a search that has only just begun. */
const SMALLEST_SCALE = { deepest: 8, widest: 10 };
/** The player's limits outlast the sheet. @type {Limits | undefined} */
let keptLimits;

/** @type {(limits: Limits, name: "nodes" | "depth") => HTMLElement} */
function limitRow(limits, name) {
  const attributes = { maxlength: 7, value: limits[name], "data-control": name };
  const input = digitsField(attributes, (digits) => (limits[name] = Number(digits)));
  return element("label", { class: "row" }, rowLabel({ label: t(`lab.${name}`) }), input);
}

/** @type {(draft: Draft, view: View) => Promise<void>} */
export async function openLab(draft, view) {
  const heuristics = await query("lab_heuristics", { game: draft.game });
  keptLimits ??= { ...view.constants.lab };
  const limits = keptLimits;
  /** What this run was started with. The controls may have changed since. */
  let asked = { draft, limits, heuristic: heuristics.default };
  /** The latest report of each search in this run. @type {Map<Algorithm, Report>} */
  let reports = new Map();
  /** @type {RunState} */
  let state = "not_run";
  const isRunning = () => state === "running" && ALGORITHMS.some((algorithm) => !reports.get(algorithm)?.ending);
  const detail = element("div", { class: "lab-detail" });
  const columns = ALGORITHMS.map((algorithm) =>
    searchColumn(algorithm, (what) => reportAtEnd(explore(algorithm, what))),
  );
  const start = primaryButton("run", t("lab.run"), () => run(asked.heuristic));
  const stop = softButton("cancel", t("common.cancel"), cancel);
  const buttons = element("div", { class: "buttons" }, start, stop);

  function draw() {
    const shapes = [...reports.values()].map((report) => report.by_depth);
    const deepest = Math.max(SMALLEST_SCALE.deepest, ...shapes.map((shape) => shape.length));
    const widest = Math.max(SMALLEST_SCALE.widest, ...shapes.flat());
    columns.forEach((column, index) => column.draw(reports.get(ALGORITHMS[index]), state, { deepest, widest }));
    update(stop, { disabled: !isRunning() });
  }

  /** @type {(algorithm: Algorithm, what: "tree" | "path") => Promise<void>} */
  async function explore(algorithm, what) {
    const ours = reports;
    const report = ours.get(algorithm);
    if (!report) return;
    const content = what === "tree" ? [await searchSteps({ ...asked, algorithm }, view)] : pathReplay(report, view);
    if (ours !== reports) return;
    const title = [algorithmName(algorithm), t(`lab.${what}`)].join(" · ");
    setChildren(detail, heading(title), ...content);
    content[0].focus({ preventScroll: true });
    detail.scrollIntoView({ block: "start" });
  }

  /** @param {string} heuristic */
  async function run(heuristic) {
    asked = { draft, limits: { ...limits }, heuristic };
    reports = new Map();
    const ours = reports;
    /** @param {Report[]} news */
    const receive = (news) => {
      if (ours !== reports || !isRunning()) return;
      for (const report of news) ours.set(report.algorithm, report);
      draw();
    };
    state = "running";
    setChildren(detail);
    draw();
    const started = await reportIn(buttons, query("lab", { ...asked, channel: channel(receive) }));
    if (!started) await stopAs("not_run");
  }

  function cancel() {
    return stopAs("cancelled");
  }

  /** @param {RunState} reason */
  function stopAs(reason) {
    state = reason;
    draw();
    return query("cancel_lab");
  }

  openSheet(
    "lab",
    t("lab.title"),
    element(
      "div",
      { class: "lab-controls" },
      limitRow(limits, "nodes"),
      limitRow(limits, "depth"),
      ...(partsOf(draft).labRows?.(limits) ?? []),
    ),
    heuristicRow(heuristics, heuristics.default, run),
    buttons,
    element("div", { class: "lab-columns" }, ...columns.map((column) => column.node)),
    footnote(t("lab.key")),
    detail,
  );
  sheet.addEventListener("close", cancel, { once: true });
  await run(heuristics.default);
}
