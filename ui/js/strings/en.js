/** @import { Notice, Quantity, Refusal } from "../rust.js" */

/** @typedef {{ [P in Refusal | Notice | { code: "not_a_picture" } as P["code"]]: (values: P) => string }} Problems */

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

  mystery: "Mystery",
  mysteryAbout: "Lower layers stay hidden until you uncover them",
  daily: "Daily puzzle",
  dailyAbout: "The same for everyone, and new at midnight.",
  /** @type {(won: boolean, streak: number) => string} */
  dailyStatus: (won, streak) =>
    `${won ? "Solved today" : "Today's is waiting"}${streak ? ` · ${streak}-day streak` : ""}`,
  /** @param {number} days */
  streak: (days) => `${days}-day streak`,
  /** @param {number} rating */
  difficulty: (rating) => `Difficulty ${rating.toFixed(1)} of 10`,
  /** @param {number} percent */
  stuckRate: (percent) => `A player who doesn't look ahead gets stuck in ${percent} games of 100.`,
  countsAsHelp: "Free, and counts as help",
  teach: "Teach me",
  teachAbout: "Hints that follow the row-by-row method",
  paused: "Paused",
  carryOn: "Resume",
  tilesPerSecond: "Tiles/s",

  map: {
    first: "First levels",
    earlier: "Earlier levels",
    later: "Later levels",
    latest: "Latest levels",
    stars: "Par earns three stars. Hollow stars were won with help.",
  },

  review: {
    title: "Review",
    working: "Going through your game…",
    chart: "Moves to go along your game",
    /** @type {(moves: number, fewest: number, wasted: number) => string} */
    exact: (moves, fewest, wasted) =>
      wasted
        ? `You took ${counted(moves, "move")}, and the fewest is ${fewest}. ${wasted} of yours lost ground.`
        : `You took ${counted(moves, "move")} and wasted none.`,
    /** @type {(moves: number, solver: number) => string} */
    estimated: (moves, solver) =>
      `You took ${counted(moves, "move")}, and the solver ${solver}. Exact distances are out of reach here, so this compares you with the solver's solutions.`,
    exactKey: "Line: the fewest moves to go. Dashes: perfect play. Red: a wasted move.",
    estimatedKey: "Line: the moves that the solver needs from there. Dashes: those that you took.",
    /** @type {(number: number, played: string, better: string, cost: number | null) => string} */
    waste: (number, played, better, cost) =>
      `Move ${number}, “${played}”, ${cost === null ? "left no solution" : `cost ${cost} more`}. Better: ${better}.`,
    /** @param {number} moves */
    after: (moves) => (moves ? `After ${counted(moves, "move")}` : "At the start"),
    previous: "Previous wasted move",
    next: "Next wasted move",
  },

  records: {
    title: "Records",
    size: "Size",
    time: "Best time",
    moves: "Fewest moves",
    pace: "Tiles per second",
    /** @param {Date} date */
    replayOf: (date) => `Replay · ${date.toLocaleDateString("en", { dateStyle: "medium", timeZone: "UTC" })}`,
    replay: "Replay",
    current: "Current averages",
    best: "Best averages",
    /** @param {number} count */
    averageOf: (count) => `Of ${count}`,
    unfinished: "DNF",
    history: "Latest times",
    rules:
      "Averages drop the best and the worst 5%. A scramble that is abandoned, restarted or helped counts as the worst (DNF). Helped games set no records.",
  },

  settings: {
    title: "Settings",
    theme: "Theme",
    themes: { system: "System", light: "Light", dark: "Dark" },
    language: "Language",
    languages: { system: "System", en: "English", zh: "简体中文" },
    colouring: "Colouring",
    colourings: { rows: "Rows", fringe: "Fringe", plain: "Plain" },
    picture: "Picture",
    pictures: { none: "None", dunes: "Dunes", harbour: "Sea", bloom: "Bloom", photo: "Photo" },
    choosePhoto: "Choose a photo",
    switches: {
      sound: ["Sound", ""],
      haptics: ["Vibration", ""],
      animation: ["Animation", ""],
      symbols: ["Symbols", "Each colour gets a shape of its own"],
      early_warning: ["Early warning", "Says after each pour whether the level can still be won"],
      par_watch: ["Par watch", "Says whether par is still in reach. Counts as help."],
      picture_numbers: ["Numbers on pictures", ""],
      hover: ["Move by hovering", "Tiles slide as the mouse passes over them"],
      invert_keys: ["Invert keys", "Arrow keys move the gap, not a tile"],
      milliseconds: ["Times to the millisecond", ""],
    },
  },

  shortcuts: {
    title: "Keyboard",
    howToChange: "Choose a key to change it.",
    press: "Press a key",
    reset: "Reset the keys",
    names: {
      up: "Up",
      left: "Left",
      down: "Down",
      right: "Right",
      undo: "Undo",
      redo: "Redo",
      restart: "Restart",
      hint: "Hint",
      solve: "Solve",
      new: "Next scramble or level",
      pause: "Pause",
    },
    fixedTitle: "Also",
    fixed: [
      ["1 – 9, 0", "Tubes 1 to 10; with Shift, 11 to 20"],
      ["Enter", "Tap the tube chosen with the arrows"],
      ["Esc", "Put a tube down, or close a sheet"],
      ["?", "This list"],
    ],
  },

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
    not_a_picture: () =>
      "That file is not a picture that can be used. Try a JPEG, PNG or WebP of up to 200 megapixels.",
    photo_not_kept: ({ detail }) => `The photo could not be saved: ${detail}`,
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
