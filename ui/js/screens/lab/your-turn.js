/** The learner says which node the search takes next. */
/** @import { Algorithm, Trace } from "../../rust.js" */
import { element, update } from "../../core/dom.js";
import { sentences, t } from "../../core/i18n.js";
import { nameOf, sumOf } from "./moment.js";

/**
 * @param {Trace} trace
 * @param {Algorithm} algorithm
 * @param {() => void} onToggle
 */
export function yourTurn({ nodes, steps }, algorithm, onToggle) {
  let isOn = false;
  /** For each step that has been guessed at, whether the first guess was right. @type {Map<number, boolean>} */
  const firstGuesses = new Map();
  const attributes = { class: "button soft", "data-action": "your-turn", "aria-pressed": "false", onclick: toggle };
  const node = element("button", attributes, t("lab.turn.title"));

  function toggle() {
    isOn = !isOn;
    firstGuesses.clear();
    update(node, { "aria-pressed": String(isOn) });
    onToggle();
  }

  /** Returns whether the search takes that node at that step. @type {(step: number, guessed: number) => boolean} */
  function guess(step, guessed) {
    const isRight = steps[step].taken === guessed;
    if (!firstGuesses.has(step)) firstGuesses.set(step, isRight);
    return isRight;
  }

  /** @param {number} guessed */
  function whyNot(guessed) {
    const verdict = t("lab.turn.wrong", {
      name: nameOf(guessed),
      sum: sumOf(nodes[guessed]),
      context: algorithm === "a_star" && "sum",
    });
    return sentences([verdict, t(`lab.turn.rules.${algorithm}`)]);
  }

  function score() {
    const right = [...firstGuesses.values()].filter(Boolean).length;
    return firstGuesses.size ? t("lab.turn.score", { right, total: firstGuesses.size }) : "";
  }

  return { node, isOn: () => isOn, guess, whyNot, score };
}
