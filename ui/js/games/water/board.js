/** A row or rows of tubes that show a board, and animate a pour between two boards. */
/** @import { Paint, WaterBoard } from "../../rust.js" */
/** @import { Pouring, Scene, Transfer } from "./pour.js" */
/** @import { TubeView } from "./tube.js" */
import { changeWatcher, element, update } from "../../core/dom.js";
import { isStill } from "../../core/motion.js";
import { clamp, upTo } from "../../core/numbers.js";
import { ball } from "./ball.js";
import { colourFill, colourOutline } from "./colours.js";
import { LANDING_MS, hopping } from "./hop.js";
import { TRAVEL_MS, flowMs, pouring } from "./pour.js";
import { AT_REST, bodiesOf, shapeFor, tubeView } from "./tube.js";

/**
 * @typedef {object} Look
 * @property {boolean} [symbols]
 * @property {Paint[]} [paints]
 * @property {number} [speed]
 * @property {number | null} [columns]
 * @property {number[]} [rows] the tubes in each, in place of `columns`
 * @property {number} [spares]
 * @property {number} [headroom] further room over each row, in tube widths
 */

/** As in board.css: the room that a tube takes across, and beyond its contents, with a usual neck. */
const PITCH = 1.44;
const CLEARANCE = 1.95;
/** Liquid is drawn this much shorter or taller than usual, if the board then fills its stage better. */
const STRETCH = { least: 0.9, most: 1.4 };
const ROW_COUNTS = [1, 2, 3, 4];
/** Another row must make the tubes this much larger to be worth it. */
const ROW_PENALTY = 0.9;
/** The stage's shape until it has been measured. */
const USUAL_ASPECT = 1.6;
/** A body thinner than this many layers is only a rounding error. */
const THINNEST_BODY = 0.001;

/** @param {"button" | "span"} [tag] what each tube is */
export function waterBoard(tag = "span") {
  const shelves = element("span");
  const board = element("span", { class: "tubes" }, shelves);
  const node = element("span", { class: "stage" }, board);
  /** @type {TubeView[]} */
  const tubes = [];
  /** @type {WaterBoard} */
  let shown = { capacity: 0, tubes: [] };
  /** @type {Pouring[]} */
  let pours = [];
  /** @type {Look} */
  let look = {};
  let frame = 0;
  let aspect = USUAL_ASPECT;
  let stretch = 1;
  const windowChanged = changeWatcher();
  const layoutChanged = changeWatcher();
  const boardChanged = changeWatcher();
  const hasBalls = () => shown.tubes.some((tube) => tube.balls);

  new ResizeObserver(([{ contentRect }]) => {
    // A longer hint or a banner takes a little height, which is no reason to move tubes between rows.
    if (!windowChanged([innerWidth, innerHeight, contentRect.width])) return;
    aspect = contentRect.width / contentRect.height || aspect;
    arrange();
    reshape();
    tubes.forEach((_, index) => paint(index));
  }).observe(node);

  /** Sets the counts, and CSS does the rest. Tubes added in play join the last row, so that no tube changes rows. */
  function arrange() {
    const largest = { capacity: shown.capacity, balls: hasBalls() };
    const usualDepth = shapeFor(largest, shown.capacity, 1).depth;
    const headroom = look.headroom ?? 0;
    const dealt = tubes.length - (look.spares ?? 0);
    const columns = Math.min(look.columns ?? 0, dealt) || bestColumns(dealt, usualDepth + headroom, aspect);
    const even = upTo(Math.ceil(dealt / columns)).map(() => columns);
    const planned = look.rows?.length ? look.rows : even;
    const rows = fitRows(planned, tubes.length);
    const roomForDepth = (Math.max(...planned) * PITCH) / aspect / rows.length - CLEARANCE - headroom;
    stretch = clamp(roomForDepth / usualDepth, STRETCH.least, STRETCH.most);
    const { layer, depth } = shapeFor(largest, shown.capacity, stretch);
    const widest = Math.max(...rows);
    update(board, {
      "--columns": widest,
      "--rows": rows.length,
      "--layer": layer,
      "--depth": depth,
      "--headroom": headroom,
      "data-balls": largest.balls,
    });
    shelves.replaceChildren(...rows.map((_, row) => element("span", { class: "shelf", "--index": row })));
    const places = rows.flatMap((count, row) => upTo(count).map((column) => ({ count, row, column })));
    tubes.forEach(({ node }, index) => {
      const { count, row, column } = places[index];
      const indent = row < rows.length - 1 ? (widest - count) / 2 : 0;
      update(node, {
        "--across": column / widest,
        "--before": column === 0 ? indent : 0,
        "--after": column === count - 1 ? indent : 0,
      });
    });
  }

  /** @param {number | null} colour */
  const fillOf = (colour) => colourFill(colour, look.paints ?? []);

  /** Draws a tube as the board has it, less what is still on its way in and plus what has yet to leave. @param {number} index */
  function paint(index) {
    const { layers, complete, balls } = shown.tubes[index];
    const bodies = balls ? [] : bodiesOf(layers);
    const leaving = !balls && pours.find((pour) => pour.from === index);
    const awaited = pours.reduce((sum, pour) => sum + (pour.to === index ? pour.left : 0), 0);
    const top = bodies.at(-1);
    if (top) top.amount -= awaited;
    if (top && top.amount < THINNEST_BODY) bodies.pop();
    if (leaving && leaving.left > 0) {
      if (top && top.colour === leaving.colour) top.amount += leaving.left;
      else bodies.push({ colour: leaving.colour, amount: leaving.left });
    }
    const tube = tubes[index];
    const landed = layers.slice(0, Math.round(layers.length - awaited));
    const { paints = [], symbols = false } = look;
    tube.fill(
      bodies.map(({ colour, amount }) => ({ fill: fillOf(colour), outline: colourOutline(colour, paints), amount })),
    );
    tube.node.classList.toggle("pouring", Boolean(leaving));
    tube.node.classList.toggle("filling", awaited > 0);
    tube.decorate(landed, complete && !awaited, symbols, paints);
  }

  /** @param {(pour: Pouring) => boolean} isOver */
  function endPours(isOver) {
    const ended = pours.filter(isOver);
    pours = pours.filter((pour) => !ended.includes(pour));
    ended.forEach((pour) => pour.end());
  }

  function animate() {
    const involved = pours.flatMap((pour) => [pour.from, pour.to]);
    const filling = pours.filter((pour) => pour.left > 0);
    endPours((pour) => !pour.advance(performance.now()));
    involved.forEach(paint);
    for (const { to, left, colour } of filling) {
      if (left > 0) continue;
      tubes[to].wobble();
      if (tubes[to].node.classList.contains("corked")) tubes[to].celebrate(fillOf(colour));
    }
    frame = pours.length ? requestAnimationFrame(animate) : 0;
  }

  function matchTubes() {
    for (const tube of tubes.splice(shown.tubes.length)) tube.node.remove();
    for (const tube of shown.tubes.slice(tubes.length)) {
      const added = tubeView(tag, shapeFor(tube, shown.capacity, stretch));
      tubes.push(added);
      board.append(added.node);
    }
  }

  function reshape() {
    tubes.forEach((tube, index) => tube.reshape(shapeFor(shown.tubes[index], shown.capacity, stretch)));
  }

  /** @type {(transfer: Transfer, hand: Pick<Scene, "start" | "isLifted">, unlocked: number[]) => void} */
  function startPour(transfer, hand, unlocked) {
    if (isStill() || !board.isConnected) return tubes[transfer.from].place(AT_REST);
    const { speed = 1, symbols = false, paints = [] } = look;
    const scene = { board, tubes, shown: shown.tubes, speed, ...hand };
    if (hasBalls()) pours.push(hopping(transfer, scene, ball(transfer.colour, symbols, paints)));
    else pours.push(pouring(transfer, scene, fillOf(transfer.colour)));
    for (const index of unlocked) tubes[index].unlock(arrivalMs(transfer, hasBalls()) / speed);
    frame ||= requestAnimationFrame(animate);
  }

  /** How the player holds a tube. @param {TubeView} tube */
  const handOn = ({ node, pose }) => ({
    start: pose,
    isLifted: pose !== AT_REST || node.getAttribute("aria-pressed") === "true",
  });

  /**
   * Returns the pour that led to this board, if one did, and the tubes that it unlocked.
   * @param {WaterBoard} next
   * @param {Look} [nextLook]
   */
  function show(next, nextLook = {}) {
    if (!boardChanged([next, nextLook])) return { transfer: null, unlocked: [] };
    const transfer = difference(shown, next);
    const hand = transfer && handOn(tubes[transfer.from]);
    const unlocked = transfer ? openedLocks(shown, next) : [];
    if (transfer) endPours((pour) => (hasBalls() ? pour.to === transfer.from : overtakes(transfer, pour)));
    else if (!sameLayers(shown, next)) endPours(() => true);
    shown = next;
    look = nextLook;
    matchTubes();
    if (layoutChanged([tubes.length, look.columns, look.rows, shown.capacity, hasBalls()])) arrange();
    reshape();
    if (transfer && hand) startPour(transfer, hand, unlocked);
    tubes.forEach((tube, index) => {
      tube.fit(shown.tubes[index].special, look.paints ?? []);
      paint(index);
    });
    return { transfer, unlocked };
  }

  /** Takes a tube out of any pour, so that it can be dragged. @param {number} index */
  function release(index) {
    endPours((pour) => pour.from === index || pour.to === index);
    tubes.forEach((_, other) => paint(other));
  }

  /** Ends the hops into a tube, so that its top ball is there to be lifted. @param {number} index */
  function land(index) {
    if (!hasBalls()) return;
    endPours((pour) => pour.to === index);
    paint(index);
  }

  return { node, board, tubes, show, release, land };
}

/** When all of a move has reached its tube. @type {(transfer: Transfer, balls: boolean) => number} */
export const arrivalMs = ({ amount }, balls) => (balls ? LANDING_MS : TRAVEL_MS + flowMs(amount));

/** @type {(before: WaterBoard, after: WaterBoard) => number[]} */
const openedLocks = (before, after) =>
  [...after.tubes.keys()].filter((tube) => before.tubes[tube].special?.type === "locked" && !after.tubes[tube].special);

/** The columns that give the largest tubes, favouring fewer rows. @type {(count: number, depth: number, aspect: number) => number} */
function bestColumns(count, depth, aspect) {
  /** @param {number} rows */
  function merit(rows) {
    const byWidth = aspect / Math.ceil(count / rows) / PITCH;
    const byHeight = 1 / rows / (depth * STRETCH.least + CLEARANCE);
    return Math.min(byWidth, byHeight) * ROW_PENALTY ** rows;
  }
  const bestRows = ROW_COUNTS.reduce((best, rows) => (merit(rows) > merit(best) ? rows : best));
  return Math.ceil(count / bestRows);
}

/** Cuts the rows to so many tubes. Any that are left over join the last. @type {(rows: number[], tubes: number) => number[]} */
function fitRows([first, ...others], tubes) {
  return others.length === 0 || tubes <= first ? [tubes] : [first, ...fitRows(others, tubes - first)];
}

/** A new move ends any pour that it would contradict. Pours of one colour into one tube overlap. @type {(move: Transfer, pour: Pouring) => boolean} */
function overtakes({ from, to, colour }, pour) {
  const needsItsTube = pour.from === from || pour.from === to;
  const drainsItsTarget = pour.to === from;
  const coversIt = pour.to === to && pour.colour !== colour;
  return needsItsTube || (pour.left > 0 && (drainsItsTarget || coversIt));
}

/** @type {(one: WaterBoard, other: WaterBoard) => boolean} */
const sameLayers = (one, other) =>
  one.tubes.length === other.tubes.length &&
  one.tubes.every((tube, index) => tube.layers.join() === other.tubes[index].layers.join());

/** A tube's `data-layers`. @param {(number | null)[]} layers */
export const layersAttribute = (layers) => layers.map((colour) => colour ?? "?").join();

/** @type {(before: WaterBoard, after: WaterBoard) => Transfer | null} */
function difference(before, after) {
  if (before.tubes.length !== after.tubes.length) return null;
  const gains = after.tubes.map((tube, index) => tube.layers.length - before.tubes[index].layers.length);
  if (gains.filter(Boolean).length !== 2) return null;
  const from = gains.findIndex((gain) => gain < 0);
  const to = gains.findIndex((gain) => gain > 0);
  if (from < 0 || gains[from] + gains[to] !== 0) return null;
  if (after.tubes[to].balls && gains[to] > 1) return null;
  const added = new Set(after.tubes[to].layers.slice(-gains[to]));
  return added.size === 1 ? { from, to, amount: gains[to], colour: [...added][0] } : null;
}
