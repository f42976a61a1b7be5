/** What the coach says while a best move is looked for: in a lesson, or at an earlier mistake. */
/** @import { GameView, QuizView, View } from "../../rust.js" */
import { sentences, t } from "../../core/i18n.js";
import { partsOf } from "../../games/index.js";

/**
 * @param {GameView} game
 * @param {QuizView} quiz
 * @param {string} advice any that the player has asked for
 * @param {View} view
 * @returns {{ message: string, detail: string, tone: "advice" | "good" }}
 */
export function quizSpeech(game, quiz, advice, view) {
  const principle = partsOf(game.board).principle?.(game.mode);
  const detail = advice || sentences(remarks(game, quiz, view).filter(Boolean));
  if (principle) return { message: principle, detail, tone: "advice" };
  return quiz.is_found
    ? { message: t("quiz.found"), detail, tone: "good" }
    : { message: t("quiz.find"), detail, tone: "advice" };
}

/** @type {(game: GameView, quiz: QuizView, view: View) => string[]} */
function remarks({ board, round, moves }, { mistake, wrong_try: wrong, is_found: isFound, reason }, view) {
  const { briefMove, flawWords, reasonWords } = partsOf(board);
  if (wrong) {
    const cost = wrong.cost === null ? { context: "fatal" } : { count: wrong.cost };
    const verdict = t("quiz.wrong", { move: briefMove(wrong.played), ...cost });
    return [verdict, wrong.flaw ? flawWords(wrong.flaw, view) : "", t("quiz.tryAnother")];
  }
  if (!isFound) return [mistake === null ? t("quiz.which") : t("quiz.mistake", { move: briefMove(mistake) })];
  const why = reason ? reasonWords(reason, view) : "";
  if (round) return [why, round.end === "passed" ? "" : t("quiz.comesBack")];
  return moves === 1 ? [t("quiz.wellDone"), why, t("quiz.finish")] : [t("quiz.finish")];
}
