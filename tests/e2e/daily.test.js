// The daily puzzles and their calendar.
import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, currentView } from "../support/backend.js";
import { IS_WEB, launch } from "../support/edition.js";
import { Profile, STILL } from "../support/profile.js";
import { control } from "../support/selectors.js";

const TODAY = Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / 86_400_000);

test("the daily puzzles are the same for everyone on a local date, and build a streak", async (t) => {
  // A zone in which it is now about noon, so that the date holds, and one in which it is another day.
  const offset = 12 - new Date().getUTCHours();
  const [zone, otherZone] = [offset, offset + (offset > 1 ? -14 : 13)].map((hours) => ({
    TZ: `${IS_WEB ? "Etc/GMT" : "ZZZ"}${hours > 0 ? "-" : "+"}${Math.abs(hours)}`,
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

test("a missed day is played from the calendar, mends no streak, and has a result to copy", async (t) => {
  const app = await launch(t, new Profile().with({ settings: STILL, progress: { days: [["water", TODAY - 2]] } }));
  const yesterday = `[data-day="${TODAY - 1}"]`;
  async function pickYesterday() {
    await app.click('[data-open="daily"]');
    await app.find("[data-day]");
    if (!(await app.count(yesterday))) await app.click('[value="earlier"]');
    const state = await app.attribute(yesterday, "data-day-state");
    const today = await app.text(control("daily-water"));
    await app.click(yesterday);
    return { state, today };
  }
  assert.equal((await pickYesterday()).state, "waiting");
  await app.find("[data-board]");
  const moves = await app.solution();
  await app.play(moves);
  await app.act("home");

  const { state, today } = await pickYesterday();
  assert.equal(state, "won_late");
  assert.doesNotMatch(today, /streak/);
  const result = await app.text('[data-text="result"]');
  assert.match(
    result,
    new RegExp(`Water Sort\\n.+\\n★★★ · ${moves.length} moves \\(par ${moves.length}\\).+\\nPlayed late`),
  );
  assert.match(await app.text("dialog"), /That day's result.*again doesn't change/s);
  await app.click('[data-copy="result"]');
  assert.equal(await app.text('[data-copy="result"]'), "Copied");
});

test("a daily's win offers its result", async (t) => {
  const app = await launch(t, new Profile().with({ settings: STILL }));
  const day = (await currentView(app)).home.today;
  await begin(app, { type: "daily", game: "water", day });
  await app.play(await app.solution());
  await app.act("share-result");
  assert.match(await app.text("dialog textarea"), new RegExp(`\\b${(await app.state()).moves}\\b`));
});
