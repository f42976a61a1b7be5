/** The one list of the puzzles. */
/** @import { Kind } from "../rust.js" */
/** @import { Game, GameParts } from "./game.js" */
import { t } from "../core/i18n.js";
import { water } from "./water/index.js";
import { slide } from "./slide/index.js";

/** In the order of the home screen. @type {Record<Kind, Game>} */
export const games = { water, slide };

export const allGames = Object.values(games);

/** @param {Kind} kind */
export const gameName = (kind) => t(`${kind}.name`);

export const gameNames = () =>
  /** @type {Record<Kind, string>} */ (Object.fromEntries(allGames.map(({ kind }) => [kind, gameName(kind)])));

const loadedParts = /** @type {Record<Kind, GameParts>} */ ({});

let markLoaded = () => {};

/** Resolves once boards can be drawn. @type {Promise<void>} */
export const partsLoaded = new Promise((resolve) => (markLoaded = resolve));

/** Loads what the home screen's first paint could do without. */
export async function loadParts() {
  const loading = allGames.map(async (game) => {
    loadedParts[game.kind] = (await game.load()).parts;
  });
  await Promise.all(loading);
  markLoaded();
}

/** The puzzle of a board or a draft. `loadParts` must have finished. @param {{ game: Kind }} board */
export const partsOf = (board) => loadedParts[board.game];
