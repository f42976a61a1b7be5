/** The water board in play: taps and drags in, views out. */
/** @import { Drag } from "../../core/press.js" */
/** @import { Cue } from "../../core/sound.js" */
/** @import { GameView, WaterBoard } from "../../rust.js" */
/** @import { LiveBoard } from "../game.js" */
/** @import { Transfer } from "./pour.js" */
import { announce } from "../../core/announce.js";
import { act } from "../../core/backend.js";
import { changeWatcher, update } from "../../core/dom.js";
import { sentences, t } from "../../core/i18n.js";
import { isStill, playbackSpeed, shake } from "../../core/motion.js";
import { listenToPresses } from "../../core/press.js";
import { playCue } from "../../core/sound.js";
import { MS_PER_SECOND } from "../../core/time.js";
import { arrivalMs, layersAttribute, waterBoard } from "./board.js";
import { colourName, colourWord, paintsOf } from "./colours.js";
import { cuesOf } from "./cues.js";
import { matchMarker } from "./matches.js";
import { pointerOn } from "./pointing.js";
import { TRAVEL_MS, flowMs } from "./pour.js";
import { contextOf, tubeName } from "./rules.js";
import { PICK_UP_CUE, REFUSAL_CUE, hopCue, pourCue, unlockCue } from "./sounds.js";
import { AT_REST } from "./tube.js";

/** How many times faster than usual a pour is. */
const POUR_SPEEDS = { slow: 0.6, normal: 1, fast: 2 };
const PUT_BACK = { duration: 160, easing: "ease-out" };
/** How long a pour sounds when nothing moves. */
const STILL_POUR_MS = 120;
/** These tubes are drawn as fastened down, so a drag does not carry them. */
const FASTENED = '[data-special="locked"], [data-special="fixed"], [data-special="covered"]';

/** @returns {LiveBoard} */
export function liveBoard() {
  const { node, board, tubes, show, release, land } = waterBoard("button");
  const point = pointerOn(board, tubes);
  const markMatches = matchMarker(tubes);
  const tap = (/** @type {number} */ tube) => act({ type: "tap_tube", tube });
  const serialChanged = changeWatcher();
  const selectionChanged = changeWatcher();
  update(board, { role: "group", "aria-label": t("water.name") });

  /** @param {number} index */
  function putBack(index) {
    const tube = tubes[index];
    const carried = tube.carried();
    const { transform } = carried.style;
    tube.place(AT_REST);
    if (!isStill() && transform) carried.animate({ transform: [transform, "none"] }, PUT_BACK);
  }

  /** The slot that a point lies in, wherever its tube is just then. @param {MouseEvent} point */
  function placeAt({ clientX: x, clientY: y }) {
    return tubes.findIndex((tube) => {
      const { left, right, top, bottom } = tube.node.getBoundingClientRect();
      return x >= left && x < right && y >= top && y < bottom;
    });
  }

  /** @param {Element} target */
  function activate(target) {
    const index = tubes.findIndex((tube) => tube.node.contains(target));
    if (index >= 0) return tap(index);
  }

  /** @type {(from: number) => Drag | null} */
  function startDrag(from) {
    const piece = tubes[from]?.node;
    if (!piece?.dataset.layers) return null;
    release(from);
    return {
      move(x, y) {
        if (!piece.matches(FASTENED)) tubes[from]?.place({ x, y, angle: 0 });
      },
      async end(event) {
        if (!tubes[from]) return;
        const to = event ? placeAt(event) : -1;
        const dropped = tubes[from].pose;
        // A finger that only wobbled meant to tap.
        if (to >= 0) await (to === from ? tap(from) : act({ type: "pour", pour: { from, to } }));
        if (tubes[from]?.pose === dropped && !piece.classList.contains("pouring")) putBack(from);
      },
    };
  }
  listenToPresses(board, { placeAt, tap, startDrag, activate });

  /** What each tube was when it was last put into words, which is too slow to do for all at every tap. */
  const described = new WeakMap();

  /** @type {(index: number, all: WaterBoard["tubes"], paints: GameView["paints"]) => void} */
  function describe(index, all, paints) {
    const { node } = tubes[index];
    const state = JSON.stringify([all[index], all.length]);
    if (described.get(node) === state) return;
    described.set(node, state);
    const { layers } = all[index];
    const tube = tubeName(index, all, paints);
    const colours = layers.map((colour) => colourName(colour, paints)).reverse();
    update(node, {
      "data-tube": index + 1,
      "data-layers": layersAttribute(layers),
      "aria-label": t(layers.length ? "water.tube.contents" : "water.tube.empty", { tube, colours }),
    });
  }

  /** @type {LiveBoard["draw"]} */
  function draw(game, view) {
    if (game.board.game !== "water") return;
    const { settings } = view;
    const { columns, spares } = game;
    const paints = paintsOf(view);
    // A pour must be over before Solve makes the next.
    const speed = game.solving ? Math.max(1, playbackSpeed(view)) : POUR_SPEEDS[settings.pour_speed];
    const { transfer, unlocked } = show(game.board, { symbols: settings.symbols, paints, speed, columns, spares });
    game.board.tubes.forEach((_, index, all) => {
      describe(index, all, paints);
      update(tubes[index].node, { "aria-pressed": String(index === game.selected) });
    });
    point(cuesOf(game));
    markMatches(game.board, game.selected);
    update(board, { "data-numbered": game.blunder !== null || game.quiz !== null });
    if (transfer) {
      const { from, to, amount, colour } = transfer;
      playCue(cueFor(transfer, game.board, speed), settings);
      if (unlocked.length) playCue(unlockCue(arrivalSeconds(transfer, game.board, speed)), settings);
      const poured = t("water.poured", {
        count: amount,
        colour: colourWord(colour, paints),
        from: from + 1,
        to: to + 1,
        context: contextOf(view),
      });
      announce(sentences([poured, ...unlocked.map((tube) => t("water.unlocked", { tube: tube + 1 }))]));
    }
    if (selectionChanged(game.selected) && game.selected !== null) {
      land(game.selected);
      playCue(PICK_UP_CUE, settings);
    }
    if (serialChanged(view.serial) && game.refused !== null && tubes[game.refused]) {
      shake(tubes[game.refused].vessel);
      playCue(REFUSAL_CUE, settings);
    }
  }
  return { node, board, draw };
}

/** @type {(transfer: Transfer, board: WaterBoard, speed: number) => number} */
function arrivalSeconds(transfer, { tubes }, speed) {
  return isStill() ? 0 : arrivalMs(transfer, tubes[transfer.to].balls) / speed / MS_PER_SECOND;
}

/** The sound of a pour, in time with its stream. @type {(transfer: Transfer, board: WaterBoard, speed: number) => Cue} */
function cueFor(transfer, board, speed) {
  const { to, amount } = transfer;
  const { layers, complete, capacity, balls } = board.tubes[to];
  if (balls) return hopCue(arrivalSeconds(transfer, board, speed), layers.length / capacity, complete);
  const delayMs = isStill() ? 0 : TRAVEL_MS;
  const lengthMs = isStill() ? STILL_POUR_MS : flowMs(amount);
  return pourCue({
    at: delayMs / speed / MS_PER_SECOND,
    seconds: lengthMs / speed / MS_PER_SECOND,
    from: (layers.length - amount) / capacity,
    to: layers.length / capacity,
    completes: complete,
  });
}
