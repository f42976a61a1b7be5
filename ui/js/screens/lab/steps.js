/** One search, a step at a time: its tree, its frontier, a node's board, and the step in words. */
/** @import { Algorithm, Draft, Limits, Trace, View } from "../../rust.js" */
/** @import { Heuristic } from "./choices.js" */
/** @import { NodeState } from "./moment.js" */
import { query } from "../../core/backend.js";
import { element, setText, update } from "../../core/dom.js";
import { sentences, t } from "../../core/i18n.js";
import { partsOf } from "../../games/index.js";
import { footnote } from "../../widgets/controls.js";
import { scrubber } from "../../widgets/scrubber.js";
import { frontierList } from "./frontier.js";
import { momentOf, nameOf, sumOf } from "./moment.js";
import { narrate } from "./narration.js";
import { treeDrawing } from "./tree.js";
import { yourTurn } from "./your-turn.js";

/** A short search plays slowly enough to be read, and a long one quickly enough to be watched. */
const PACE = { mostStepsToRead: 30, readingMs: 1600, watchingMs: 250 };
/** @type {Record<string, number | undefined>} */
const STEPS_BY_KEY = { ArrowLeft: -1, ArrowRight: 1 };

/** @typedef {{ draft: Draft, limits: Limits, algorithm: Algorithm, heuristic: string }} SearchRequest */

/**
 * Asks Rust for a search's trace, and shows it.
 * @param {SearchRequest} search
 * @param {View} view
 * @param {{ step?: number, onStep?: (step: number) => void }} [options] where to begin, and who is told of each step
 */
export async function searchSteps(search, view, { step = 0, onStep } = {}) {
  const trace = await query("lab_trace", search);
  const hasSums = search.algorithm !== "bfs";
  const tree = treeDrawing(trace.nodes, hasSums, pick);
  const frontier = frontierList(trace.nodes, search.algorithm, pick);
  const card = nodeCard(trace, hasSums, view);
  const [count, why, what] = [element("small", { class: "muted" }), element("b"), element("span")];
  const question = element("b", { class: "question" });
  const turn = yourTurn(trace, search.algorithm, () => film.go(stepsMade));
  const wait = () => (trace.steps.length > PACE.mostStepsToRead ? PACE.watchingMs : PACE.readingMs);
  const film = scrubber({ frames: trace.steps.length + 1, label: t("lab.steps"), show, wait });
  film.node.prepend(turn.node);
  const narration = element("p", { class: "narration", role: "status", tabindex: 0 }, count, why, what, question);
  const node = element(
    "div",
    { class: "lab-steps", tabindex: -1, onkeydown: stepByKey },
    element("div", { class: "lab-step" }, tree.node, frontier.node, card.node, narration, film.node),
    element("div", { class: "lab-key" }, legend(search.algorithm), footnote(keyTo(search))),
  );
  let stepsMade = 0;
  let moment = momentOf(trace, stepsMade);

  /** @param {number} index */
  function choose(index) {
    tree.draw(moment.states, index);
    frontier.mark(index);
    card.show(index);
  }

  /** @param {number} index */
  function pick(index) {
    choose(index);
    if (!turn.isOn() || moment.isLast || !moment.frontier.includes(index)) return;
    if (!turn.guess(stepsMade, index)) {
      setText(why, turn.whyNot(index));
      return setText(what, "");
    }
    go(stepsMade + 1);
    setText(why, sentences([t("lab.turn.right"), why.textContent ?? ""]));
  }

  /** @param {number} frame */
  function go(frame) {
    // A row of the frontier is about to be replaced, and would take the focus with it.
    if (frontier.node.contains(document.activeElement)) node.focus({ preventScroll: true });
    film.go(frame);
  }

  /** @param {number} frame */
  function show(frame) {
    stepsMade = frame;
    moment = momentOf(trace, stepsMade);
    const story = narrate(trace, moment, search.limits.depth);
    const place = stepsMade ? t("lab.step", { step: stepsMade, steps: trace.steps.length }) : t("lab.beginning");
    const isAsking = turn.isOn() && !moment.isLast;
    setText(count, [place, turn.score()].filter(Boolean).join(" · "));
    setText(question, isAsking ? t("lab.turn.question") : "");
    setText(why, story.why);
    setText(what, story.what);
    update(node, { "data-step": stepsMade, "data-outcome": moment.isLast && (trace.ending ?? "goes_on") });
    frontier.draw(moment, isAsking);
    choose(moment.step?.taken ?? 0);
    onStep?.(stepsMade);
  }

  /** @param {KeyboardEvent} event */
  function stepByKey(event) {
    const by = STEPS_BY_KEY[event.key];
    if (!by) return;
    event.preventDefault();
    go(stepsMade + by);
  }

  film.go(step);
  return node;
}

/** A node's board, and how the search came to it. @type {(trace: Trace, hasSums: boolean, view: View) => { node: HTMLElement, show: (index: number) => void }} */
function nodeCard({ nodes }, hasSums, view) {
  const parts = partsOf(nodes[0].board);
  const preview = parts.preview(view);
  const [title, origin] = [element("b"), element("small", { class: "muted" })];
  const caption = element("figcaption", {}, title, origin);

  /** @param {number} index */
  function show(index) {
    const { parent, action, board, g } = nodes[index];
    const isStart = parent === null || action === null;
    preview.show(board);
    update(caption, { "data-node": nameOf(index) });
    setText(title, `${nameOf(index)} · ${hasSums ? sumOf(nodes[index]) : t("lab.atDepth", { depth: g })}`);
    setText(
      origin,
      isStart ? t("lab.start") : t("lab.cameBy", { parent: nameOf(parent), move: parts.moveName(action, board) }),
    );
  }
  return { node: element("figure", { class: "node-card" }, preview.node, caption), show };
}

/** @param {Algorithm} algorithm */
function legend(algorithm) {
  /** @type {NodeState[]} */
  const states = ["taken", "added", "waiting", "expanded"];
  if (algorithm === "dfs") states.push("pruned");
  const items = states.map((state) => element("li", { "data-status": state }, t(`lab.states.${state}`)));
  return element("ul", { class: "legend" }, ...items);
}

/** What the numbers on the nodes mean. @param {SearchRequest} search */
function keyTo({ algorithm, heuristic, limits }) {
  if (algorithm === "bfs") return t("lab.blindKey");
  const sums = t(`lab.heuristics.${/** @type {Heuristic} */ (heuristic)}.key`);
  return algorithm === "dfs" ? sentences([t("lab.pruneKey", { limit: limits.depth }), sums]) : sums;
}
