// The browser edition beside the installed app.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { launchApp } from "../../support/app.js";
import { launchSite, nextExport } from "../../support/browser.js";
import { Profile, STILL, perfectLevels } from "../../support/profile.js";
import { control } from "../../support/selectors.js";
import { mergeFile, openTransfer } from "../../support/sharing.js";
import { fragmentOf } from "../../support/tubetile.js";

/** Runs in the page. The link and the par of each mode's puzzle. */
async function dealAll({ act, query }, modes) {
  const dealt = [];
  for (const mode of modes) {
    const { game } = await act({ type: "begin", request: { type: "resume", mode } });
    dealt.push({ link: (await query("game_link")).address, par: game.par, difficulty: game.difficulty });
  }
  return dealt;
}

test("levels, twists, the ladder, dailies and their links are the same in both", async (t) => {
  const series = (type, numbers) => numbers.map((number) => ({ type, number }));
  const first = (length) => Array.from({ length }, (_, index) => index + 1);
  const modes = [
    ...series("level", [...first(60), 200, 520, 1000, 9999]),
    ...series("mystery", [1, 2, 30, 99]),
    ...series("twist", first(30)),
    ...series("ladder", [1, 50, 100]),
    ...first(10).flatMap((day) =>
      ["water", "slide"].map((game) => ({ type: "missed_daily", game, day: 20_000 + day })),
    ),
  ];
  const dealtBy = async (launch) => {
    const app = await launch(
      t,
      new Profile().with({ settings: STILL, progress: { level: 9999, mystery: 99, ladder: 100 } }),
    );
    const dealt = await app.runWith("backend", dealAll, modes);
    await app.kill();
    return dealt.map((one) => ({ ...one, link: fragmentOf(one.link) }));
  };
  const inApp = await dealtBy(launchApp);
  assert.equal(new Set(inApp.map(({ link }) => link)).size, modes.length);
  assert.deepEqual(await dealtBy(launchSite), inApp);
});

test("an export of either merges into the other", async (t) => {
  const stars = (app) =>
    Promise.all(["water", "slide"].map((game) => app.text(`[data-entry="${game}"] [data-tally="star"]`)));
  const site = await launchSite(t, new Profile().with({ settings: STILL }));
  await site.runWith("begin", ({ begin }) => begin({ type: "resume", mode: { type: "ladder", number: 1 } }));
  await site.play(await site.solution());
  await site.act("home");
  await openTransfer(site);
  const fromSite = await nextExport(site, () => site.click(control("export")));
  await site.act("close");

  const app = await launchApp(t, new Profile().with({ settings: STILL, finished: perfectLevels(2) }));
  await mergeFile(app, fromSite);
  assert.deepEqual(await stars(app), ["6", "3"]);
  // The backup from before that merge is the app's export, with no dialog to answer.
  await mergeFile(site, join(app.profile.folder, "backup-1.json"));
  assert.deepEqual(await stars(site), ["6", "3"]);
});
