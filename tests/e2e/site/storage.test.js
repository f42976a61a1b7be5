// The save in a browser's keeping: kills, other tabs, and storage that fails.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { launchSite, nextExport } from "../../support/browser.js";
import { until } from "../../support/driver.js";
import { Profile, STILL, slideGame, waterGame } from "../../support/profile.js";
import { fragmentOf, linkOf } from "../../support/tubetile.js";

const SAVE = { settings: STILL, games: [slideGame("1 2 3/0 4 5/7 8 6")] };
const banner = (state) => `[data-storage="${state}"]`;

async function onBoard(t, options) {
  const app = await launchSite(t, new Profile().with(SAVE), options);
  await app.open("slide");
  return app;
}

test("a browser that is killed in fast play loses at most the move in flight", async (t) => {
  let app = await onBoard(t);
  for (let kill = 0; kill < 3; kill++) {
    const shown = await app.runWith("backend", async ({ act }) => {
      let view;
      for (let move = 0; move < 10; move++) {
        await new Promise((resume) => setTimeout(resume, 100));
        view = await act({ type: "tap_tile", tile: 1 });
      }
      return view.game.moves;
    });
    await app.kill();
    app = await launchSite(t, app.profile);
    assert.ok([shown - 1, shown].includes((await app.state()).moves));
  }
});

test("a second tab takes the game over, and the first takes it back with the second's moves", async (t) => {
  const app = await onBoard(t);
  await app.tiles(4);
  const first = await app.openTab();
  await app.go();
  await app.ready();
  await app.tiles(5);
  await until(async () => (await app.saved()).includes("t5"), "the save");
  await app.switchTo(first);
  await until(
    async () => (await app.count("[data-board]")) && (await app.state()).moves === 2,
    "the second tab's move",
  );
});

test("a tab that never heard of the other writes nothing, and says where the game is", async (t) => {
  const app = await onBoard(t);
  await app.tiles(4);
  await until(async () => (await app.saved()).includes("t4"), "the save");
  await app.run(async () => {
    const opening = indexedDB.open("tubes-and-tiles");
    await new Promise((opened) => (opening.onsuccess = opened));
    const taking = opening.result.transaction("files", "readwrite").objectStore("files").put("another tab", ".owner");
    await new Promise((taken) => (taking.onsuccess = taken));
  });
  await app.runWith("backend", ({ act }) => void act({ type: "tap_tile", tile: 5 }));
  await app.find(banner("elsewhere"));
  assert.doesNotMatch(await app.saved(), /t5/);
  await app.run(() => document.querySelector('[data-action="play-here"]').click());
  await until(async () => (await app.count("[data-board]")) && !(await app.count("dialog")), "the game");
  assert.equal((await app.state()).moves, 1);
});

test("full storage is told of, and what was played meanwhile is saved once there is room", async (t) => {
  const app = await onBoard(t);
  const origin = new URL(app.profile.server.url).origin;
  await app.devtools("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  // Chromium asks how much room there is only when it has used what it last knew of.
  await app.devtools("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await app.tiles(4);
  await app.find(banner("full"));
  await app.devtools("Storage.overrideQuotaForOrigin", { origin });
  await until(async () => !(await app.count(".notice")), "saving to work again");
  await app.reload();
  assert.equal((await app.state()).moves, 1);
});

test("where storage is refused the game plays, says so, keeps its link through a reload, and can be exported", async (t) => {
  const address = fragmentOf(linkOf(["level", "1"]));
  const app = await launchSite(t, new Profile(), {
    address,
    prefs: { "profile.default_content_setting_values.cookies": 2 },
  });
  await app.find(banner("refused"));
  await app.find("[data-board]");
  await app.reload();
  await app.find("[data-board]");
  await app.play(await app.solution());
  const path = await nextExport(app, () => app.act("export"));
  assert.match(readFileSync(path, "utf8"), /"won":true/);
  assert.equal(await app.count(".notice"), 1);
});

test("that storage may be cleared is said once, on the home screen after a win", async (t) => {
  const app = await launchSite(t, new Profile().with({ settings: STILL, games: [waterGame("AAA/A")] }));
  async function winAndGoHome() {
    await app.tubes(2, 1);
    await app.find(".win");
    assert.equal(await app.count(".notice"), 0);
    await app.act("home");
  }
  await app.run(() => void (navigator.storage.persist = async () => void (window.hasAsked = true)));
  await app.open("water");
  await winAndGoHome();
  await app.find(`${banner("may_be_cleared")} [data-action="install"]`);
  assert.equal(await app.run(() => window.hasAsked), true);

  await app.reload();
  await app.open("water");
  await app.play(await app.solution());
  await app.act("home");
  assert.equal(await app.count(".notice"), 0);
});
