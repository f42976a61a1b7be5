// Kills the real app with SIGKILL during fast play, and checks each relaunch. `scripts/soak` runs it.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../../tests/support/edition.js";
import { playFast, savedTaps } from "../../tests/support/fast-play.js";
import { Profile } from "../../tests/support/profile.js";
import { slowSyncs } from "../../tests/support/slow-sync.js";
import { speedResults } from "./speed-results.mjs";

const GRACE_MS = 100;
/** So many that play begins while they are still being read. */
const RESULTS = 100_000;
const [kills = 200, firstSeed = 1] = process.argv.slice(2).map(Number);
let seed = firstSeed;
const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;

const game = (app) => app.runWith("backend", async ({ refresh }) => (await refresh()).game);

/** The board after a tap, worked out apart from the app. */
function afterTap(tiles, tile, width) {
  const [next, from] = [[...tiles], tiles.indexOf(tile)];
  let gap = tiles.indexOf(0);
  const step = Math.sign(from - gap) * (from % width === gap % width ? width : 1);
  for (; gap !== from; gap += step) [next[gap], next[gap + step]] = [next[gap + step], 0];
  return next;
}

const history = { finished: speedResults(RESULTS), paged: true };
const profile = new Profile().with({ progress: { size: [6, 6] }, settings: { sound: false }, ...history });
const SLOW_DISK = slowSyncs(profile, 2);
let app = await launch(null, profile);
await app.open("slide");
const first = await game(app);
await sleep(GRACE_MS);
let [taps, oldestLost] = [[], 0];

for (let kill = 1; kill <= kills; kill++) {
  await playFast(app);
  await sleep(150 + random() * 600);
  const [listedAt, shown] = await app.run(() => [Date.now(), window.shown]);
  const killedAt = Date.now();
  await app.kill();

  // Every second launch has a slow disk.
  app = await launch(null, profile, kill % 2 ? SLOW_DISK : {});
  assert.equal(await app.count(".notice"), 0, `kill ${kill}: a notice`);
  await app.open("slide");
  const now = await game(app);
  await sleep(GRACE_MS);
  const [saved, expected] = [savedTaps(profile), [...taps, ...shown.map(({ tile }) => tile)]];
  assert.equal(now.id, first.id, `kill ${kill}: another game`);
  assert.deepEqual(saved.slice(0, expected.length), expected.slice(0, saved.length), `kill ${kill}: other moves`);
  assert.deepEqual(
    now.board.tiles,
    saved.reduce((tiles, tile) => afterTap(tiles, tile, 6), first.board.tiles),
  );
  assert.ok(saved.length >= taps.length, `kill ${kill}: moves of an earlier launch were lost`);
  // At worst, a move was shown just after the list was taken.
  const age = killedAt - (shown[saved.length - taps.length]?.at ?? listedAt);
  assert.ok(age <= GRACE_MS, `kill ${kill}: a move shown ${age} ms before it was lost`);
  [taps, oldestLost] = [saved, Math.max(oldestLost, age)];
}
await app.kill();
assert.deepEqual(
  readdirSync(profile.folder).filter((name) => name.includes("damaged")),
  [],
);
console.log(
  `${kills} kills in ${taps.length} moves: every move shown more than ${oldestLost} ms before its kill was kept`,
);
