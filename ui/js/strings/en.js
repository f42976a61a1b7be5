/** @import { Note } from "../rust.js" */
import { counted, problems } from "./en-problems.js";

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
  /** @type {(layers: number, colour: string) => string} */
  liquid: (layers, colour) => ` (${counted(layers, "layer")} of ${colour})`,
  /** @param {number} tile */
  tileAdvice: (tile) => `Slide ${tile}`,
  /** @type {(left: number, proven: boolean) => string} */
  movesLeft: (left, proven) => `${proven ? "at best" : "about"} ${left} to go`,
  /** @param {number[]} tiles */
  lesson: ([first, second]) => (second ? `Bring ${first} and ${second} home together` : `Bring ${first} home`),
  /** @param {number[]} tiles */
  lessonTip: ([first, second]) => (second ? `\nPark ${first} in ${second}'s place, then turn both in` : ""),
  gaveUp: "No solution found in time. There may still be one.",
  outlooks: {
    winnable: "Can still be won",
    par_in_reach: "Par is in reach",
    par_missed: "Can be won, but not in par",
    lost: "No solution from here",
    stuck: "No useful move left",
  },
  pointers: {
    pickUp: "Sort each colour into a tube of its own. Tap a tube to pick it up.",
    pour: "Now tap an empty tube, or one with the same colour on top",
    slide: "Tap a tile next to the gap. Put the numbers in order.",
  },
  rewind: "Rewind",
  extraTube: "Add a tube",
  oneTube: "Tube",
  previousGame: "Back to the last game",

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
  dailyStates: { waiting: "Today's is waiting", begun: "In progress", won: "Solved today" },
  /** @param {number} days */
  streak: (days) => `${days}-day streak`,
  /** @param {number} rating */
  difficulty: (rating) => `Difficulty ${rating.toFixed(1)} of 10`,
  /** @param {number} percent */
  stuckRate: (percent) =>
    percent ? `Without looking ahead, ${percent}% of tries get stuck.` : "It can be won without looking ahead.",
  countsAsHelp: "Free, and counts as help",
  teach: "Teach me",
  teachAbout: "Hints that follow the row-by-row method",
  paused: "Paused",
  carryOn: "Resume",
  tilesPerSecond: "Tiles/s",

  rules: {
    title: "How to play",
    water: [
      "Sort the liquids until each tube is empty or full of one colour.",
      "Tap a tube and then another, or drag one onto another. Liquid pours only into an empty tube or onto its own colour, as much as fits.",
      "Par is the fewest pours that can solve the level, and earns three stars.",
    ],
    slide: [
      "Put the tiles in this order. Tap or drag any tile in line with the gap.",
      "Finish the top row first, then the next. The last two tiles of a row go in together: park the first in the corner, bring the second beneath it, and turn both into place.",
      "Do the last two rows in the same way, a column at a time from the left. “Teach me” leads you through it.",
    ],
    help: "Undo and Restart are always free. Hint, Solve, Rewind and an extra tube are free too, but mark the game as helped.",
  },

  editor: {
    title: "Your puzzle",
    open: "Edit this position",
    choose: "Screenshot",
    text: "Paste text",
    example: "red blue blue green\ngreen red green blue\nblue green red red",
    forms:
      "A tube a line, bottom first, as words, letters or emoji, with ? for an unknown layer. Or the rows of a sliding board, with 0 for the gap.",
    read: "Read",
    picture: "Your screenshot",
    options: "Options",
    kind: "Game",
    tubes: "Tubes",
    removeTube: "Remove a tube",
    erase: "Eraser",
    unknown: "Unknown layer",
    air: "empty",
    tiles: "Tiles",
    ways: { swap: "Swap", type: "Type" },
    waysAbout: "Tap two, or type numbers",
    gap: "gap",
    flip: "Flip",
    flipAll: "Turn the layers over",
    clear: "Clear the board",
    confirm: "Looks right",
    play: "Play",
    ready: "Ready to play or solve.",
    prompts: {
      water: "Stuck in another game? Choose, drop or paste a screenshot, or paint the tubes.",
      slide: "Tap two tiles to swap them, or type the numbers.",
    },
    /** @type {(colour: string, count: string) => string} */
    count: (colour, count) => `${colour}: ${count}`,
    /** @type {(layers: number, needed: number) => string} */
    outOf: (layers, needed) => `${layers} of ${needed}`,
    /** @type {(tube: number, layer: number, holds: string, doubtful: boolean) => string} */
    slot: (tube, layer, holds, doubtful) => `Tube ${tube}, layer ${layer}: ${holds}${doubtful ? ", doubtful" : ""}`,
    /** @param {number} layers */
    doubtful: (layers) => `Check the ${counted(layers, "marked layer")} against your picture.`,
    /** @param {number} layers */
    unknowns: (layers) => `Solve guides you to the ${counted(layers, "unknown layer")}.`,
  },

  /** @type {{ [N in Note as N["code"]]: (values: N) => string }} */
  notes: {
    bottom_first: () => "Read bottom first.",
    top_first: () => "Read top first.",
    columns: () => "Each column is a tube.",
    capacity: ({ capacity }) => `Tubes hold ${capacity}.`,
    spares_added: () => "Two empty tubes were added.",
    zero_is_air: () => "0 is air.",
    highest_is_blank: ({ tile }) => `${tile} is the gap.`,
    skipped: ({ text }) => `Skipped “${text}”.`,
    from_picture: () => "Read from your picture.",
  },

  guide: {
    title: "Uncover the layers",
    /** @param {string} move */
    pour: (move) => `In your game: ${move}`,
    done: "Done",
    /** @param {number} tube */
    ask: (tube) => `Which colour came to light in tube ${tube}?`,
    carried: "If the hidden layer poured out too, choose the colour that you poured.",

    restart: "This way leads no further. Restart the level in your game: what you have uncovered is kept here.",
    again: "I restarted it",
    known: "Every layer is known now.",
    stuck: "No way to uncover another layer was found. Check the board, or add a tube.",
  },

  share: {
    title: "Copy as text",
    steps: "All the steps",
    puzzle: "Puzzle",
    solution: "Puzzle and solution",
    copy: "Copy",
    copied: "Copied",
    about: "Paste it anywhere in the app to open it again.",
  },

  lab: {
    title: "Solver lab",
    short: "Lab",
    open: "Open in the lab",
    nodes: "Node limit",
    depth: "Depth limit (depth-first)",
    merge: "Ignore tube order",
    run: "Run",
    cancel: "Cancel",
    algorithms: {
      bfs: ["Breadth-first", "Every short line before any longer one"],
      dfs: ["Depth-first", "One line to its end, then back"],
      a_star: ["A*", "The most promising line first"],
    },
    /** @type {(moves: number, shortest: boolean) => string} */
    solved: (moves, shortest) => `Solved in ${moves}${shortest ? ", the fewest" : ""}`,
    endings: {
      running: "Searching…",
      cancelled: "Cancelled",
      node_limit: "Node limit reached",
      depth_limit: "Depth limit reached",
      exhausted: "Exhausted: no solution",
    },
    expanded: "Expanded",
    made: "Stored",
    waiting: "Waiting",
    chart: "States by depth",
    key: "A search stores the positions that it finds. Each waits until it is expanded: its moves are tried. A bar is one depth, from the start at the top. Its width is the states stored there, on a log scale.",
    /** @param {number} depth */
    reached: (depth) => `deepest stored: ${depth}`,
    tree: "Tree",
    path: "Replay",
    /** @param {number} count */
    firstExpansions: (count) => `first ${counted(count, "expansion")}`,
    /** @type {(number: number, depth: number, bound: number) => string} */
    node: (number, depth, bound) =>
      `Expansion ${number} · depth ${depth} · ${bound ? `at least ${bound} to go` : "solved"}`,
  },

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
        ? `You took ${counted(moves, "move")} where ${fewest} would do, and went astray ${wasted === 1 ? "once" : `${wasted} times`}.`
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
    averageOf: (count) => `${count} solves`,
    unfinished: "Unfinished",
    history: "Latest times",
    rules:
      "Averages drop the best and the worst 5%. A scramble that is abandoned, restarted or helped is unfinished: it counts as the worst, and is a red dot. Helped games set no records.",
  },

  settings: {
    title: "Settings",
    theme: "Theme",
    themes: { system: "System", light: "Light", dark: "Dark" },
    language: "Language",
    languages: { system: "System", en: "English", zh: "简体中文" },
    colouring: "Colouring",
    colouringAbout: "Fringe tints each top row with its left column",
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

  transfer: {
    title: "Export and import",
    about: "Move your progress to another device",
    export: "Export",
    exportAbout: "Levels, records, games in progress and settings, as one file",
    exported: "Your progress has been exported.",
    import: "Import",
    imported: "Your progress has been imported.",
    importAbout: "You see what it replaces first",
    backup: "Go back to before the last import",
    now: "Now",
    after: "After",
    rows: {
      level: "Level",
      mystery: "Mystery level",
      dailies: "Daily puzzles",
      finished: "Games won",
      in_progress: "Games in progress",
    },
    warning:
      "Your records and settings are replaced too. A backup of them all is kept, and you can go back to it here.",
    replace: "Replace my progress",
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
    ...["teal", "berry", "navy", "lilac", "grey", "olive", "mint", "peach", "dark green", "maroon"],
  ],
  hidden: "hidden",
  /** @type {(number: number, colours: string[]) => string} */
  tube: (number, colours) => `Tube ${number}: ${colours.length ? `from the top, ${colours.join(", ")}` : "empty"}`,
  /** @type {(tile: number | string, row: number, column: number) => string} */
  tile: (tile, row, column) => `${tile}, row ${row}, column ${column}`,
  /** @type {(layers: number, colour: string, from: number, to: number) => string} */
  poured: (layers, colour, from, to) =>
    `Poured ${counted(layers, "layer")} of ${colour} from tube ${from} into tube ${to}`,
  /** @type {(tiles: number[], row: number, column: number) => string} */
  slid: (tiles, row, column) => `Moved ${tiles.join(", ")}. The gap is in row ${row}, column ${column}`,

  /** @param {string} detail */
  unexpected: (detail) => `Something went wrong: ${detail}`,
  problems,
};
