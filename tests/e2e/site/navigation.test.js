// The address bar, Back and reload.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchSite } from "../../support/browser.js";
import { until } from "../../support/driver.js";
import { Profile, STILL } from "../../support/profile.js";
import { MENU } from "../../support/selectors.js";
import { fragmentOf, linkOf } from "../../support/tubetile.js";

const PUZZLE = fragmentOf(linkOf({ width: 3, height: 2, tiles: [0, 1, 2, 4, 5, 3] }));
const hashOf = (app) => app.run(() => location.hash);
const back = (app) => app.run(() => history.back());

test("a reload stays on its screen, and Back closes a sheet, goes home and leaves, and Forward returns", async (t) => {
  const app = await launchSite(t, new Profile().with({ settings: STILL }));
  await app.click('[data-open="editor"]');
  await app.reload();
  await app.find(".editor");
  await back(app);
  await app.open("water");
  await app.tubes(1, 3);
  const before = await app.state();
  await app.reload();
  assert.deepEqual(await app.state(), before);
  await app.click(MENU);
  await back(app);
  await until(async () => !(await app.count("dialog")), "the sheet to close");
  assert.deepEqual(await app.state(), before);
  await back(app);
  await app.find("[data-game]");
  await app.run(() => history.forward());
  await app.find("[data-board]");
  await back(app);
  await app.find("[data-game]");
  await back(app);
  await until(() => app.run(() => !document.querySelector("main")), "the page before");
});

test("a link opens straight into play for a new player, once", async (t) => {
  const app = await launchSite(t, new Profile(), { address: PUZZLE });
  await app.find("[data-board]");
  assert.deepEqual([(await app.state()).board, await hashOf(app)], ["0 1 2/4 5 3", ""]);
  assert.match(await app.coachLine(), /^Tap a tile/);
  await back(app);
  await app.open("water");
  await app.reload();
  assert.match((await app.state()).board, /^[A-Z]/);
});

test("a link that is typed over the open page opens, and a bad one leaves the game where it was", async (t) => {
  const app = await launchSite(t, new Profile().with({ settings: STILL }));
  await app.open("water");
  await app.tubes(1, 3);
  const before = await app.state();
  for (const [address, cause] of [
    [PUZZLE.slice(0, -2), /cut short/],
    ["#nonsense", /altered/],
  ]) {
    await app.go(address);
    await until(async () => cause.test(await app.text(".notice")), String(cause));
    assert.deepEqual(await app.state(), before);
  }
  await app.go(PUZZLE);
  await until(async () => (await app.state()).board === "0 1 2/4 5 3", "the link's puzzle");
  await back(app);
  await app.find("[data-game]");
  await back(app);
  await until(() => app.run(() => !document.querySelector("main")), "the page before");
});

test("a lab example has its step in its address while it is open, through a reload too", async (t) => {
  const app = await launchSite(t, new Profile(), { address: "#lab/pruning" });
  await app.find('[data-topic="pruning"]');
  await app.act("next-example");
  await until(async () => (await hashOf(app)) === "#lab/backing_out", "the next example's address");
  await app.click('[data-control="algorithm"] [value="bfs"]', '[value="step"]', '[value="step"]');
  const hasPlace = async () => /^#lab\/backing_out\/bfs\/\w+\/2$/.test(await hashOf(app));
  await until(hasPlace, "the step's address");
  await app.reload();
  await app.find('[data-step="2"]');
  await until(hasPlace, "the address again");
  await app.go("#lab/stronger");
  await until(
    async () => (await hashOf(app)) === "#lab/stronger" && app.run(() => history.state === 1),
    "the typed one",
  );
  await app.find('[data-topic="stronger"]');
  await back(app);
  await until(async () => !(await app.count("dialog")), "the sheet to close");
  assert.equal(await hashOf(app), "");
});
