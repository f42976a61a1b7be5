/** A row or rows of tubes that show a board, and animate a pour between two boards. */
/** @import { Board } from "../rust.js" */
/** @import { Pouring } from "./pour.js" */
/** @import { TubeView } from "./tube.js" */
import { element, update } from "../dom.js";
import { isStill } from "../motion.js";
import { pouring } from "./pour.js";
import { AT_REST, bodiesOf, shapeFor, tubeView } from "./tube.js";

/** @typedef {Extract<Board, { game: "water" }>} WaterBoard */
/** @typedef {{ from: number, to: number, amount: number, colour: number | null }} Transfer */

/** @param {"button" | "span"} [tag] what each tube is */
export function waterBoard(tag = "span") {
  const board = element("span", { class: "tubes" });
  const node = element("span", { class: "stage" }, board);
  /** @type {TubeView[]} */
  const tubes = [];
  /** @type {WaterBoard} */
  let shown = { game: "water", capacity: 0, tubes: [] };
  /** @type {Pouring[]} */
  let pours = [];
  let [symbols, frame, aspect, givenColumns] = [false, 0, 1.6, 0];

  new ResizeObserver(([{ contentRect }]) => {
    aspect = contentRect.width / contentRect.height || aspect;
    arrange();
  }).observe(node);

  /** Picks the number of rows that gives the largest tubes, favouring fewer. CSS does the rest. */
  function arrange() {
    const { layer, height } = shapeFor(shown.capacity);
    const size = (/** @type {number} */ rows) =>
      Math.min(aspect / Math.ceil(tubes.length / rows) / 1.5, 1 / rows / (height + 0.95)) * 0.88 ** rows;
    const columns =
      Math.min(givenColumns, tubes.length) ||
      Math.ceil(tubes.length / [1, 2, 3, 4].reduce((best, rows) => (size(rows) > size(best) ? rows : best)));
    update(board, {
      "--columns": columns,
      "--rows": Math.ceil(tubes.length / columns),
      "--layer": layer,
      "--height": height,
    });
  }

  /** Draws a tube as the board has it, less what is still on its way in and plus what has yet to leave. @param {number} index */
  function paint(index) {
    const { layers, complete } = shown.tubes[index];
    const bodies = bodiesOf(layers);
    const leaving = pours.find((pour) => pour.from === index);
    const awaited = pours.reduce((sum, pour) => sum + (pour.to === index ? pour.left : 0), 0);
    const top = bodies.at(-1);
    if (top) top.amount -= awaited;
    if (top && top.amount < 0.001) bodies.pop();
    if (leaving && leaving.left > 0) {
      if (top && top.colour === leaving.colour) top.amount += leaving.left;
      else bodies.push({ colour: leaving.colour, amount: leaving.left });
    }
    tubes[index].fill(bodies);
    tubes[index].node.classList.toggle("pouring", Boolean(leaving));
    tubes[index].decorate(layers.slice(0, Math.round(layers.length - awaited)), complete && !awaited, symbols);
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
      if (left === 0 && tubes[to].node.classList.contains("corked")) tubes[to].celebrate(colour);
    }
    frame = pours.length ? requestAnimationFrame(animate) : 0;
  }

  /**
   * Returns the pour that led to this board, if one did.
   * @param {WaterBoard} next
   * @param {{ symbols?: boolean, speed?: number, columns?: number | null }} [options]
   */
  function show(next, options = {}) {
    const transfer = difference(shown, next);
    const changed =
      next.tubes.length !== tubes.length ||
      next.tubes.some((tube, index) => tube.layers.join() !== shown.tubes[index].layers.join());
    const start = transfer ? tubes[transfer.from].pose : AT_REST;
    // A new move overtakes any pour that it would contradict. Pours of one colour into one tube overlap.
    if (transfer) {
      const { from, to, colour } = transfer;
      endPours(
        (pour) =>
          pour.from === from ||
          pour.from === to ||
          (pour.left > 0 && (pour.to === from || (pour.to === to && pour.colour !== colour))),
      );
    } else if (changed) endPours(() => true);
    [shown, symbols] = [next, options.symbols ?? false];
    if (tubes.length !== next.tubes.length || givenColumns !== (options.columns ?? 0)) {
      givenColumns = options.columns ?? 0;
      tubes.splice(next.tubes.length).forEach((tube) => tube.node.remove());
      while (tubes.length < next.tubes.length) tubes.push(tubeView(tag, shapeFor(next.capacity)));
      board.append(...tubes.filter((tube) => !tube.node.parentNode).map((tube) => tube.node));
      arrange();
    }
    if (transfer && !isStill() && board.isConnected) {
      const remaining = next.tubes[transfer.from].layers.length;
      pours.push(
        pouring(transfer, {
          board,
          tubes,
          shape: shapeFor(next.capacity),
          start,
          remaining,
          speed: options.speed ?? 1,
        }),
      );
      frame ||= requestAnimationFrame(animate);
    } else if (transfer) tubes[transfer.from].place(AT_REST);
    tubes.forEach((_, index) => paint(index));
    return transfer;
  }

  /** Takes a tube out of any pour, so that it can be dragged. @param {number} index */
  function release(index) {
    endPours((pour) => pour.from === index || pour.to === index);
    tubes.forEach((_, other) => paint(other));
  }

  /** @param {import("../rust.js").Move | null} move */
  function point(move) {
    const pour = typeof move === "object" ? move : null;

    tubes.forEach(({ node }, index) =>
      update(node, { "data-hint": index === pour?.from ? "from" : index === pour?.to && "to" }),
    );
  }

  return { node, board, tubes, show, release, point };
}

/** @type {(before: WaterBoard, after: WaterBoard) => Transfer | null} */
function difference(before, after) {
  if (before.tubes.length !== after.tubes.length) return null;
  const gains = after.tubes.map((tube, index) => tube.layers.length - before.tubes[index].layers.length);
  if (gains.filter(Boolean).length !== 2) return null;
  const [from, to] = [gains.findIndex((gain) => gain < 0), gains.findIndex((gain) => gain > 0)];
  if (from < 0 || gains[from] + gains[to] !== 0) return null;
  const added = new Set(after.tubes[to].layers.slice(-gains[to]));
  return added.size === 1 ? { from, to, amount: gains[to], colour: [...added][0] } : null;
}
