/** The water board in play: taps and drags in, views out. */
/** @import { LiveBoard } from "../play.js" */
/** @import { Drag } from "../press.js" */
/** @import { Transfer, WaterBoard } from "./board.js" */
import { announce } from "../announce.js";
import { act } from "../backend.js";
import { pointedMove } from "../coach-line.js";
import { changeWatcher, update } from "../dom.js";
import { isStill, shake } from "../motion.js";
import { playbackSpeed } from "../player.js";
import { listenToPresses } from "../press.js";
import { feedback } from "../sound.js";
import { text } from "../text.js";
import { waterBoard } from "./board.js";
import { colourName } from "./colours.js";
import { TRAVEL_MS, flowMs } from "./pour.js";
import { AT_REST } from "./tube.js";

/** @returns {LiveBoard} */
export function waterGame() {
  const { node, board, tubes, show, release, point } = waterBoard("button");
  const indexOf = (/** @type {Element | null | undefined} */ piece) => tubes.findIndex((tube) => tube.node === piece);
  const tap = (/** @type {number} */ tube) => act({ type: "tap_tube", tube });
  const [serialChanged, selectionChanged] = [changeWatcher(), changeWatcher()];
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
    const speed = Math.max(1, playbackSpeed(view));
    const transfer = show(game.board, { symbols: view.settings.symbols, speed, columns: game.columns });
    game.board.tubes.forEach(({ layers }, index) => {
      update(tubes[index].node, {
        "data-tube": index + 1,
        "data-layers": layers.map((colour) => colour ?? "?").join(),
        "aria-label": text.tube(index + 1, layers.map(colourName).reverse()),
        "aria-pressed": String(index === game.selected),
      });
    });
    point(pointedMove(game));
    if (transfer) report(transfer, game.board, speed);
    if (selectionChanged(game.selected) && game.selected !== null) feedback.pickUp();
    if (serialChanged(view.serial) && game.refused !== null && tubes[game.refused]) {
      shake(tubes[game.refused].vessel);
      feedback.refuse();
    }
  }
  return { node, board, draw };
}

/** A pour, for the ears. @type {(transfer: Transfer, board: WaterBoard, speed: number) => void} */
function report({ from, to, amount, colour }, { tubes, capacity }, speed) {
  const { layers, complete } = tubes[to];
  const [at, seconds] = (isStill() ? [0, 120] : [TRAVEL_MS, flowMs(amount)]).map((ms) => ms / speed / 1000);
  feedback.pour({
    at,
    seconds,
    from: (layers.length - amount) / capacity,
    to: layers.length / capacity,
    completes: complete,
  });
  announce(text.poured(amount, colourName(colour), from + 1, to + 1));
}
