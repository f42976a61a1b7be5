/** A step in words. */
/** @import { Trace, TraceStep } from "../../rust.js" */
/** @import { Moment } from "./moment.js" */
import { sentences, t } from "../../core/i18n.js";
import { nameOf } from "./moment.js";

const MOST_NAMES = 6;

/**
 * Which node was taken and why, and then what came of it.
 * @type {(trace: Trace, moment: Moment, depthLimit: number) => { why: string, what: string }}
 */
export function narrate({ nodes, ending }, { step, isLast }, depthLimit) {
  if (!step) return { why: "", what: t("lab.begins", { name: nameOf(0) }) };
  const { g, f } = nodes[step.taken];
  const why = t(`lab.reasons.${step.reason}`, { name: nameOf(step.taken), f });
  const lines = childSentences(step, depthLimit);
  if (!isLast) return { why, what: sentences(lines) };
  if (ending === "solved") return { why, what: t("lab.isGoal", { count: g }) };
  return { why, what: sentences([...lines, t(`lab.conclusions.${ending ?? "goes_on"}`)]) };
}

/** @type {(step: TraceStep, depthLimit: number) => string[]} */
function childSentences({ taken, added, shortcuts, pruned, known }, depthLimit) {
  const lines = [added.length ? t("lab.adds", { names: namesOf(added) }) : t("lab.addsNothing")];
  if (shortcuts.length) lines.push(t("lab.shortcuts", { names: namesOf(shortcuts) }));
  if (pruned.length) lines.push(t("lab.prunes", { names: namesOf(pruned), limit: depthLimit }));
  // A move that only reorders the board leads back to the node itself, which would read as nonsense.
  const skipped = known.filter((node) => node !== taken);
  if (skipped.length) lines.push(t("lab.skips", { names: namesOf(skipped) }));
  return lines;
}

/** @param {number[]} nodes */
function namesOf(nodes) {
  const names = nodes.slice(0, MOST_NAMES).map(nameOf);
  return nodes.length > MOST_NAMES ? [...names, t("lab.andMore", { count: nodes.length - MOST_NAMES })] : names;
}
