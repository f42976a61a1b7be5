// Measures the real release app. `scripts/bench app` runs it. Arguments name some of `PARTS`.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startSession } from "../../tests/support/app.js";
import { open } from "../../tests/support/edition.js";
import { PHONE } from "../../tests/support/page.js";
import { BIN } from "../../tests/support/paths.js";
import { Profile, RECIPE, perfectLevels, slideGame } from "../../tests/support/profile.js";

const LAUNCHES = 9;
const WINS = 15;
const POURS = 8;
const RICH_WORLDS = ["dusk", "laboratory", "beach", "teahouse", "aurora", "garden"];
const RICHEST_WORLD = "dusk";
const NEAR_GOAL = "1 2 3/4 5 6/0 7 8";
const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** The proportional set size of a process and its descendants, in megabytes. */
function megabytes(pid) {
  const own = Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))[1]) / 1000;
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
  );
  return children.reduce((sum, child) => sum + megabytes(child), own);
}

/** From asking for the process to the first frame that shows `selector`. */
async function launchOnce(binary, selector, { root } = new Profile(), env = {}) {
  const session = await startSession(join(BIN, binary), { XDG_DATA_HOME: root, XDG_CONFIG_HOME: root, ...env });
  const script = `return new Promise(function look(done) {
    requestAnimationFrame(() => (document.querySelector("${selector}") ? requestAnimationFrame(done) : look(done)));
  })`;
  await session.send("POST", "/execute/sync", { script, args: [] });
  const ms = performance.now() - session.askedAt;
  await sleep(700);
  const memory = megabytes(session.pid);
  await session.kill();
  return { ms, memory };
}

/** Launches two things in turn, and prints the medians of the first beside those of the second. */
async function compareLaunches(names, limit, ...launchers) {
  const runs = [[], []];
  for (let turn = 0; turn < LAUNCHES; turn++) {
    for (const side of [0, 1]) runs[side].push(await launchers[side]());
  }
  for (const [key, what, unit] of [
    ["ms", "launch", "ms"],
    ["memory", "memory", "MB"],
  ]) {
    const medians = runs.map((side) =>
      percentile(
        side.map((run) => run[key]),
        0.5,
      ),
    );
    printRatio(what, names, medians, unit, limit);
  }
}

function printRatio(what, names, values, unit, limit) {
  const sides = values.map((value, side) => `${names[side]} ${value.toFixed(1)} ${unit}`);
  console.log(`${what}: ${sides.join(", ")}, ${(values[0] / values[1]).toFixed(2)}x (${limit})`);
}

/** In the page: the time from each click until its view is in the DOM, and until that is laid out. */
async function timeClicks({ settled }, selectors, pause) {
  const times = [];
  for (const selector of selectors) {
    const target = document.querySelector(selector);
    const began = performance.now();
    target.click();
    await settled();
    const drawn = performance.now() - began;
    document.body.getBoundingClientRect();
    times.push({ drawn, laidOut: performance.now() - began });
    await new Promise((resume) => setTimeout(resume, pause));
  }
  return times;
}

async function clicks(name, game, save, prepare) {
  const app = await open(null, game, save);
  const times = await app.runWith("backend", timeClicks, await prepare(app), 150);
  const spread = (key) =>
    [0.5, 0.95]
      .map((share) =>
        percentile(
          times.map((time) => time[key]),
          share,
        ).toFixed(0),
      )
      .join(" / ");
  console.log(
    `click to page, ${name}: median / 95th percentile ${spread("drawn")} ms (limit 16), laid out ${spread("laidOut")} ms`,
  );
  await app.kill();
}

const results = (length) =>
  Array.from({ length }, (_, index) => ({
    mode: { type: "scramble", size: [3, 3] },
    moves: 40 + (index % 50),
    ms: 9000 + index,
  }));

/** 10,000 finished games, and a game of 10,000 moves in which tile 7 goes to and fro. */
function veteran() {
  const log = Array(10_000).fill("400t7").join(" ");
  return { finished: results(10_000), paged: true, games: [slideGame(NEAR_GOAL, { log, played: 4_000_000 })] };
}

/** The median time from sending a winning move until the save on disk has it. */
async function timeToSaveWin(history) {
  const app = await open(null, "slide", { finished: results(history), paged: true, games: [slideGame(NEAR_GOAL)] });
  const act = (action) => app.runWith("backend", async ({ act }, action) => void (await act(action)), action);
  // The map needs the results, so this waits until they have been read.
  await app.runWith("backend", async ({ query }) => void (await query("chapter", { game: "water", number: 1 })));
  const times = [];
  for (let win = 0; win < WINS; win++) {
    await sleep(300);
    const began = performance.now();
    await act({ type: "tap_tile", tile: 8 });
    while (!app.profile.read().includes('t8"')) await sleep(1);
    times.push(performance.now() - began);
    await act({ type: "restart" });
  }
  await app.kill();
  return percentile(times, 0.5);
}

/** Each history leaves the last page of results equally full. */
async function winsAfterHistories() {
  const short = await timeToSaveWin(160);
  for (const history of [10_144, 100_000]) {
    const times = [await timeToSaveWin(history), short];
    printRatio("a win, until it is saved", [`${history} games`, "160 games"], times, "ms", "limit 1.5x");
  }
}

async function longHistory() {
  const names = ["long history", "new profile"];
  const saves = [veteran(), { games: [slideGame(NEAR_GOAL)] }];
  const profiles = saves.map((save) => new Profile().with(save));
  await compareLaunches(
    names,
    "limit 1.5x",
    ...profiles.map((profile) => () => launchOnce("tubes-and-tiles", "[data-game]", profile)),
  );
  const [moves, wins] = [[], []];
  for (const save of saves) {
    const app = await open(null, "slide", save);
    const times = await app.runWith("backend", timeClicks, Array(200).fill('[data-tile="7"]'), 60);
    moves.push(times.reduce((sum, time) => sum + time.laidOut, 0) / times.length);
    const winThenAgain = await app.runWith(
      "backend",
      timeClicks,
      Array(9).fill(['[data-tile="8"]', '[data-action="restart"]']).flat(),
      700,
    );
    wins.push(
      percentile(
        winThenAgain.filter((_, index) => index % 2 === 0).map((time) => time.laidOut),
        0.5,
      ),
    );
    await app.kill();
  }
  printRatio("a move, mean of 200", names, moves, "ms", "limit 1.5x");
  printRatio("a winning move, median of 9", names, wins, "ms", "limit 1.5x");
}

/** In the page: makes each move, and counts the frames that its animation drops. */
async function countDroppedFrames({ act }, pours) {
  const FRAME_MS = 1000 / 60;
  const WATCHED_MS = 1000;
  const frame = () => new Promise(requestAnimationFrame);
  let dropped = 0;
  for (const [from, to] of pours) {
    await act({ type: "pour", pour: { from: from - 1, to: to - 1 } });
    const began = await frame();
    for (let last = began; last - began < WATCHED_MS;) {
      const now = await frame();
      dropped += Math.max(0, Math.round((now - last) / FRAME_MS) - 1);
      last = now;
    }
  }
  return dropped / pours.length;
}

async function droppedFramesIn(world) {
  const app = await open(null, "water", { progress: { level: 181 }, settings: { world, early_warning: false } });
  await app.resize(...PHONE);
  await app.still();
  const dropped = await app.runWith("backend", countDroppedFrames, (await app.solution()).slice(0, POURS));
  await app.kill();
  return dropped;
}

async function pours() {
  for (const world of RICH_WORLDS) {
    const plain = await droppedFramesIn("plain");
    const dropped = await droppedFramesIn(world);
    console.log(`frames dropped in a pour, 16 tubes: ${world} ${dropped.toFixed(1)}, plain ${plain.toFixed(1)}`);
  }
}

/** The median time from asking for the map until it is laid out. */
async function timeToOpenMap(level) {
  const finished = perfectLevels(level - 1);
  const app = await open(null, "water", { progress: { level }, finished, paged: true });
  const times = [];
  for (let turn = 0; turn < LAUNCHES; turn++) {
    const time = await app.runWith("map", async ({ openMap }) => {
      const began = performance.now();
      await openMap("water");
      document.body.getBoundingClientRect();
      return performance.now() - began;
    });
    times.push(time);
    await app.act("close");
  }
  await app.kill();
  return percentile(times, 0.5);
}

async function maps() {
  const times = [await timeToOpenMap(10_000), await timeToOpenMap(40)];
  printRatio("opening the map", ["level 10,000", "level 40"], times, "ms", "limit 1.5x");
}

/** With no graphics card the app has WebKit paint without OpenGL, so the empty window is timed both ways. */
async function launches() {
  for (const [name, env] of [
    ["an empty window", {}],
    ["an empty window painted without OpenGL", { WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" }],
  ]) {
    await compareLaunches(
      ["the app", name],
      "aim 1.25x",
      () => launchOnce("tubes-and-tiles", "[data-game]"),
      () => launchOnce("examples/empty-window", "main", new Profile(), env),
    );
  }
}

async function waterClicks(world) {
  const recipe = { ...RECIPE, colours: 20, spare: 4, capacity: 8 };
  const save = { progress: { recipe }, settings: { par_watch: true, world } };
  await clicks(`24 tubes of 8, coach on, ${world}`, "water", save, async (app) => {
    await app.click(
      '[data-open="choose"]',
      '[data-control="free"]',
      '[data-control="custom"]',
      '[data-action="start"]',
    );
    const moves = (await app.solution(8)).slice(0, 100);
    return moves.flat().map((tube) => `[data-tube="${tube}"]`);
  });
}

async function slideClicks(world) {
  const save = { progress: { size: [10, 10] }, settings: { world } };
  await clicks(`10x10, a hint before each move, ${world}`, "slide", save, async (app) => {
    await app.act("hint");
    await app.find("[data-hint]");
    return Array(100).fill(['[data-action="hint"]', "[data-tile][data-hint]"]).flat();
  });
}

async function allClicks() {
  for (const world of ["plain", RICHEST_WORLD]) {
    await waterClicks(world);
    await slideClicks(world);
  }
}

const PARTS = { launches, longHistory, winsAfterHistories, allClicks, pours, maps };
const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(PARTS)) await PARTS[name]();
