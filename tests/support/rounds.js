// Playing puzzles that are dealt at random, under any rules.
import { until } from "./driver.js";
import { solve } from "./tubetile.js";

/** The game on the board, as the page was last told of it. */
export const gameView = (app) => app.runWith("backend", async ({ act }) => (await act(() => null)).game);

/** The start of the game on the board, hidden layers and all. */
export async function startOf(app) {
  const key = `game-${BigInt((await gameView(app)).id).toString(16)}`;
  const saved = async () => JSON.parse((await app.saved()) || "{}")[key];
  return (await until(saved, "the game to be saved")).data.game.start;
}

/** Plays a shortest solution from the start. */
export async function winFromStart(app) {
  await app.play(solve(await startOf(app)));
  await app.find(".win");
}

/** Results of rounds of Quick play, each a puzzle's rating and whether it was won. */
export const ratedRounds = (game, rounds) =>
  rounds.map(([rating, won]) => ({
    mode: { type: "quick", game },
    round: { type: "rated" },
    rating,
    won,
    moves: 9,
    ms: 1,
  }));
