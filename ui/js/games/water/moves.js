/** Pours in words. */
/** @import { GameView, Move, Pour, View } from "../../rust.js" */
/** @import { GameParts } from "../game.js" */
import { t } from "../../core/i18n.js";
import { colourName, paintsOf } from "./colours.js";
import { ballContext, briefRule, contextOf, hasBalls } from "./rules.js";

/** @type {(move: Move | null) => move is Pour} */
export const isPour = (move) => move instanceof Object && "from" in move;

/** As the player counts them. @param {Pour} pour */
const tubeNumbers = ({ from, to }) => ({ from: from + 1, to: to + 1 });

/** @type {GameParts["moveName"]} */
export const moveName = (move, board) =>
  isPour(move) ? t("water.pourAdvice", { ...tubeNumbers(move), context: ballContext(hasBalls(board)) }) : "";

/** With what flows, if that is known. @type {(move: Move, carried: [number, number] | null, view: View) => string} */
export function describePour(move, carried, view) {
  if (!isPour(move)) return "";
  const values = { ...tubeNumbers(move), context: contextOf(view) };
  if (!carried) return t("water.pourAdvice", values);
  const [colour, count] = carried;
  return t("water.pourInFull", { ...values, count, colour: colourName(colour, paintsOf(view)) });
}

/** @type {GameParts["coaching"]} */
export function coaching({ advice, pointer, selected, teaches }, view) {
  if (advice?.type === "move") {
    const pour = describePour(advice.next, advice.carried, view);
    const separator = advice.carried ? "\n" : " · ";
    return pour + separator + t("coach.movesLeft", { count: advice.left, context: advice.proven && "proven" });
  }
  if (pointer && teaches) return briefRule(teaches);
  if (pointer) return selected === null ? t("water.pointers.pickUp") : t("water.pointers.pour");
}

/** The pour that the board should point at. @param {GameView} game */
export function pointedMove({ advice, pointer, selected }) {
  if (advice?.type === "move") return advice.next;
  const hasOtherPlan = isPour(pointer) && selected !== null && selected !== pointer.from;
  return hasOtherPlan ? null : pointer;
}
