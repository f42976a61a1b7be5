/** What the coach says under the board. */
/** @import { BlunderView, GameView, View } from "../../rust.js" */
import { sentences, t } from "../../core/i18n.js";
import { partsOf } from "../../games/index.js";
import { earlierWinWords } from "../links/rival.js";
import { quizSpeech } from "../rounds/quiz.js";
import { endWords, roundGreeting } from "../rounds/words.js";

/** The levels that say how stars are earned. The first is busy with showing where to tap. */
const EXPLAINED_LEVELS = [2, 3];

/**
 * @typedef {object} Speech
 * @property {string} message
 * @property {"advice" | "good" | "bad"} [tone]
 * @property {string} [detail] with it, even if it is empty, the message heads a card
 */

/** @param {GameView} game */
export const isDeadEnd = ({ outlook }) => outlook === "lost" || outlook === "stuck";

/** @type {(game: GameView, view: View) => Speech} */
export function speech(game, view) {
  if (game.win) return { message: "" };
  const said = aboutPosition(game, view);
  const { quiz, round } = game;
  if (quiz && !isDeadEnd(game)) return quizSpeech(game, quiz, game.advice || game.blocked ? said.message : "", view);
  if (!round?.end) return said;
  const repeatsHeading = round.end === "dead_end" && isDeadEnd(game) && said.detail;
  const lines = [!repeatsHeading && said.message, said.detail].filter(Boolean);
  return { message: endWords(round, game.moves, view.home[game.board.game]), detail: lines.join("\n"), tone: "bad" };
}

/** @type {(game: GameView, view: View) => Speech} */
function aboutPosition(game, view) {
  const { advice, blunder, outlook } = game;
  const parts = partsOf(game.board);
  const refusal = parts.refusal?.(game, view);
  if (game.round?.warns_of_help) return { message: t("rounds.helpWarning"), tone: "advice" };
  if (refusal) return { message: refusal, tone: "advice" };
  if (advice?.type === "thinking") return { message: t("coach.thinking") };
  if (advice?.type === "gave_up") return { message: t("coach.gaveUp"), tone: "advice" };
  const coaching = parts.coaching(game, view);
  if (coaching) return { message: coaching, tone: "advice" };
  if (isDeadEnd(game)) return deadEnd(game, view);
  if (blunder) return { message: blunderWords(blunder, game, view), tone: "advice" };
  if (!outlook && game.moves === 0) return { message: greeting(game), tone: "advice" };
  if (!outlook || outlook === "pending") return { message: "" };
  return { message: t(`coach.outlooks.${outlook}`), tone: "good" };
}

/** @type {(game: GameView, view: View) => Speech} */
function deadEnd(game, view) {
  const { advice, blunder, outlook } = game;
  const heading = t(outlook === "stuck" && !advice ? "coach.outlooks.stuck" : "coach.outlooks.lost");
  const misreading = game.may_be_misread && partsOf(game.board).misreading?.();
  const message = misreading ? `${heading}\n${misreading}` : heading;
  return { message, detail: blunder ? blunderWords(blunder, game, view) : "", tone: "bad" };
}

/** @type {(blunder: BlunderView, game: GameView, view: View) => string} */
function blunderWords({ number, played, better, flaw, reason, is_ahead: isAhead }, { board }, view) {
  const { briefMove, flawWords, reasonWords } = partsOf(board);
  const context = isAhead && "ahead";
  return sentences([
    t("coach.blunder", { number, move: briefMove(played), context }),
    ...(flaw ? [flawWords(flaw, view)] : []),
    t("coach.better", { move: briefMove(better), context }),
    ...(reason ? [reasonWords(reason, view)] : []),
  ]);
}

/** Someone whose first game is not the first level, and so has no hand to point the way. @param {GameView} game */
const isStranger = ({ is_newcomer: isNewcomer, mode, rival, round }) =>
  isNewcomer && (mode.type === "challenge" || mode.type === "free" || rival !== null || round?.type === "rated");

/** What is unusual about a level, if anything is. @param {GameView} game */
function greeting(game) {
  const parts = partsOf(game.board);
  const novelty = game.round ? roundGreeting(game.round, game.can.rewind) : parts.novelty?.(game);
  if (game.suggestion && !game.round && !game.can.undo && !game.helped) return t("progress.suggestion");
  if (game.earlier_win) return earlierWinWords(game.earlier_win);
  if (isStranger(game)) return sentences([parts.firstSteps(), ...(novelty ? [novelty] : [])]);
  const jump = game.journey?.is_jump && !game.helped && t("coach.jump");
  const finale = game.journey?.is_finale && t("coach.finale");
  return [novelty, jump || finale].filter(Boolean).join("\n") || scoring(game);
}

/** Says what help costs before a new player has reached for it. @param {GameView} game */
function scoring({ mode, journey, par, helped }) {
  const isEarly = journey && "number" in mode && EXPLAINED_LEVELS.includes(mode.number);
  return isEarly && par && !helped ? t("coach.scoring", { count: par.moves }) : "";
}
