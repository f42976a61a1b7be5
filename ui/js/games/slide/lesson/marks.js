/** What a lesson draws on the tray: rings on the tiles in hand, where each is going, and ticks on those that are home. */
/** @import { Attributes } from "../../../core/dom.js" */
/** @import { Cue } from "../../../core/sound.js" */
/** @import { Lesson, Remark, Settings, SlideBoard, Task } from "../../../rust.js" */
import { changeWatcher, element, setChildren, update } from "../../../core/dom.js";
import { playCue } from "../../../core/sound.js";
import { placeOf } from "../grid.js";

/** How far along each move the dots of a trail lie. They keep clear of the numbers. */
const DOTS = [0.36, 0.5, 0.64];
const NOTE = { seconds: 0.3, volume: 0.07 };
const SECONDS_BETWEEN_NOTES = 0.1;

/** @type {(pitches: number[], vibration: number[]) => Cue} */
function chime(pitches, vibration) {
  const tones = pitches.map((from, index) => ({ ...NOTE, from, at: (index + 1) * SECONDS_BETWEEN_NOTES }));
  return { tones, vibration };
}

/** @type {Partial<Record<Remark, Cue>>} */
const PRAISE = { settled: chime([659, 784], [15]), milestone: chime([523, 659, 784, 1047], [20, 70, 20]) };

/** The two of a pair have a colour each. @type {(tile: number, task: Task) => string | null} */
export function ringOf(tile, { pieces, minded }) {
  if (!minded.includes(tile)) return null;
  return pieces.length === 2 && tile === pieces[1] ? "second" : "first";
}

/** @param {Map<number, HTMLElement>} tiles */
export function lessonMarks(tiles) {
  const node = element("span", { class: "lesson-marks" });
  const lessonChanged = changeWatcher();
  const praiseChanged = changeWatcher();

  /** @type {(lesson: Lesson | null, board: SlideBoard, settings: Settings) => void} */
  function draw(lesson, board, settings) {
    if (!lessonChanged(lesson)) return;
    const task = lesson?.task;
    const mood = lesson?.remark === "milestone" ? "cheering" : true;
    for (const [tile, piece] of tiles) {
      update(piece, { "data-ring": task && ringOf(tile, task), "data-settled": task?.settled.includes(tile) && mood });
    }
    setChildren(node, ...(task ? marksFor(task, board) : []));
    const praise = lesson?.remark && PRAISE[lesson.remark];
    if (praiseChanged([lesson?.remark, task?.settled]) && praise) playCue(praise, settings);
  }
  return { node, draw };
}

/** @type {(place: { x: number, y: number }, attributes: Attributes) => HTMLElement} */
const markAt = ({ x, y }, attributes) => element("span", { "--x": x, "--y": y, ...attributes });

/** @type {(task: Task, board: SlideBoard) => HTMLElement[]} */
function marksFor(task, board) {
  const [columns] = board.size;
  if (task.aim === "circle") return [roundArrow(task, board)];
  const marks = task.routes.flatMap(([tile, cells]) => route(cells, columns, ringOf(tile, task)));
  if (task.vacate !== null) marks.push(markAt(placeOf(task.vacate, columns), { "data-vacate": task.vacate }));
  return marks;
}

/** A trail of dots that ends in a star. @type {(cells: number[], columns: number, ring: string | null) => HTMLElement[]} */
function route(cells, columns, ring) {
  const places = cells.map((cell) => placeOf(cell, columns));
  const dots = places.slice(1).flatMap((to, index) => {
    const from = places[index];
    return DOTS.map((share) => ({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }));
  });
  const end = cells[cells.length - 1];
  const star = markAt(placeOf(end, columns), { "data-star": end, "data-ring": ring });
  return [...dots.map((dot) => markAt(dot, { class: "trail", "data-ring": ring })), star];
}

/** It stands in the middle of the last three tiles and the gap. @type {(task: Task, board: SlideBoard) => HTMLElement} */
function roundArrow({ pieces, cue }, { tiles, size: [columns] }) {
  const corner = Math.min(...[0, ...pieces].map((tile) => tiles.indexOf(tile)));
  const { x, y } = placeOf(corner, columns);
  return markAt({ x: x + 0.5, y: y + 0.5 }, { "data-round": cue });
}
