import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { KEY, ROOT, launch, open } from "../support/app.js";
import { until } from "../support/driver.js";
import { Profile, STILL, slideGame } from "../support/profile.js";

const [MENU, CHOOSE] = ['[data-open="menu"]', '[data-open="choose"]'];
const control = (name) => `[data-control="${name}"]`;

test("mystery shows only what has been uncovered, even to the page", async (t) => {
  const app = await open(t, "water");
  await app.click(CHOOSE, control("mystery"), '[data-level="1"]');
  assert.match((await app.state()).board, /^(\?\?\?\w\/){3}\/$/);
  const sent = await app.run(async () => (await (await import("/js/core/backend.js")).refresh()).game);
  assert.deepEqual([sent.board.tubes[0].layers.slice(0, 3), sent.par, sent.pointer], [[null, null, null], null, null]);
  await app.tubes(1, 4);
  const [uncovered, , , poured] = (await app.state()).board.split("/");
  assert.match(uncovered, /^\?*\w$/);
  assert.equal(await app.count("[data-outlook]"), 0);
  await app.act("undo");
  assert.equal((await app.state()).board.split("/")[0], uncovered + poured);
  await app.act("solve", "speed", "speed");
  await app.find(".win");
  assert.equal(await app.count("[data-stars]"), 0);
});

test("the daily puzzles are the same for everyone on a local date, and build a streak", async (t) => {
  // A zone in which it is now about noon, so that the date holds, and one a day ahead of it.
  const offset = 12 - new Date().getUTCHours();
  const [zone, otherZone] = [offset, offset + (offset > 0 ? -23.9 : 23.9)].map((hours) => ({
    TZ: `ZZZ${hours > 0 ? "-" : "+"}${Math.trunc(Math.abs(hours))}`,
  }));
  const today = Math.floor(Date.now() / 86_400_000);
  const dailies = async (app) => {
    const boards = [];
    for (const game of ["slide", "water"]) {
      if (boards.length) await app.act("home");
      await app.click('[data-open="daily"]', control(`daily-${game}`));
      boards.push((await app.state()).board);
    }
    return boards;
  };
  const boardsIn = async (env) => {
    const other = await launch(t, new Profile(), env);
    return dailies(other).finally(() => other.kill());
  };
  const [same, different] = [await boardsIn(zone), await boardsIn(otherZone)];
  const app = await launch(
    t,
    new Profile().with({
      settings: STILL,
      progress: {
        days: [
          ["water", today - 2],
          ["water", today - 1],
        ],
      },
    }),
    zone,
  );
  assert.deepEqual(await dailies(app), same);
  assert.ok(same[0] !== different[0] && same[1] !== different[1]);
  await app.play(await app.solution());
  assert.match(await app.text(".win"), /3-day streak/);
});

test("records: bests, averages, history and a replay", async (t) => {
  const solve = (ms) => ({ mode: { type: "scramble", size: [3, 3] }, moves: 40, ms });
  const app = await open(t, "slide", {
    finished: [20_000, 30_000, 40_000, 90_000].map(solve),
    games: [slideGame("1 2 3/4 0 5/7 8 6")],
  });
  await app.tiles(5, 6);
  assert.match(await app.text(".win"), /New best time · Fewest moves yet/);
  await app.click(MENU, control("records"));
  assert.equal(await app.text(`${control("moves")} .value`), "2");
  assert.match(await app.text(`${control("time")} .value`), /^0:0\d\.\d{3}$/);
  assert.equal(await app.text('[data-averages="current"] dd'), "0:30.000");
  assert.equal(await app.count(".chart .dot"), 5);
  await app.click(control("time"));
  await until(async () => /^Moves 2/.test(await app.text(".caption-line")), "the replay's end");
});

test("pausing stops the clock and hides the board", async (t) => {
  const app = await open(t, "slide", { games: [slideGame("1 2 3/4 0 5/7 8 6")] });
  const visibility = () => app.run(() => getComputedStyle(document.querySelector("[data-tile]")).visibility);
  await app.press(KEY.down, "p");
  const stopped = await app.clock();
  await sleep(1000);
  await app.press(KEY.up);
  assert.deepEqual([await visibility(), (await app.state()).moves], ["hidden", 1]);
  await app.act("resume");
  await until(async () => (await visibility()) === "visible", "the board");
  assert.equal(await app.clock(), stopped);
});

test("pictures: built in, or the player's photo, with optional numbers", async (t) => {
  const app = await open(t, "slide");
  const picture = (app) =>
    app.run(async () => {
      const [, src] = /url\("(.*)"\)/.exec(
        getComputedStyle(document.querySelector("[data-board] .face")).backgroundImage,
      );
      await Object.assign(new Image(), { src }).decode();
      return src;
    });
  await app.click(MENU, control("settings"));
  for (const name of ["dunes", "harbour", "bloom"]) {
    await app.click(`${control("picture")} [value="${name}"]`);
    assert.ok((await picture(app)).endsWith(`${name}.svg`));
  }
  assert.equal(await app.count(".face > span"), 8);
  await app.click(control("picture_numbers"));
  assert.equal(await app.count(".face > span"), 0);

  const choose = async (path) => {
    const input = await app.run(() => document.querySelector("input[type=file]"));
    await app.session.send("POST", `/element/${Object.values(input)[0]}/value`, { text: path });
  };
  writeFileSync(join(app.profile.root, "notes.png"), "not a picture");
  await choose(join(app.profile.root, "notes.png"));
  assert.match(await app.text(".problem"), /not a picture/);
  await choose(join(ROOT, "src-tauri/icons/icon.png"));
  await until(() => app.profile.read().includes('"picture":"photo"'), "the setting");
  await app.kill();
  const again = await launch(t, app.profile);
  await again.open("slide");
  await again.find(".pictured");
  assert.match(await picture(again), /^blob:/);
});
