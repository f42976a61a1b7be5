// A player's folder, for a test to prepare and inspect.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** The results in each file of version 2. */
const PAGE = 256;
const SCRATCH = mkdtempSync(join(tmpdir(), "tubes-and-tiles-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 3 }));

const sorted = (value) =>
  value?.constructor === Object
    ? Object.fromEntries(
        Object.keys(value)
          .sort()
          .map((key) => [key, sorted(value[key])]),
      )
    : Array.isArray(value)
      ? value.map(sorted)
      : value;

function seal(key, data) {
  // A gzip stream ends with the CRC-32 of its contents and their length.
  const zipped = gzipSync(key + JSON.stringify(sorted(data)));
  return [key, { crc: zipped.readUInt32LE(zipped.length - 8), data }];
}

export class Profile {
  root = mkdtempSync(join(SCRATCH, "profile-"));
  folder = join(this.root, "io.tubesandtiles.game");

  constructor() {
    mkdirSync(this.folder);
  }

  /** Writes records in the format of docs/saves.md. */
  write(file, records, version = 1) {
    const header = { version, records: Object.keys(records).sort() };
    const entries = Object.entries({ ...records, header }).map(([key, data]) => seal(key, data));
    writeFileSync(join(this.folder, file), JSON.stringify(Object.fromEntries(entries)));
    return this;
  }

  /** A save of a player who has won both games before, and has been offered symbols. It is of version 1, unless its results are `paged`. */
  with({ settings = {}, progress = {}, games = [], finished, paged = false } = {}) {
    const usual = { level: 1, mystery: 1, days: [], learned: ["water", "slide"], recipe: RECIPE, size: [3, 3] };
    const records = {
      settings: { settings: { symbols_offered: true, ...settings } },
      progress: { progress: { ...usual, ...progress } },
    };
    games.forEach((game, index) => {
      const about = { id: index + 1, opened: index, par: null, difficulty: null, seen: false, log: "", played: 0 };
      records[`game-${(index + 1).toString(16)}`] = { game: { ...about, ...game } };
    });
    if (finished) {
      const usualGame = { day: 20_000, won: true, par: null, helped: false, restarted: false, seen: false };
      const entry = (game, index) => [
        `game-${(1000 + index).toString(16)}`,
        { id: 1000 + index, number: index + 1, ...usualGame, ...game },
      ];
      const entries = finished.map(entry);
      const lastPage = paged ? Math.floor(entries.length / PAGE) : 0;
      // Results are numbered from 1.
      const start = (page) => Math.max(0, page * PAGE - 1);
      for (let page = 0; page < lastPage; page++) {
        const records = Object.fromEntries(entries.slice(start(page), start(page + 1)));
        this.write(`finished-${page}.json`, records, 2).write(`finished-${page}.previous.json`, records, 2);
      }
      this.write("finished.json", Object.fromEntries(entries.slice(start(lastPage))));
    }
    return this.write("save.json", records);
  }

  /** The text of a file, or "" while there is none. */
  read(file = "save.json") {
    try {
      return readFileSync(join(this.folder, file), "utf8");
    } catch {
      return "";
    }
  }
}

/** Settings for a test that plays a long game to get somewhere. Drawing pours in software is slow. */
export const STILL = { animation: false };

export const RECIPE = { colours: 7, spare: 2, capacity: 4, min_moves: null, max_moves: null, finish: "strict" };

/** A saved game from tubes such as "ABB/AAB/BA". */
export function waterGame(tubes, rest = {}) {
  const layers = tubes.split("/").map((tube) => [...tube].map((letter) => letter.charCodeAt(0) - 65));
  return { mode: { type: "custom", recipe: RECIPE }, start: { capacity: 4, tubes: layers }, ...rest };
}

/** A saved game from rows such as "1 2/3 0". */
export function slideGame(rows, rest = {}) {
  const grid = rows.split("/").map((row) => row.split(" ").map(Number));
  const [width, height] = [grid[0].length, grid.length];
  return { mode: { type: "scramble", size: [width, height] }, start: { width, height, tiles: grid.flat() }, ...rest };
}

/** Results with three stars on each of Water Sort's first levels. */
export const perfectLevels = (length) =>
  Array.from({ length }, (_, index) => ({ mode: { type: "level", number: index + 1 }, par: 9, moves: 9, ms: 1 }));

/** Full tubes for `waterGame`, one for each of so many colours, and each with another colour on top. */
export function unsortedTubes(colours) {
  const letters = [..."ABCDEFGHIJKLMNOPQRST"].slice(0, colours);
  return letters.map((letter, index) => letter.repeat(3) + letters.at(index - 1)).join("/");
}
