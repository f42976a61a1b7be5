// The site with no server, and from one build to the next.
import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launchSite, startBrowser } from "../../support/browser.js";
import { until } from "../../support/driver.js";
import { importPicture } from "../../support/editor.js";
import { SITE } from "../../support/paths.js";
import { Profile, STILL } from "../../support/profile.js";
import { drawScreenshot } from "../../support/screenshot.js";

const UPDATE_PATIENCE_MS = 10_000;

const buildOf = (app) =>
  app.run(() => /(\w+)\/js\/main.js/.exec(document.querySelector('script[src$="main.js"]').src)[1]);
const cacheCount = (app) => app.run(async () => (await caches.keys()).length);

/** A copy of the site, as a build of another name would be. */
function nextBuild(profile, old, name) {
  const folder = join(profile.root, name);
  cpSync(SITE, folder, { recursive: true });
  for (const path of readdirSync(folder).filter((path) => path.startsWith(old))) {
    renameSync(join(folder, path), join(folder, path.replace(old, name)));
  }
  for (const path of readdirSync(folder, { recursive: true }).filter((path) =>
    /\.(html|css|json)$|^service/.test(path),
  )) {
    writeFileSync(join(folder, path), readFileSync(join(folder, path), "utf8").replaceAll(old, name));
  }
  return folder;
}

/** Resolves to how the browser's try at a new build has ended, or to nothing if it is slow to end. */
async function update(app) {
  const ending = await app.run((patienceMs) => {
    const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
    async function tryUpdate() {
      const { installing, waiting, active } = await (await navigator.serviceWorker.ready).update();
      const latest = installing ?? waiting ?? active;
      while (!["activated", "redundant"].includes(latest.state)) await pause(50);
      return latest.state;
    }
    return Promise.race([tryUpdate(), pause(patienceMs)]);
  }, UPDATE_PATIENCE_MS);
  if (ending) return ending;
  // A new worker waits for the old to stop, and a browser that is being driven may leave that running.
  await app.devtools("ServiceWorker.enable");
  await app.devtools("ServiceWorker.stopAllWorkers");
}

test("with the server stopped and the browser killed in mid-level, it reopens on the same board", async (t) => {
  const app = await launchSite(t, new Profile().with({ settings: STILL, progress: { level: 30 } }));
  await app.open("water");
  await app.offlineReady();
  const moves = await app.solution();
  await app.play(moves.slice(0, 3));
  const before = await app.state();
  const { installabilityErrors } = await app.devtools("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
  assert.deepEqual(app.profile.server.missing, []);
  app.profile.server.stop();
  await app.kill();

  const again = await launchSite(t, app.profile);
  assert.deepEqual(await again.state(), before);
  await again.act("hint");
  await again.find("[data-hint]");
  await again.act("home");
  await again.click('[data-open="editor"]');
  await importPicture(again, await drawScreenshot(again, "RBGR/BBGR/GRBG//"));
});

test("an update arrives whole or not at all, leaves the game in play alone, and keeps the save", async (t) => {
  const app = await launchSite(t, new Profile().with({ settings: STILL, progress: { level: 30 } }));
  await app.open("water");
  await app.offlineReady();
  const moves = await app.solution();
  await app.play(moves.slice(0, 2));
  const { server } = app.profile;
  const old = await buildOf(app);

  server.folder = nextBuild(app.profile, old, "broken");
  rmSync(join(server.folder, "broken/shell/engine.bin"));
  await until(
    async () => (await update(app)) === "redundant",
    "the broken build to be refused",
    6 * UPDATE_PATIENCE_MS,
  );
  await app.reload();
  assert.equal(await buildOf(app), old);

  await app.run(() => void (navigator.serviceWorker.oncontrollerchange = () => (window.isUpdated = true)));
  server.folder = nextBuild(app.profile, old, "newer");
  // The reload has the browser try the broken build once more.
  await until(
    async () => (await update(app)) === "activated" && app.run(() => window.isUpdated),
    "the update",
    6 * UPDATE_PATIENCE_MS,
  );
  await app.play(moves.slice(2, 3));
  // This starts a worker, from files that the server no longer has.
  await app.act("hint");
  await app.find("[data-hint]");
  assert.equal(await app.run(() => window.isUpdated), true, "the page has not been reloaded");
  const before = await app.state();

  await app.reload();
  assert.deepEqual([await buildOf(app), await app.state()], ["newer", before]);
  await until(async () => (await cacheCount(app)) === 1, "the earlier builds to go");
});

test("a browser that is too old, or an engine that does not arrive, gets a plain message", async (t) => {
  const app = await startBrowser(t);
  await app.devtools("Network.enable");
  await app.devtools("Network.setBlockedURLs", { urls: ["*engine.bin"] });
  await app.go();
  assert.match(await app.text('[data-message="notLoaded"]'), /could not be loaded/);
  await app.devtools("Page.addScriptToEvaluateOnNewDocument", { source: "WebAssembly.validate = () => false" });
  await app.go();
  assert.match(await app.text('[data-message="tooOld"]'), /too old/);
});
