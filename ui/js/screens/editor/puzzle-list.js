/** @import { Answers } from "../../rust.js" */
import { explain } from "../../core/explain.js";
import { t } from "../../core/i18n.js";
import { footnote, link } from "../../widgets/controls.js";
import { openSheet } from "../../widgets/sheet.js";
import { openEntry } from "./open-entry.js";

/** Enough of a puzzle's text to know it by. */
const LONGEST_EXCERPT = 72;

/** Lets the player choose among the puzzles of one text. @param {Answers["import_all"]} found */
export function openPuzzleList({ count, puzzles }) {
  const rows = puzzles.map((puzzle, index) => {
    const caption = { name: `puzzle-${index + 1}`, label: t("several.puzzle", { number: index + 1 }) };
    if ("Err" in puzzle) return link({ ...caption, about: explain(puzzle.Err) }, "close", () => {}, false);
    const [entry, written] = puzzle.Ok;
    return link({ ...caption, about: excerpt(written) }, "forward", () => openEntry(entry));
  });
  const advice = count > puzzles.length ? t("several.onlyFirst", { count: puzzles.length }) : t("several.choose");
  openSheet("puzzles", t("several.title", { count }), footnote(advice), ...rows);
}

/** @param {string} written */
function excerpt(written) {
  const letters = [...written.trim().replaceAll("\n", " / ")];
  return letters.slice(0, LONGEST_EXCERPT).join("") + (letters.length > LONGEST_EXCERPT ? "…" : "");
}
