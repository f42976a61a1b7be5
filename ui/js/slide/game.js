/** The sliding board in play: taps and drags in, views out. */
/** @import { LiveBoard } from "../play.js" */
/** @import { Drag } from "../press.js" */
import { announce } from "../announce.js";
import { act, currentView } from "../backend.js";
import { pointedMove } from "../coach-line.js";
import { changeWatcher, update } from "../dom.js";
import { shake } from "../motion.js";
import { listenToPresses } from "../press.js";
import { feedback } from "../sound.js";
import { text } from "../text.js";
import { slideBoard } from "./board.js";

const AXES = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
/** How much of a cell a drag must cover to count, unless it is a flick. */
const COMMITTED = 0.3;
const FLICK_MS = 250;

/** @returns {LiveBoard} */
export function slideGame() {
  const { node, board, tiles, show, laneOf, point } = slideBoard("button");
  const tap = (/** @type {HTMLElement} */ piece) => act({ type: "tap_tile", tile: Number(piece.dataset.tile) });
  const serialChanged = changeWatcher();
  update(board, { role: "group", "aria-label": text.games.slide, tabindex: 0 });

  /** @type {(piece: HTMLElement) => Drag | null} */
  function startDrag(piece) {
    const lane = laneOf(Number(piece.dataset.tile));
    if (!lane) return null;
    const [[x, y], cell, began] = [AXES[lane.direction], piece.offsetWidth, performance.now()];
    let share = 0;
    let backwards = false;
    /** @param {number | null} by */
    const offset = (by) => {
      for (const moving of lane.tiles.flatMap((tile) => tiles.get(tile) ?? [])) {
        moving.classList.toggle("dragged", by !== null);
        update(moving, { "--drag-x": by && by * x, "--drag-y": by && by * y });
      }
    };
    return {
      move(dx, dy) {
        const along = (dx * x + dy * y) / cell;
        [share, backwards] = [Math.min(1, Math.max(0, along)), along < -COMMITTED];
        offset(share);
      },
      async end(event) {
        const flicked = performance.now() - began < FLICK_MS && !backwards;
        if (event && (share >= COMMITTED || flicked)) await tap(piece);
        offset(null);
      },
    };
  }
  listenToPresses(board, ".tile", tap, startDrag);

  let hovered = -1;
  board.addEventListener("pointerleave", () => (hovered = -1));
  board.addEventListener("pointermove", (event) => {
    const { game, settings } = currentView();
    if (!settings.hover || event.pointerType !== "mouse" || event.buttons || game?.board.game !== "slide") return;
    // By the cell, since the tile under the pointer may be one that is still sliding away.
    const { left, top, width, height } = board.getBoundingClientRect();
    const [columns, rows] = game.board.size;
    const along = (/** @type {number} */ share, /** @type {number} */ count) =>
      Math.min(count - 1, Math.max(0, Math.floor(share * count)));
    const cell = along((event.clientY - top) / height, rows) * columns + along((event.clientX - left) / width, columns);
    if (cell === hovered) return;
    hovered = cell;
    act(() => {
      const now = currentView().game?.board;
      const tile = now?.game === "slide" ? now.tiles[cell] : 0;
      return laneOf(tile) ? { type: "tap_tile", tile } : null;
    });
  });

  /** @type {LiveBoard["draw"]} */
  function draw(game, view) {
    if (game.board.game !== "slide") return;
    const columns = game.board.size[0];
    const placeOf = (/** @type {number} */ cell) =>
      /** @type {const} */ ([Math.floor(cell / columns) + 1, (cell % columns) + 1]);
    const isFirst = tiles.size === 0;
    const moved = show(game.board, view.settings);
    for (const { tile, cell, piece } of moved) {
      update(piece, { "data-tile": tile, "data-cell": cell, "aria-label": text.tile(tile, ...placeOf(cell)) });
    }

    point(pointedMove(game), game.advice?.type === "lesson" ? game.advice.tiles : []);
    if (moved.length && !isFirst) {
      feedback.slide();
      announce(
        text.slid(
          moved.map(({ tile }) => tile),
          ...placeOf(game.board.tiles.indexOf(0)),
        ),
      );
    }
    const refused = serialChanged(view.serial) && tiles.get(game.refused ?? 0)?.firstElementChild;
    if (refused) shake(/** @type {HTMLElement} */ (refused));
  }
  return { node, board, draw };
}
