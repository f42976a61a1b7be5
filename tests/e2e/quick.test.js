// Quick play, Streak, placement and Progress.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, open } from "../support/edition.js";
import { Profile, STILL } from "../support/profile.js";
import { gameView, ratedRounds, winFromStart } from "../support/rounds.js";
import { CHOOSE, MENU, action, choice, control } from "../support/selectors.js";

const SETTLED = Array.from({ length: 12 }, (_, index) => [700, index % 4 !== 0]);

const giveUp = (app) => app.click(MENU, control("give-up"));
const ratingOf = async (app) => Number(await app.text("[data-rating]"));

for (const game of ["water", "slide"]) {
  test(`${game}: Quick play is one tap from home, goes on for ever, and moves the rating both ways`, async (t) => {
    const app = await launch(t, new Profile().with({ settings: STILL, finished: ratedRounds(game, SETTLED) }));
    await app.click(`[data-entry="${game}"] [data-open="quick"]`);
    if (game === "water") {
      assert.match(await app.text(CHOOSE), /A new rule/);
      await app.find("[data-tap]");
      await winFromStart(app);
      await app.act("next");
    }
    const before = await ratingOf(app);
    assert.match(await app.coachLine(), /Solve it within \d+ moves/);
    await winFromStart(app);
    // A small gain may round to nothing.
    assert.match(await app.text(".outcome[data-passed]"), /^Rating \d+( \(\+\d+\))?$/);
    await app.act("next");
    const afterWin = await ratingOf(app);

    await app.act("hint");
    assert.match(await app.coachLine(), /Help loses this puzzle/);
    await app.act("hint");
    assert.match(await app.coachLine(), /With help · Rating \d+ \(-\d+\)/);
    await app.act("next-round");
    assert.ok(afterWin >= before && (await ratingOf(app)) < afterWin);

    const now = await ratingOf(app);
    await app.click(MENU, control("progress"));
    await app.find('[data-sheet="progress"] .chart');
    assert.match(await app.text(".sheet .figures"), new RegExp(`Rating${now}Best moves`));
    await app.click(choice("game", game === "water" ? "slide" : "water"));
    await app.find('[data-sheet="progress"] .caption-line');
    assert.equal(await app.count(".chart"), 0);
  });
}

test("a streak has no undo and no help, and ends at the first loss", async (t) => {
  const app = await open(t, "water", { settings: STILL });
  await app.click(CHOOSE, '.sheet [data-open="streak"]');
  await winFromStart(app);
  assert.match(await app.text(".outcome"), /1 in a row/);
  await app.act("next");
  assert.equal(await app.count(".play > .keys button:enabled"), 0);
  await giveUp(app);
  assert.match(await app.coachLine(), /Streak of 1 \(best 1\)/);
  await app.act("next-round");
  assert.equal((await gameView(app)).round.number, 1);
});

test("a new player who has played before is placed with no pop-up, and the earlier levels stay open", async (t) => {
  const app = await launch(t, new Profile().with({ settings: STILL, progress: { learned: [] } }));
  await app.open("water");
  assert.equal(await app.count("dialog[open]"), 0);
  await app.act("placement");
  for (const number of [1, 2, 3]) {
    assert.match(await app.text(CHOOSE), new RegExp(`${number} of 5`));
    await winFromStart(app);
    await app.act("next");
  }
  await giveUp(app);
  await app.act("next-round");
  await giveUp(app);
  const [, level] = /You go on from level (\d+)/.exec(await app.coachLine());
  await app.act("next-round");
  assert.ok(level > 20 && (await app.text(CHOOSE)) === `Level ${level}`);
  assert.equal(await app.count(action("placement")), 0);
  await app.click(CHOOSE, control("levels"), '.pager [value="first"]', '[data-level="7"]');
  assert.equal(await app.text(CHOOSE), "Level 7");
});
