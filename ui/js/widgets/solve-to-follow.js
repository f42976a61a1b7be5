/** @import { Move } from "../rust.js" */
import { holdActions, query, refresh } from "../core/backend.js";

/**
 * Solves the editor's puzzle, from after the moves made in the other game. Resolves once its first
 * page is drawn, or the editor has said why there is none.
 * @param {Move[]} made
 */
export async function solveToFollow(made) {
  const search = query("follow", { made });
  // The puzzle must not change under the search.
  holdActions(Promise.allSettled([search]));
  await Promise.all([search, refresh()]);
}
