/** @import { Notice, Quantity, Refusal } from "../rust.js" */

/** @typedef {{ [P in Refusal | Notice as P["code"]]: (values: P) => string }} Problems */

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {Record<Quantity, string>} */
const QUANTITIES = {
  capacity: "The capacity",
  tubes: "The number of tubes",
  spare: "The number of spare tubes",
  colours: "The number of colours",
  width: "The width",
  height: "The height",
};

export const en = {
  title: "Tubes and Tiles",
  tagline: "Two classic puzzles. No adverts, no hurry.",
  games: { water: "Water Sort", slide: "Sliding Puzzle" },
  /** @param {string} name */
  resume: (name) => `Continue · ${name}`,
  /** @param {number} number */
  level: (number) => `Level ${number}`,
  /** @param {number} number */
  mysteryLevel: (number) => `Mystery ${number}`,
  /** @param {Date} date */
  dailyOn: (date) => `Daily · ${date.toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" })}`,
  custom: "Custom game",

  home: "Home",
  close: "Close",
  menu: "Menu",
  actions: { undo: "Undo", redo: "Redo", restart: "Restart", hint: "Hint", solve: "Solve", new: "New" },
  player: { back: "Back", play: "Play", pause: "Pause", step: "Step", speed: "Speed", stop: "Stop" },
  moves: "Moves",
  time: "Time",
  par: "Par",
  bestKnown: "Best known",

  thinking: "Thinking…",
  dealing: "Dealing…",
  /** @type {(from: number, to: number) => string} */
  pourAdvice: (from, to) => `Pour tube ${from} into ${to}`,
  /** @param {number} tile */
  tileAdvice: (tile) => `Slide ${tile}`,
  /** @type {(left: number, proven: boolean) => string} */
  movesLeft: (left, proven) => `${proven ? "at best" : "about"} ${left} to go`,
  /** @param {number[]} tiles */
  lesson: ([first, second]) => (second ? `Bring ${first} and ${second} home together` : `Bring ${first} home`),
  gaveUp: "No solution found in time. There may still be one.",
  outlooks: {
    winnable: "Can still be won",
    par_in_reach: "Par is in reach",
    par_missed: "Can be won, but not in par",
    lost: "No solution from here",
    stuck: "No useful move left",
  },
  pointers: {
    pickUp: "Tap a tube to pick it up",
    pour: "Now tap an empty tube, or one with the same colour on top",
    slide: "Tap a tile next to the gap. Put the numbers in order.",
  },
  rewind: "Rewind",
  extraTube: "Add a tube",

  solved: "Solved",
  perfect: "Perfect",
  helped: "With help",
  newBestTime: "New best time",
  newBestMoves: "Fewest moves yet",
  best: "Best",
  /** @param {number} count */
  stars: (count) => counted(count, "star"),
  next: "Next",

  chooseGame: "Choose a game",
  inProgress: "In progress",
  levels: "Levels",
  customAbout: "Your own colours, tubes and par",
  colourCount: "Colours",
  spareTubes: "Spare tubes",
  capacity: "Layers in a tube",
  parRange: "Par",
  lowestPar: "Lowest par",
  highestPar: "Highest par",
  any: "any",
  loose: "Loose finish",
  looseAbout: "A tube of one colour need not be full",
  start: "Start",
  otherSize: "Another size",
  width: "Width",
  height: "Height",
  /** @param {string} what */
  fewer: (what) => `${what}: less`,
  /** @param {string} what */
  more: (what) => `${what}: more`,

  colours: [
    ...["red", "blue", "yellow", "green", "orange", "purple", "pink", "cyan", "lime", "brown"],
    ...["teal", "berry", "navy", "lilac", "grey", "olive", "mint", "peach", "forest", "maroon"],
  ],
  hidden: "hidden",
  /** @type {(number: number, colours: string[]) => string} */
  tube: (number, colours) => `Tube ${number}: ${colours.length ? `from the top, ${colours.join(", ")}` : "empty"}`,
  /** @type {(tile: number, row: number, column: number) => string} */
  tile: (tile, row, column) => `${tile}, row ${row}, column ${column}`,
  /** @type {(layers: number, colour: string, from: number, to: number) => string} */
  poured: (layers, colour, from, to) =>
    `Poured ${counted(layers, "layer")} of ${colour} from tube ${from} into tube ${to}`,
  /** @type {(tiles: number[], row: number, column: number) => string} */
  slid: (tiles, row, column) => `Moved ${tiles.join(", ")}. The gap is in row ${row}, column ${column}`,

  /** @param {string} detail */
  unexpected: (detail) => `Something went wrong: ${detail}`,
  /** @type {Problems} */
  problems: {
    recovered: () => "Your save was damaged. It has been set aside, and the save before it was loaded.",
    damaged: () => "Your save was damaged. It has been set aside, and only what could be read was loaded.",
    newer: () =>
      "Your save is from a newer version and is left untouched. Update the app to use it: nothing played now is kept.",
    cannot_save: ({ detail }) =>
      `Your progress can't be saved just now. Play on: saving resumes when it can. (${detail})`,
    locked: ({ reached }) => `That level is not open yet. You have reached level ${reached}.`,
    not_today: () => "The date has changed, and with it the daily puzzle. Open it again.",
    empty_range: ({ min, max }) =>
      `The lowest par, ${min}, is above the highest, ${max}. Lower the first or raise the second.`,
    par_too_low: ({ shortest }) => `No level has a par below ${shortest}. Raise the highest par.`,
    par_too_high: ({ longest }) =>
      `The longest level found has a par of ${longest}. Lower the lowest par, or add colours or layers.`,
    json: ({ detail }) => `That is not a puzzle: ${detail}`,
    out_of_range: ({ what, min, max, found }) => `${QUANTITIES[what]} must be from ${min} to ${max}, not ${found}.`,
    overfull_tube: ({ tube, layers, capacity }) => `Tube ${tube} has ${layers} layers but holds only ${capacity}.`,
    uneven_colour: ({ colour, layers, capacity }) =>
      `Colour ${colour} has ${counted(layers, "layer")}, which can't fill whole tubes of ${capacity}.`,
    tile_count: ({ width, height, found }) =>
      `A ${width} × ${height} board needs ${width * height} numbers, not ${found}.`,
    stray_tile: ({ tile, highest }) => `Tile ${tile} does not belong on a board whose highest tile is ${highest}.`,
    doubled_tile: ({ tile, missing }) => `Tile ${tile} appears twice and ${missing} is missing.`,
  },
};
