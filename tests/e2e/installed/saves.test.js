import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, renameSync, rmdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { resume } from "../../support/backend.js";
import { closeWindow } from "../../support/desktop.js";
import { hasEnded, until } from "../../support/driver.js";
import { launch, open } from "../../support/edition.js";
import { playFast, savedTaps, stopPlaying } from "../../support/fast-play.js";
import { KEY } from "../../support/page.js";
import { Profile, STILL, waterGame } from "../../support/profile.js";
import { BOARDS, LEVELS, profileWith } from "../../support/rule-samples.js";
import { slowSyncs } from "../../support/slow-sync.js";
import { solve } from "../../support/tubetile.js";

const savedAfter = (app, log) => until(() => log.test(app.profile.read()), "the save");

test("a kill in mid-game keeps board, history and clock", async (t) => {
  const app = await open(t, "water", { progress: { level: 30 } });
  const start = await app.state();
  const moves = await app.solution();
  await app.play(moves.slice(0, 3));
  const furthest = await app.state();
  await sleep(1200);
  await app.act("undo");
  const [left, time] = [await app.state(), await app.clock()];
  assert.ok(time >= 1200);
  await savedAfter(app, /\du"/);
  await app.kill();
  await sleep(1500);

  const again = await launch(t, app.profile);
  await again.open("water");
  assert.deepEqual(await again.state(), left);
  const resumed = await again.clock();
  assert.ok(resumed >= time && resumed < time + 1500, `${resumed} ms follows ${time} ms`);
  await again.act("redo");
  assert.deepEqual(await again.state(), furthest);
  await again.act("undo", "undo", "undo");
  assert.deepEqual(await again.state(), start);
});

test("the largest board survives a relaunch, beside a water game", async (t) => {
  const app = await open(t, "water", { progress: { size: [10, 10] }, games: [waterGame("ABAB/BABA//")] });
  await app.tubes(1, 3);
  await app.act("home");
  await app.open("slide");
  await app.press(KEY.up, KEY.down);
  await app.act("hint");
  const left = await app.state();
  assert.equal(await app.count("[data-tile]"), 99);
  await savedAfter(app, /\dh"/);
  await app.kill();
  const again = await launch(t, app.profile);
  await again.open("slide");
  assert.deepEqual(await again.state(), left);
  await again.act("home");
  await again.open("water");
  assert.equal((await again.state()).board, "ABA/BABA/B/");
});

test("the page rebuilds itself after a reload", async (t) => {
  const app = await open(t, "water", { games: [waterGame("ABAB/BABA//")] });
  await app.tubes(1, 3, 2);
  await app.session.send("POST", "/refresh", {});
  await app.find("[data-board]");
  await app.tubes(1);
  assert.deepEqual(await app.state(), { board: "ABAA/BAB/B/", moves: 2, solved: false });
});

test("a damaged save is set aside, the previous one loads, and the player is told", async (t) => {
  const app = await open(t, "water", { games: [waterGame("ABAB/BABA//")] });
  await app.tubes(1, 3);
  await until(() => app.profile.read("save.previous.json").includes("p0-2"), "the sync");
  await app.tubes(2, 1);
  await savedAfter(app, /p1-0"/);
  await app.kill();
  const damaged = app.profile.read().slice(0, 100);
  writeFileSync(join(app.profile.folder, "save.json"), damaged);

  const again = await launch(t, app.profile);
  assert.match(await again.text(".notice"), /damaged.*save before it/);
  await again.click(".notice button");
  await again.open("water");
  assert.ok((await again.state()).moves >= 1);
  await until(() => app.profile.read("save.damaged-1.json") === damaged, "the damaged file to be set aside");
});

test("a kill keeps the moves and the thinking time while no sync ever ends", async (t) => {
  const profile = new Profile().with({ progress: { level: 30 }, settings: STILL });
  const app = await launch(t, profile, slowSyncs(profile, 3600));
  await app.open("water");
  await app.play((await app.solution()).slice(0, 5));
  await until(() => profile.read().match(/p\d+-\d+/g)?.length === 5, "the fifth move");
  const atTheMove = await app.clock();
  await until(() => JSON.parse(profile.read("clock.json") || "{}").played >= atTheMove + 2000, "the clock");
  const left = await app.state();
  await app.kill();

  const again = await launch(t, profile);
  await again.open("water");
  assert.deepEqual(await again.state(), left);
  assert.ok((await again.clock()) >= atTheMove + 2000);
});

test("saving goes on while a long history is being read", async (t) => {
  const profile = new Profile().with({ progress: { size: [6, 6] }, settings: STILL });
  // What matters is the number of files, so each has one result.
  const result = { mode: { type: "level", number: 1 }, day: 1, won: true, moves: 9, ms: 1, par: 9 };
  const marks = { helped: false, restarted: false, seen: false };
  for (let page = 0; page < 8000; page++) {
    const records = { [`game-${page}`]: { ...result, ...marks, id: page, number: page * 256 + 1 } };
    profile.write(`finished-${page}.json`, records, 2).write(`finished-${page}.previous.json`, records, 2);
  }
  let moves = 0;
  for (let launches = 0; launches < 3; launches++) {
    const app = await launch(t, profile);
    await app.open("slide");
    await playFast(app);
    await sleep(1500);
    const made = await stopPlaying(app);
    assert.ok(made > 0);
    moves += made;
    await until(() => savedTaps(profile).length === moves, `all ${moves} moves to be saved`);
    await app.kill();
  }
});

/** A game whose next save will wait, since writing to a pipe waits for a reader. */
async function stalledGame(t) {
  const app = await open(t, "water", { games: [waterGame("ABAB/BABA//")] });
  await app.tubes(1, 3);
  await savedAfter(app, /p0-2"/);
  const pipe = join(app.profile.folder, "save.new.json");
  execFileSync("mkfifo", [pipe]);
  await app.tubes(2, 1);
  return { app, pipe };
}

test("a stalled saver is told of until it has caught up", async (t) => {
  const { app, pipe } = await stalledGame(t);
  assert.match(await app.text(".notice"), /Saving has stalled/);
  await app.tubes(2, 3);
  renameSync(pipe, `${pipe}.pipe`);
  readFileSync(`${pipe}.pipe`);
  await savedAfter(app, /p1-2"/);
  await until(async () => !(await app.count(".notice")), "the notice to go");
});

test("closing the window writes a move that is still waiting to be saved", async (t) => {
  const app = await open(t, "water", { games: [waterGame("ABAB/BABA//")] });
  await app.tubes(1, 3);
  await savedAfter(app, /p0-2"/);
  const obstacle = join(app.profile.folder, "save.new.json");
  mkdirSync(obstacle);
  await app.tubes(2, 1);
  await app.find(".notice");
  rmdirSync(obstacle);
  await closeWindow(app);
  await until(() => hasEnded(app.session.pid), "the app to end");
  assert.match(app.profile.read(), /p1-0"/);
});

test("a stalled saver does not stop the app from closing", async (t) => {
  const { app } = await stalledGame(t);
  await closeWindow(app);
  await until(() => hasEnded(app.session.pid), "the app to end");
});

test("a game of each rule and of each named goal is won by clicks, across a kill", async (t) => {
  const games = Object.entries({ ...BOARDS, ...LEVELS });
  const app = await launch(t, profileWith(Object.values({ ...BOARDS, ...LEVELS }), STILL));
  const left = {};
  for (const [name, game] of games) {
    await resume(app, game);
    await app.play(solve(game.start).slice(0, 2));
    left[name] = await app.state();
  }
  const pours = 2 * Object.keys(LEVELS).length;
  await until(() => app.profile.read().match(/p\d+-\d+/g)?.length === pours, "the save");
  await app.kill();

  const again = await launch(t, app.profile);
  for (const [name, game] of games) {
    await resume(again, game);
    assert.deepEqual(await again.state(), { board: left[name].board, moves: 2, solved: false }, name);
    const moves = solve(game.start);
    await again.play(moves.slice(2));
    const { solved, moves: made } = await again.state();
    assert.deepEqual([solved, made], [true, moves.length], name);
  }
});
