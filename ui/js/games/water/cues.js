/** What the board should point out just now. */
/** @import { GameView, MoveFlaw, MoveReason, Waste } from "../../rust.js" */
/** @import { Cues } from "./pointing.js" */
import { isPour } from "./moves.js";

/** @param {MoveReason | MoveFlaw | null} why */
const marksOf = (why) => (why?.game === "water" ? why.marks : []);

/** @type {(contrast: Omit<Waste, "cost">) => Cues} */
export const contrastCues = ({ played, better, flaw }) => ({ good: better, bad: played, marks: marksOf(flaw) });

/** @type {(game: GameView) => Cues} */
export function cuesOf({ advice, blunder, quiz, pointer, selected, moves }) {
  if (advice?.type === "move") return { good: advice.next, marks: marksOf(advice.reason) };
  if (quiz?.wrong_try) return { bad: quiz.wrong_try.played, marks: marksOf(quiz.wrong_try.flaw) };
  if (quiz && !quiz.is_found) return { bad: quiz.mistake };
  if (isPour(pointer)) {
    const hasOtherPlan = selected !== null && selected !== pointer.from;
    return hasOtherPlan ? {} : { good: pointer, tapNow: selected === null ? pointer.from : pointer.to };
  }
  if (blunder?.is_ahead) return contrastCues(blunder);
  // After further pours, its tubes may look nothing like they did.
  return blunder?.number === moves ? { bad: blunder.played } : {};
}
