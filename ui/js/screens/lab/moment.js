/** A trace as it stands after some of its steps, and how its nodes are written. */
/** @import { Trace, TraceNode, TraceStep } from "../../rust.js" */

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @typedef {"taken" | "added" | "waiting" | "expanded" | "pruned"} NodeState */

/**
 * @typedef {object} Moment
 * @property {TraceStep | undefined} step the latest, unless none has been made
 * @property {number[]} frontier
 * @property {NodeState[]} states of the nodes found so far, which are the trace's first
 * @property {boolean} isLast
 */

/** @type {(trace: Trace, stepsMade: number) => Moment} */
export function momentOf({ steps }, stepsMade) {
  const made = steps.slice(0, stepsMade);
  const step = made.at(-1);
  /** @type {NodeState[]} */
  const states = ["waiting"];
  for (const earlier of made) {
    states[earlier.taken] = earlier === step ? "taken" : "expanded";
    for (const node of earlier.added) states[node] = earlier === step ? "added" : "waiting";
    for (const node of earlier.pruned) states[node] = "pruned";
  }
  return { step, frontier: step?.frontier ?? [0], states, isLast: stepsMade === steps.length };
}

/** A to Z, then AA: numbers would be lost among the tiles and the sums. @type {(index: number) => string} */
export function nameOf(index) {
  const rounds = Math.floor(index / LETTERS.length);
  return (rounds ? nameOf(rounds - 1) : "") + LETTERS[index % LETTERS.length];
}

/** @param {Pick<TraceNode, "g" | "h" | "f">} node */
export const sumOf = ({ g, h, f }) => `${g} + ${h} = ${f}`;
