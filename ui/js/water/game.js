/** The water board in play: taps and drags in, views out. */
/** @import { LiveBoard } from "../play.js" */
/** @import { Drag } from "../press.js" */
import { announce } from "../announce.js";
import { act } from "../backend.js";
import { pointedMove } from "../coach-line.js";
import { changeWatcher, update } from "../dom.js";
import { isStill, shake } from "../motion.js";
import { playbackSpeed } from "../player.js";
import { listenToPresses } from "../press.js";
import { text } from "../text.js";
import { waterBoard } from "./board.js";
import { colourName } from "./colours.js";
import { AT_REST } from "./tube.js";

/** @returns {LiveBoard} */
export function waterGame() {
  const { node, board, tubes, show, release, point } = waterBoard("button");
  const indexOf = (/** @type {Element | null | undefined} */ piece) => tubes.findIndex((tube) => tube.node === piece);
  const tap = (/** @type {number} */ tube) => act({ type: "tap_tube", tube });
  const serialChanged = changeWatcher();
  update(board, { role: "group", "aria-label": text.games.water });

  /** @param {number} index */
  function putBack(index) {
    const tube = tubes[index];
    const { transform } = tube.vessel.style;
    tube.place(AT_REST);
    if (!isStill() && transform)
      tube.vessel.animate({ transform: [transform, "none"] }, { duration: 160, easing: "ease-out" });
  }

  /** @type {(piece: HTMLElement) => Drag | null} */
  function startDrag(piece) {
    const from = indexOf(piece);
    if (!piece.dataset.layers) return null;
    release(from);
    return {
      move: (x, y) => tubes[from]?.place({ x, y, angle: 0 }),
      async end(event) {
        if (!tubes[from]) return;
        const to = event ? indexOf(document.elementFromPoint(event.clientX, event.clientY)?.closest(".tube")) : -1;
        const dropped = tubes[from].pose;
        // A finger that only wobbled meant to tap.
        if (to >= 0) await (to === from ? tap(from) : act({ type: "pour", pour: { from, to } }));
        if (tubes[from]?.pose === dropped && !piece.classList.contains("pouring")) putBack(from);
      },
    };
  }
  listenToPresses(board, ".tube", (piece) => tap(indexOf(piece)), startDrag);

  /** @type {LiveBoard["draw"]} */
  function draw(game, view) {
    if (game.board.game !== "water") return;
    const transfer = show(game.board, { symbols: view.settings.symbols, speed: Math.max(1, playbackSpeed(view)) });
    game.board.tubes.forEach(({ layers }, index) => {
      update(tubes[index].node, {
        "data-tube": index + 1,
        "data-layers": layers.map((colour) => colour ?? "?").join(),
        "aria-label": text.tube(index + 1, layers.map(colourName).reverse()),
        "aria-pressed": String(index === game.selected),
      });
    });
    point(pointedMove(game));
    if (transfer)
      announce(text.poured(transfer.amount, colourName(transfer.colour), transfer.from + 1, transfer.to + 1));
    if (serialChanged(view.serial) && game.refused !== null && tubes[game.refused]) shake(tubes[game.refused].vessel);
  }
  return { node, board, draw };
}
