// The slow work, in workers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser } from "../../support/browser.js";
import { until } from "../../support/driver.js";
import { Profile, STILL, slideGame } from "../../support/profile.js";

/** Runs before the page does. It lists in `window.tasks` what the workers are asked to do, with each outcome. */
function watchTasks() {
  window.tasks = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, options) {
    const task = { name: message[0] };
    if (["run", "loadTables", "buildTables"].includes(task.name)) {
      window.tasks.push(task);
      this.addEventListener("message", ({ data }) => data[0] === "done" && (task.outcome ??= data[1] ?? "ended"));
    }
    postMessage.call(this, message, options);
  };
}

async function launchWatched(t, save) {
  const app = await startBrowser(t, new Profile().with({ settings: STILL, ...save }));
  await app.devtools("Page.addScriptToEvaluateOnNewDocument", { source: `(${watchTasks})()` });
  await app.go();
  await app.ready();
  await app.open("slide");
  return app;
}

const tableTasks = (app) =>
  app.run(() => window.tasks.filter(({ name }) => name !== "run").map(({ name, outcome }) => `${name} ${outcome}`));

test("the 4×4 tables are built on the device once, and come from its cache after that", async (t) => {
  const app = await launchWatched(t, { games: [slideGame("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12")] });
  const untilLoaded = () =>
    until(async () => (await tableTasks(app)).includes("loadTables true"), "the tables", 90_000);
  await untilLoaded();
  assert.deepEqual(await tableTasks(app), ["loadTables false", "buildTables true", "loadTables true"]);
  await app.reload();
  await untilLoaded();
  assert.deepEqual(await tableTasks(app), ["loadTables true"]);
});

test("a job that is stopped gives up its work, in a worker that lives on", async (t) => {
  const app = await launchWatched(t, { games: [slideGame("8 6 7/2 5 4/3 0 1")] });
  const endings = await app.runWith("backend", async ({ channel, query }) => {
    const draft = { game: "slide", size: [4, 4], tiles: [13, 6, 8, 12, 15, 14, 0, 10, 11, 7, 4, 5, 9, 1, 3, 2] };
    const lab = { draft, limits: { nodes: 500_000, depth: 1000, merge: true } };
    const results = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, options) {
      if (message[0] === "takeResult") results.push(JSON.parse(message[2]).Lab);
      postMessage.call(this, message, options);
    };
    await new Promise((reported) => query("lab", { ...lab, channel: channel(reported) }));
    await query("cancel_lab");
    while (!window.tasks.at(-1).outcome) await new Promise((resume) => setTimeout(resume, 10));
    return results.at(-1).map((report) => report.ending);
  });
  assert.ok(endings.includes(null), "a search had yet to reach its limit");
});
