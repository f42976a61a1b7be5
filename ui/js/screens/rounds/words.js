/** A round in words. */
/** @import { GameView, KindStatus, RoundView, View } from "../../rust.js" */
import { t } from "../../core/i18n.js";
import { modeName } from "../../games/mode-name.js";

/** For the header. @type {(game: GameView, view: View) => string} */
export function titleOf({ mode, board, round, quiz }, { constants }) {
  if (round?.type === "streak") return t("rounds.titles.streak", { number: round.number });
  if (round?.type === "placement")
    return t("rounds.titles.placement", { number: round.number, total: constants.placement_rounds });
  if (round?.type === "introduction") return t("rounds.titles.introduction");
  if (quiz?.place)
    return t(round ? "rounds.titles.drill" : "rounds.titles.lesson", { number: quiz.place[0], total: quiz.place[1] });
  return round?.type === "retry" ? t("rounds.names.retry") : modeName(mode, board.game);
}

/** What it takes to pass. @type {(round: RoundView, hasDeadEnds: boolean) => string} */
export function roundGreeting({ type, spent, end }, hasDeadEnds) {
  if (!spent || end) return "";
  return t("rounds.greeting", { count: spent[1], context: type === "streak" ? "streak" : !hasDeadEnds && "safe" });
}

/** What it has done to the rating, the streak or the player's place. @type {(round: RoundView, status: KindStatus) => string} */
function outcomeWords(round, { best_streak: best }) {
  if (round.placed_at !== null) return t("rounds.placed", { number: round.placed_at });
  if (round.type === "streak" && round.end === "passed") return t("rounds.inARow", { count: round.number, best });
  if (round.type === "streak") return t("rounds.streakOver", { count: round.number - 1, best });
  if (!round.rating) return "";
  const [rating, change] = round.rating;
  return t("rounds.rating", { rating, change, context: change === null ? "provisional" : change === 0 && "steady" });
}

/** What came of it, and why if it was not passed. @type {(round: RoundView, moves: number, status: KindStatus) => string} */
export function endWords(round, moves, status) {
  const { end, spent } = round;
  const context = spent !== null && spent[0] > moves && "undone";
  const isFailure = end !== null && end !== "passed" && end !== "wrong_move";
  return [isFailure && t(`rounds.ends.${end}`, { context }), outcomeWords(round, status)].filter(Boolean).join(" · ");
}
