/** A tray of tiles that shows a board. CSS slides each tile to its cell. */
/** @import { Move, SlideBoard, View } from "../../rust.js" */
import { changeWatcher, element, update } from "../../core/dom.js";
import { homeOf, tintOf } from "./goal.js";
import { placeOf } from "./grid.js";
import { numeral } from "./numeral.js";
import { pictureAddress } from "./pictures.js";

/** @param {"button" | "span"} [tag] what each tile is */
export function slideBoard(tag = "span") {
  const board = element("span", { class: "tray" });
  const node = element("span", { class: "stage tray-stage" }, board);
  /** @type {Map<number, HTMLElement>} */
  const tiles = new Map();
  const colouringChanged = changeWatcher();
  const pictureChanged = changeWatcher();
  /** @type {SlideBoard} */
  let shown = { size: [0, 0], tiles: [], goal: null, goal_name: "usual", lanes: [] };

  /**
   * Returns the tiles that moved.
   * @param {SlideBoard} next
   * @param {View} view
   */
  function show(next, { settings, look }) {
    const { colouring, picture_numbers: numbered } = settings;
    const [columns, rows] = next.size;
    for (let tile = tiles.size + 1; tile < next.tiles.length; tile++) {
      const piece = element(
        tag,
        { class: "tile", tabindex: tag === "button" && -1 },
        element("span", { class: "face" }, ...numeral(tile)),
      );
      board.append(piece);
      tiles.set(tile, piece);
    }
    if (colouringChanged([colouring, next.goal])) {
      update(board, { "--columns": columns, "--rows": rows });
      for (const [tile, piece] of tiles) {
        const { x, y } = homeOf(tile, next);
        update(piece, { "--tint": tintOf(tile, next, colouring), "--home-x": x, "--home-y": y });
      }
    }
    pictureAddress(look.picture).then((address) => {
      if (!pictureChanged([address, numbered])) return;
      board.classList.toggle("pictured", address !== null);
      board.classList.toggle("unnumbered", address !== null && !numbered);
      update(board, { "--picture": address && `url("${address}")` });
    });
    const moved = next.tiles.flatMap((tile, cell) => {
      const piece = tiles.get(tile);
      if (!piece || shown.tiles[cell] === tile) return [];
      const { x, y } = placeOf(cell, columns);
      update(piece, { "--x": x, "--y": y });
      return [{ tile, cell, piece }];
    });
    shown = next;
    return moved;
  }

  /** The way that a tile can go, and the tiles that go with it. @param {number} tile */
  function laneOf(tile) {
    const [direction, lane] = shown.lanes.find(([, lane]) => lane.includes(tile)) ?? [];
    return direction && lane && { direction, tiles: lane.slice(0, lane.indexOf(tile) + 1) };
  }

  /** @type {(move: Move | null, goals?: number[]) => void} */
  function point(move, goals = []) {
    for (const [tile, piece] of tiles) {
      update(piece, { "data-hint": tile === move && laneOf(tile)?.direction, "data-goal": goals.includes(tile) });
    }
  }

  /** @param {Move | null} [move] */
  function markMistake(move) {
    for (const [tile, piece] of tiles) update(piece, { "data-mistake": tile === move });
  }

  return { node, board, tiles, show, laneOf, point, markMistake };
}
