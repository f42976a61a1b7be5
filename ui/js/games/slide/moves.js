/** Slides in words. */
/** @import { Board, GameView, Move } from "../../rust.js" */
/** @import { GameParts } from "../game.js" */
import { t } from "../../core/i18n.js";
import { hidesNumbers } from "./pictures.js";

/** @param {Move} move */
export const moveName = (move) => (typeof move === "number" ? t("slide.tileAdvice", { tile: move }) : "");

/** @param {Move} move */
export const briefMove = (move) => (typeof move === "number" ? t("slide.briefMove", { tile: move }) : "");

/** @type {GameParts["reasonWords"]} */
export const reasonWords = ({ game, fact }) => (game === "slide" ? t(`slide.reasons.${fact}`) : "");

/** @type {GameParts["flawWords"]} */
export const flawWords = ({ game, fact }) => (game === "slide" ? t(`slide.flaws.${fact}`) : "");

/** A move by the way that its tile goes. @type {(move: Move, board: Board) => string} */
function wayName(move, board) {
  const lane = board.game === "slide" && board.lanes.find(([, tiles]) => tiles.some((tile) => tile === move));
  return lane ? t(`slide.wayAdvice.${lane[0]}`) : moveName(move);
}

/** @type {GameParts["coaching"]} */
export function coaching({ board, advice, pointer }, view) {
  if (advice?.type === "move") {
    const name = hidesNumbers(view) ? wayName(advice.next, board) : moveName(advice.next);
    const hint = `${name} · ${t("coach.movesLeft", { count: advice.left, context: advice.proven && "proven" })}`;
    return advice.reason ? `${hint}\n${reasonWords(advice.reason, view)}` : hint;
  }
  if (pointer !== null) return hidesNumbers(view) ? t("slide.picturePointer") : t("slide.pointer");
}

/** A level of the ladder says when it has another goal, or a picture. @param {GameView} game */
export function novelty({ mode, tags }) {
  if (mode.type !== "ladder" && mode.type !== "challenge") return;
  if (tags.includes("goal")) return t("slide.novelties.goal");
  if (tags.includes("picture")) return t("slide.novelties.picture");
}

/** The tile that the board should point at. @param {GameView} game */
export const pointedMove = ({ advice, pointer }) => (advice?.type === "move" ? advice.next : pointer);
