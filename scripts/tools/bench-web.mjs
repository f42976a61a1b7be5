// Measures the browser edition in Chromium. `scripts/bench web` runs it. Arguments name some of `PARTS`.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { ANDROID_PHONE, launchSite, startBrowser } from "../../tests/support/browser.js";
import { until } from "../../tests/support/driver.js";
import { importPicture } from "../../tests/support/editor.js";
import { BIN, CACHE, SITE } from "../../tests/support/paths.js";
import { Profile, slideGame } from "../../tests/support/profile.js";
import { drawScreenshot } from "../../tests/support/screenshot.js";
import { OPTIONS, control } from "../../tests/support/selectors.js";
import { tubetile } from "../../tests/support/tubetile.js";
import { slowNetwork } from "./slow-network.mjs";

const VISITS = 7;
const ROUNDS = 3;
const NETWORK = { bitsPerSecond: 10_000_000, roundTripMs: 20 };
const SLOWDOWN = 4;
const SECONDS_A_PUZZLE = 10;
const KORF_1 = "13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2";
const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const sum = (values) => values.reduce((total, value) => total + value, 0);

function size() {
  const paths = readdirSync(SITE, { recursive: true }).map((path) => join(SITE, path));
  const files = paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path));
  const [plain, zipped] = [files, files.map((file) => gzipSync(file))].map((all) =>
    sum(all.map((file) => file.length)),
  );
  console.log(`the site: ${(zipped / 1e6).toFixed(2)} MB gzipped (limit 4), ${(plain / 1e6).toFixed(2)} MB as it is`);
}

/** Runs before the page does. It taps Play as soon as that shows, and notes when the board is painted, and then a tube lifted. */
function playAtOnce() {
  const untilThere = (selector) =>
    new Promise(function look(found) {
      const node = document.querySelector(selector);
      if (node) found(node);
      else setTimeout(look, 5, found);
    });
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  window.played = (async () => {
    (await untilThere('[data-game="water"]')).click();
    const home = performance.now();
    const tube = await untilThere('[data-board] [data-tube="1"]');
    await painted();
    const playable = performance.now();
    tube.click();
    await untilThere('[data-tube="1"][aria-pressed="true"]');
    await painted();
    return { home, playable, lifted: performance.now() };
  })();
}

async function firstVisit() {
  const visits = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const app = await startBrowser(null, new Profile(), { mobileEmulation: ANDROID_PHONE });
    // The browser's own start must not take the processor from the page's.
    await sleep(1500);
    await app.devtools("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await app.devtools("Page.addScriptToEvaluateOnNewDocument", { source: `(${playAtOnce})()` });
    await app.go(await slowNetwork(app.profile.server.url, NETWORK));
    visits.push(await app.run(() => window.played));
    await app.kill();
  }
  const [home, playable, lifted] = ["home", "playable", "lifted"].map((key) =>
    percentile(
      visits.map((visit) => visit[key]),
      0.5,
    ),
  );
  console.log(
    `first visit: the home screen in ${home.toFixed(0)} ms, level 1 playable in ${playable.toFixed(0)} ms (limit 3000), a tube lifted in ${lifted.toFixed(0)} ms`,
  );
}

/** In the page: the time from each tap until its view is in the DOM. A hint before each leaves a search running. */
async function timeTaps({ act, settled }, count) {
  const times = [];
  for (let tap = 0; tap < count; tap++) {
    const { game } = await act({ type: "hint" });
    await new Promise((resume) => setTimeout(resume, 120));
    const isSearching = (await act(() => null)).game.advice?.type === "thinking";
    const { tiles } = game.board;
    const blank = tiles.indexOf(0);
    // Round and round, so that no position comes again soon.
    const step = [-1, -1, -10, -10, 1, 1, 10, 10][tap % 8];
    const target = document.querySelector(`[data-tile="${tiles[blank + step]}"]`);
    const began = performance.now();
    target.click();
    await settled();
    if (isSearching) times.push(performance.now() - began);
  }
  return times;
}

async function taps() {
  const { tiles } = tubetile(["generate", "slide", "10x10", "--seed", "1"]);
  // The blank goes to the middle. Whatever the parity of that, one swap more makes it solvable.
  const swap = (one, other) => ([tiles[one], tiles[other]] = [tiles[other], tiles[one]]);
  swap(tiles.indexOf(0), 55);
  if (tubetile(["read"], JSON.stringify({ width: 10, height: 10, tiles })).notes.length > 0) swap(0, 1);
  const game = { mode: { type: "scramble", size: [10, 10] }, start: { width: 10, height: 10, tiles } };
  const app = await launchSite(null, new Profile().with({ games: [game], settings: { world: "plain" } }));
  await app.open("slide");
  await app.offlineReady();
  const times = await app.runWith("backend", timeTaps, 200);
  const [median, slow] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(1));
  console.log(
    `tap to page, 10×10, ${times.length} taps in a search: median ${median} ms, 95th percentile ${slow} ms (limit 16)`,
  );
  await app.kill();
}

/** In the page: `window.solve` times a search on the page's own thread. Resolves to the time that the tables took. */
async function prepareSolver() {
  const shell = new URL("../shell/", document.querySelector('script[src$="js/main.js"]').src);
  const [jobs, { moduleNamed }, { openLane }] = await Promise.all(
    ["jobs.js", "modules.js", "lane.js"].map((name) => import(new URL(name, shell))),
  );
  await jobs.default({ module_or_path: await moduleNamed("jobs") });
  const jobOf = (position, secs) =>
    JSON.stringify({ Coach: { revision: 0, position, is_survey: false, allowance: { secs, nanos: 0 } } });
  window.solve = (position, seconds) => {
    let result;
    const began = performance.now();
    jobs.runJob(jobOf(position, seconds), new Uint8Array(), {
      report: (json) => (result = json),
      hasLeft: () => false,
    });
    const ms = performance.now() - began;
    const [[, outcome]] = JSON.parse(result).Coach.outcomes;
    const moves = outcome.verdict.Solved;
    return { ms, moves, length: moves?.length ?? null };
  };
  const lane = openLane("jobs", Number.MAX_VALUE);
  window.timeStop = async (position) => {
    const message = ["run", jobOf(position, 10), new ArrayBuffer(0)];
    const ended = new Promise((onEnd) => lane.add({ job: 1, message, onEnd }));
    await new Promise((resume) => setTimeout(resume, 300 + Math.random() * 300));
    const began = performance.now();
    lane.stop(1);
    await ended;
    return performance.now() - began;
  };
  const began = performance.now();
  jobs.buildTables("tables-4x4.bin", { write() {} });
  return performance.now() - began;
}

/** The set in REFERENCE, or else what `tubetile` deals for these arguments. */
function puzzleSet(path, dealing) {
  const file = join(process.env.REFERENCE ?? "", path);
  if (!existsSync(file))
    return Array.from({ length: 100 }, (_, seed) => tubetile([...dealing, "--seed", String(seed)]));
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function solveNatively(puzzles) {
  const options = ["solve", "--json", "--threads", "1", "--time-limit", String(SECONDS_A_PUZZLE)];
  const input = puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n");
  const env = { ...process.env, XDG_CACHE_HOME: CACHE };
  const lines = execFileSync(join(BIN, "tubetile"), options, { input, env, encoding: "utf8" }).trim().split("\n");
  return lines
    .map((line) => JSON.parse(line))
    .map(({ seconds, moves, status }) => ({ ms: seconds * 1000, length: status === "solved" ? moves.length : null }));
}

async function solvers() {
  const app = await launchSite(null, new Profile());
  await app.offlineReady();
  console.log(`the 4×4 tables are built in ${((await app.run(prepareSolver)) / 1000).toFixed(1)} s`);
  const solveAll = (puzzles, seconds) => puzzles.map((puzzle) => window.solve(puzzle, seconds));
  for (const [name, puzzles] of [
    ["Korf's 100", puzzleSet("slide/korf100.jsonl", ["generate", "slide", "4x4"])],
    ["hard water deals", puzzleSet("water/hard.jsonl", ["generate", "water", "--colors", "16"])],
  ]) {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      const sides = [await app.run(solveAll, puzzles, SECONDS_A_PUZZLE), solveNatively(puzzles)];
      const differing = puzzles.filter((_, index) => sides[0][index].length !== sides[1][index].length);
      if (differing.length > 0) throw new Error(`${differing.length} lengths differ`);
      rounds.push(sides.map((side) => sum(side.map(({ ms }) => ms))));
    }
    const [browser, native] = [0, 1].map((side) =>
      percentile(
        rounds.map((round) => round[side]),
        0.5,
      ),
    );
    console.log(
      `${name}: ${browser.toFixed(0)} ms, native ${native.toFixed(0)} ms, ${(browser / native).toFixed(2)}x (limit 2)`,
    );
  }

  const stopping = (position) => window.timeStop(position);
  const stops = [];
  for (let seed = 0; seed < 20; seed++) {
    stops.push(
      await app.run(stopping, tubetile(["generate", "slide", ["5x5", "10x10"][seed % 2], "--seed", String(seed)])),
    );
  }
  console.log(
    `a search stops in ${percentile(stops, 0.5).toFixed(0)} ms, and at most ${Math.max(...stops).toFixed(0)} (limit 100)`,
  );
  await app.kill();
}

function assertSolves({ width, tiles }, moves) {
  const board = [...tiles];
  const isBeside = (one, other) =>
    Math.hypot((one % width) - (other % width), Math.floor(one / width) - Math.floor(other / width)) === 1;
  for (const tile of moves) {
    const [from, blank] = [board.indexOf(tile), board.indexOf(0)];
    if (!isBeside(from, blank)) throw new Error(`tile ${tile} can't move`);
    [board[from], board[blank]] = [0, tile];
  }
  if (board.some((tile, cell) => tile !== (cell + 1) % board.length)) throw new Error(`${tiles} is left unsolved`);
}

async function lengths() {
  const app = await launchSite(null, new Profile());
  await app.offlineReady();
  await app.run(prepareSolver);
  for (const side of [6, 7]) {
    const boards = puzzleSet(`slide/deepcubea${side * side - 1}.jsonl`, ["generate", "slide", `${side}x${side}`]);
    let total = 0;
    for (const board of boards) {
      const { moves } = await app.run((position) => window.solve(position, 1), board);
      assertSolves(board, moves);
      total += moves.length;
    }
    const recorded = sum(boards.map((board) => board.deepcubea ?? 0));
    const ratio =
      recorded > 0 ? `, ${(total / recorded).toFixed(4)} over DeepCubeA's lengths (native target 1.00)` : "";
    console.log(
      `${side}x${side}, 1 s: ${boards.length} boards, mean ${(total / boards.length).toFixed(1)} moves${ratio}`,
    );
  }
  await app.kill();
}

/** The proportional set size of the largest of a browser's renderers, which has the page and its workers. */
function pageMegabytes(app) {
  const renderers = execFileSync("pgrep", ["-f", "--", `type=renderer.*${app.profile.root}`], { encoding: "utf8" });
  const megabytes = (pid) => Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))[1]) / 1000;
  return Math.max(...renderers.trim().split("\n").map(megabytes));
}

async function peakDuring(app, work) {
  let peak = 0;
  const timer = setInterval(() => (peak = Math.max(peak, pageMegabytes(app))), 40);
  await work();
  clearInterval(timer);
  return peak.toFixed(0);
}

function phoneScreenshot(app) {
  const reference = join(process.env.REFERENCE ?? "", "screenshots/shot-04.jpg");
  return existsSync(reference) ? reference : drawScreenshot(app, "RBGY/OYPR/GPBO/YROB/PGRO/BPYB//");
}

async function medianMs(work, tidy = () => {}) {
  const times = [];
  for (let round = 0; round < 2 * ROUNDS - 1; round++) {
    const began = performance.now();
    await work();
    times.push(performance.now() - began);
    await tidy();
  }
  return percentile(times, 0.5);
}

/** From choosing the file to seeing its board, beside `tubetile read` or the build that EARLIER_TUBETILE names. */
async function screenshot() {
  const app = await launchSite(null, new Profile());
  const path = await phoneScreenshot(app);
  await app.offlineReady();
  await app.click('[data-open="editor"]');
  const clear = async () => {
    await app.click(OPTIONS, control("clear"));
    await until(async () => !(await app.count(".source img")), "an empty editor");
  };
  const browser = await medianMs(() => importPicture(app, path), clear);
  const program = process.env.EARLIER_TUBETILE ?? join(BIN, "tubetile");
  const env = { ...process.env, RAYON_NUM_THREADS: "1" };
  const native = await medianMs(() => execFileSync(program, ["read", path], { env }));
  console.log(
    `a screenshot: ${browser.toFixed(0)} ms, native ${native.toFixed(0)} ms, ${(browser / native).toFixed(2)}x (limit 3)`,
  );
  await app.kill();
}

async function memory() {
  const app = await launchSite(null, new Profile().with({ games: [slideGame(KORF_1)] }), {
    mobileEmulation: ANDROID_PHONE,
  });
  const path = await phoneScreenshot(app);
  await app.offlineReady();
  const idle = pageMegabytes(app).toFixed(0);
  const hasTables = async () => (await navigator.storage.estimate()).usageDetails.indexedDB > 1_000_000;
  const building = await peakDuring(app, async () => {
    await app.open("slide");
    await until(() => app.run(hasTables), "the tables", 90_000);
    await sleep(3000);
  });
  const reading = await peakDuring(app, async () => {
    await app.act("hint");
    await app.find("[data-hint]");
    await app.act("home");
    await app.click('[data-open="editor"]');
    await importPicture(app, path);
  });
  console.log(
    `the page's memory: ${idle} MB at home, at most ${building} MB as the tables are built, and ${reading} MB with them and a screenshot (limit 250)`,
  );
  await app.kill();
}

const PARTS = { size, firstVisit, taps, solvers, lengths, screenshot, memory };
const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) await PARTS[name]();
