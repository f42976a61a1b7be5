/** A puzzle and its solution as text, and that solution step by step. */
/** @import { View } from "../../rust.js" */
import { query } from "../../core/backend.js";
import { t, textsUnder } from "../../core/i18n.js";
import { footnote, heading } from "../../widgets/controls.js";
import { copyable } from "../../widgets/copyable.js";
import { openSheet } from "../../widgets/sheet.js";
import { stepList } from "../follow/steps.js";

const FIELD_ROWS = 3;

/** @param {View} view */
export async function openShare(view) {
  const share = await query("share");
  if (!share || !view.game) return;
  const { board } = view.game;
  const steps = share.solution ? () => stepList(share, board, view) : null;
  await openTexts(share.puzzle, share.solution, steps);
}

/** The steps are made once the texts are there, as they scroll at once. @type {(puzzle: string, solution?: string | null, steps?: (() => HTMLElement) | null) => Promise<void>} */
export async function openTexts(puzzle, solution = null, steps = null) {
  const sections = await Promise.all([section("puzzle", puzzle), solution ? section("solution", solution) : []]);
  openSheet(
    "share",
    steps ? t("share.steps") : t("share.title"),
    steps?.(),
    ...sections.flat(),
    footnote(t("share.about")),
  );
}

/** @type {(name: "puzzle" | "solution", text: string) => Promise<HTMLElement[]>} */
async function section(name, text) {
  const words = await query("translate_colours", { text, names: textsUnder("colours") });
  const label = t(`share.${name}`);
  return [heading(label), ...copyable({ name, label }, words, FIELD_ROWS)];
}
