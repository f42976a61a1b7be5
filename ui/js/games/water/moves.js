/** Pours in words. */
/** @import { Move, Pour, View } from "../../rust.js" */
/** @import { GameParts } from "../game.js" */
import { t } from "../../core/i18n.js";
import { colourWord, paintsOf } from "./colours.js";
import { reasonWords } from "./reasons.js";
import { ballContext, briefRule, contextOf, hasBalls } from "./rules.js";

/** @type {(move: Move | null) => move is Pour} */
export const isPour = (move) => move instanceof Object && "from" in move;

/** As the player counts them. @param {Pour} pour */
const tubeNumbers = ({ from, to }) => ({ from: from + 1, to: to + 1 });

/** @type {GameParts["moveName"]} */
export const moveName = (move, board) =>
  isPour(move) ? t("water.pourAdvice", { ...tubeNumbers(move), context: ballContext(hasBalls(board)) }) : "";

/** @type {GameParts["briefMove"]} */
export const briefMove = (move) => (isPour(move) ? t("water.briefPour", tubeNumbers(move)) : "");

/** With what flows, if that is known. @type {(move: Move, carried: [number, number] | null, view: View) => string} */
export function describePour(move, carried, view) {
  if (!isPour(move)) return "";
  const values = { ...tubeNumbers(move), context: contextOf(view) };
  if (!carried) return t("water.pourAdvice", values);
  const [colour, count] = carried;
  return t("water.pourInFull", { ...values, count, colour: colourWord(colour, paintsOf(view)) });
}

/** @type {GameParts["coaching"]} */
export function coaching({ advice, pointer, selected, teaches }, view) {
  if (advice?.type === "move") {
    const { next, carried, reason } = advice;
    const toGo = t("coach.movesLeft", { count: advice.left, context: advice.proven && "proven" });
    if (reason) return `${describePour(next, null, view)} · ${toGo}\n${reasonWords(reason, view)}`;
    return describePour(next, carried, view) + (carried ? "\n" : " · ") + toGo;
  }
  if (pointer && teaches) return briefRule(teaches);
  if (pointer) return selected === null ? t("water.pointers.pickUp") : t("water.pointers.pour");
}
