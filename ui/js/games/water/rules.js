/** The rules that a level has, in words and as boards. */
/** @import { Inflected } from "../../core/i18n.js" */
/** @import { Board, GameView, Paint, Special, Tag, Tube, View, WaterDraft } from "../../rust.js" */
import { isKey, sentences, t } from "../../core/i18n.js";
import { colourWord, paintsOf } from "./colours.js";

/** @param {Board} board */
const tubesOf = (board) => (board.game === "water" ? board.tubes : []);

/** @param {Board} board */
export const hasBalls = (board) => tubesOf(board).some((tube) => tube.balls);

const BUSY_COLOURS = 12;

/** Hidden layers have no colour here, so the tubes that the layers would fill count too. @param {Board} board */
export function isBusy(board) {
  if (board.game !== "water") return false;
  const layers = board.tubes.flatMap((tube) => tube.layers);
  const inSight = new Set(layers.filter((colour) => colour !== null));
  return Math.max(inSight.size, layers.length / board.capacity) >= BUSY_COLOURS;
}

/** Ball Sort has its own variant of some texts. @param {boolean} balls */
export const ballContext = (balls) => (balls ? "balls" : undefined);

/** That context, for the puzzle on the screen. @param {View} view */
export function contextOf({ editor, game, follow }) {
  const draft = editor?.entry.draft;
  if (draft?.game === "water") return ballContext(draft.pour === "one");
  const shown = game ?? follow;
  return ballContext(shown !== null && hasBalls(shown.board));
}

/** @type {(draft: WaterDraft) => Tube[]} */
export const draftTubes = ({ tubes, vessels, capacity, pour }) =>
  tubes.map((layers, tube) => ({
    layers,
    complete: false,
    balls: pour === "one",
    ...(vessels[tube] ?? { capacity, special: null }),
  }));

/** @type {(special: Special, paints: Paint[]) => Inflected | undefined} */
const colourOf = (special, paints) => ("colour" in special ? colourWord(special.colour, paints) : undefined);

/** With what sets it apart, for a screen reader. @type {(index: number, all: Tube[], paints: Paint[]) => string} */
export function tubeName(index, all, paints) {
  const { capacity, special } = all[index];
  const number = index + 1;
  const size = all.some((other) => other.capacity !== capacity) && t("water.traits.size", { capacity });
  const rule = special && t(`water.traits.${special.type}`, { colour: colourOf(special, paints) });
  if (size && rule) return t("water.tube.withSizeAndRule", { number, size, rule });
  const trait = size || rule;
  return trait ? t("water.tube.withTrait", { number, trait }) : t("water.tube.name", { number });
}

/** Why a special tube refused the last move, if one did. @type {(game: GameView, view: View) => string | undefined} */
export function refusal({ board, blocked, refused }, view) {
  if (!blocked || refused === null) return;
  const special = tubesOf(board)[refused]?.special;
  if (special)
    return t(`water.refusals.${special.type}`, { tube: refused + 1, colour: colourOf(special, paintsOf(view)) });
}

/** The rule that a tag stands for, in one short sentence. @param {Tag} tag */
export function briefRule(tag) {
  const key = /** @type {const} */ (`water.briefRules.${tag}`);
  return isKey(key) ? t(key) : "";
}

/** A level outside the journey's plain ones says its rules. A round has introduced them already. @param {GameView} game */
export function novelty({ mode, tags }) {
  if (mode.type === "twist" || mode.type === "free" || mode.type === "challenge") return sentences(tags.map(briefRule));
}

/** One of each kind on the board. @param {Board} board */
function specialsOf(board) {
  const specials = tubesOf(board).flatMap((tube) => tube.special ?? []);
  return [...new Map(specials.map((special) => [special.type, special])).values()];
}

/** How to play this level. @param {GameView} game */
export function rulesOf({ board, mode, tags, par }) {
  const context = ballContext(hasBalls(board));
  const sizes = new Set(tubesOf(board).map((tube) => tube.capacity));
  const further = specialsOf(board).map((special) => t(`water.furtherRules.${special.type}`));
  if (sizes.size > 1) further.unshift(t("water.furtherRules.sizes"));
  if (mode.type === "mystery" || tags.includes("hidden")) further.unshift(t("water.furtherRules.hidden"));
  const aboutPar = par ? [t("water.rules.par", { context })] : [];
  return [t("water.rules.aim", { context }), t("water.rules.moving", { context }), ...further, ...aboutPar];
}

const SOLVED_CAPACITY = 4;
const SOLVED_COLOURS = [0, 1, 2];

/** A small finished level, whose empty tubes show the special ones that this level has. @type {(board: Board) => Board} */
export function solvedBoard(board) {
  const plain = { capacity: SOLVED_CAPACITY, balls: hasBalls(board), special: null };
  const full = SOLVED_COLOURS.map((colour) => ({
    ...plain,
    layers: Array(SOLVED_CAPACITY).fill(colour),
    complete: true,
  }));
  const specials = specialsOf(board);
  const empty = (specials.length ? specials : [null]).map((special) => ({
    ...plain,
    layers: [],
    complete: false,
    special,
  }));
  return { game: "water", capacity: SOLVED_CAPACITY, tubes: [...full, ...empty] };
}
