/** The rows that choose a search and its heuristic. */
/** @import { Catalogue } from "../../core/i18n.js" */
/** @import { Algorithm, Heuristics } from "../../rust.js" */
import { element } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { labelled, segments } from "../../widgets/controls.js";

/** @type {Algorithm[]} */
export const ALGORITHMS = ["bfs", "dfs", "a_star"];

/** Rust sends these as plain strings. @typedef {keyof Catalogue["lab"]["heuristics"]} Heuristic */

/** @param {Algorithm} algorithm */
export const algorithmName = (algorithm) => t(`lab.algorithms.${algorithm}.name`);

/** @type {(chosen: Algorithm, onChange: (algorithm: Algorithm) => unknown) => HTMLElement} */
export function algorithmRow(chosen, onChange) {
  const labels = labelled(ALGORITHMS, algorithmName);
  return segments({ name: "algorithm", label: t("lab.algorithm") }, labels, chosen, onChange);
}

/** @type {(heuristics: Heuristics, chosen: string, onChange: (heuristic: string) => unknown) => HTMLElement} */
export function heuristicRow({ names }, chosen, onChange) {
  const labels = labelled(names, (name) => t(`lab.heuristics.${/** @type {Heuristic} */ (name)}.name`));
  return segments({ name: "heuristic", label: t("lab.heuristic") }, labels, chosen, onChange);
}

/** Puts small print under each choice of a row. @type {(row: HTMLElement, notesOf: (choice: string) => string[]) => void} */
export function noteUnder(row, notesOf) {
  for (const button of row.querySelectorAll("button")) {
    button.querySelector("small")?.remove();
    button.append(element("small", {}, ...notesOf(button.value).map((note) => element("span", {}, note))));
  }
}
