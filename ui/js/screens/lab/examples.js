/** The way into the lab from Home: tiny puzzles that each show one lesson. */
/** @import { Algorithm, Example, Topic, View } from "../../rust.js" */
import { query } from "../../core/backend.js";
import { element, setChildren, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { partsOf } from "../../games/index.js";
import { softButton } from "../../widgets/buttons.js";
import { footnote, rowLabel } from "../../widgets/controls.js";
import { openSheet, reportAtEnd, sheet } from "../../widgets/sheet.js";
import { linkRows } from "../links/share.js";
import { algorithmRow, heuristicRow, noteUnder } from "./choices.js";
import { searchSteps } from "./steps.js";

/** The list, or with a topic its example. @type {(view: View, topic?: Topic | null) => Promise<unknown>} */
export async function openLabExamples(view, topic) {
  const examples = await query("lab_examples");
  const wanted = examples.findIndex((example) => example.topic === topic);
  if (wanted >= 0) return openExample(examples, wanted, view);
  const links = examples.map((example, index) => exampleLink(example, view, () => openExample(examples, index, view)));
  openSheet(
    "lab-examples",
    t("lab.title"),
    element("p", {}, t("lab.intro")),
    element("div", { class: "lab-examples" }, ...links),
    footnote(t("lab.ownPuzzle")),
  );
}

/** @type {(example: Example, view: View, onclick: () => unknown) => HTMLElement} */
function exampleLink({ topic, board }, view, onclick) {
  const caption = { label: t(`lab.topics.${topic}.title`), about: t(`lab.topics.${topic}.about`) };
  const preview = partsOf(board).preview(view);
  preview.show(board);
  const attributes = { class: "button soft row", "data-example": topic, onclick };
  return element("button", attributes, preview.node, rowLabel(caption));
}

/** @type {(examples: Example[], index: number, view: View) => Promise<unknown>} */
async function openExample(examples, index, view) {
  const example = examples[index];
  const { topic, draft, limits } = example;
  const link = await query("lab_link", { topic });
  const title = t(`lab.topics.${topic}.title`);
  let search = { draft, limits, algorithm: example.algorithm, heuristic: example.heuristic };
  const algorithms = algorithmRow(search.algorithm, (algorithm) => change({ algorithm }));
  const heuristics = heuristicRow(example.heuristics, search.heuristic, (heuristic) => change({ heuristic }));
  const place = element("div", { class: "lab-detail" });

  /** @type {(algorithm: string, heuristic: string) => Example["scores"]} */
  const scoresOf = (algorithm, heuristic) =>
    example.scores.filter((score) => score.algorithm === algorithm && score.heuristic === heuristic);

  /** Each choice says how the search would end with it. */
  function drawScores() {
    noteUnder(algorithms, (algorithm) =>
      scoresOf(algorithm, search.heuristic).flatMap((score) => [
        score.moves === null ? t("lab.noSolution") : t("lab.length", { count: score.moves }),
        t("lab.expansions", { count: score.expanded }),
      ]),
    );
    noteUnder(heuristics, (heuristic) =>
      scoresOf(search.algorithm, heuristic).map((score) => t("lab.expansions", { count: score.expanded })),
    );
    update(heuristics, { hidden: search.algorithm === "bfs" });
  }

  async function drawSteps() {
    const asked = search;
    const steps = await searchSteps(asked, view);
    if (asked !== search) return;
    setChildren(place, steps);
    steps.focus({ preventScroll: true });
  }

  /** @param {{ algorithm?: Algorithm, heuristic?: string }} choice */
  function change(choice) {
    search = { ...search, ...choice };
    drawScores();
    return reportAtEnd(drawSteps());
  }

  function handOut() {
    const back = softButton("example", t("lab.backToExample"), () => openExample(examples, index, view), "back");
    openSheet("link", t("lab.handOut"), ...linkRows(link, title, title), back);
  }

  const back = softButton("examples", t("lab.examples"), () => openLabExamples(view), "list");
  const next = softButton(
    "next-example",
    t("lab.nextExample"),
    () => openExample(examples, index + 1, view),
    "forward",
  );
  const lead = element("p", { class: "moral", "data-topic": topic }, t(`lab.topics.${topic}.moral`));
  // On a phone, the search takes the height that the moral leaves.
  new ResizeObserver(() => update(place, { "--above": `${lead.offsetHeight}px` })).observe(lead);
  openSheet(
    "lab-example",
    title,
    lead,
    element("div", { class: "lab-choices" }, algorithms, heuristics),
    place,
    element("nav", { class: "buttons" }, back, index + 1 < examples.length && next),
    softButton("hand-out", t("lab.handOut"), handOut, "share"),
  );
  sheet.dataset.address = new URL(link.address).hash;
  return change({});
}
