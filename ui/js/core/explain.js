/** The words for what Rust reports. A code is a key of the catalogue, and its fields fill the placeholders. */
/** @import { Note, Notice, Refusal } from "../rust.js" */
/** @import { Key, Values, Variant } from "./i18n.js" */
import { isKey, sentences, t } from "./i18n.js";

/** @typedef {{ code: "not_a_picture" } | { code: "file_too_large", megabytes: number }} PageProblem */
/** A cancellation needs no words. @typedef {Exclude<Refusal, { code: "cancelled" }> | Notice | PageProblem} Problem */
/** Chooses among the texts of a code that has several. @typedef {(report: Problem | Note) => Variant | undefined} VariantChooser */

/** @type {VariantChooser[]} */
const choosers = [];

/** Each puzzle has one for its own codes. @param {VariantChooser} chooser */
export function addVariantChooser(chooser) {
  choosers.push(chooser);
}

/** @type {(report: Problem | Note) => Values} */
const valuesOf = (report) => Object.assign({}, report, ...choosers.map((choose) => choose(report)));

/** @type {(problem: Problem) => Key} */
const keyOf = (problem) =>
  problem.code === "out_of_range" ? `problems.out_of_range.${problem.what}` : `problems.${problem.code}`;

/** The words of anything but a known problem are English, so they go to the console. @param {unknown} thrown */
export function explain(thrown) {
  const problem = /** @type {Problem | null | undefined} */ (thrown);
  if (!problem || !isKey(keyOf(problem))) {
    console.error(thrown);
    return t("common.unexpected");
  }
  const words = t(keyOf(problem), valuesOf(problem));
  return "cause" in problem ? sentences([words, t(`causes.${problem.cause.type}`, problem.cause)]) : words;
}

/** How a puzzle was read. @param {Note} note */
export const explainNote = (note) => t(`notes.${note.code}`, valuesOf(note));
