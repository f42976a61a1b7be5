// Measures the real release app. `scripts/bench app` runs it.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BIN, open } from "./support/app.js";
import { startSession } from "./support/driver.js";
import { Profile, RECIPE } from "./support/profile.js";

const LAUNCHES = 9;
const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** The proportional set size of a process and its descendants, in megabytes. */
function megabytes(pid) {
  const own = Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))[1]) / 1000;
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
  );
  return children.reduce((sum, child) => sum + megabytes(child), own);
}

/** From asking for the process to the first frame that shows `selector`. */
async function launchOnce(binary, selector) {
  const { root } = new Profile();
  const session = await startSession(join(BIN, binary), { XDG_DATA_HOME: root, XDG_CONFIG_HOME: root });
  const script = `return new Promise(function look(done) {
    requestAnimationFrame(() => (document.querySelector("${selector}") ? requestAnimationFrame(done) : look(done)));
  })`;
  await session.send("POST", "/execute/sync", { script, args: [] });
  const ms = performance.now() - session.askedAt;
  await sleep(700);
  const memory = megabytes(session.pid);
  await session.kill();
  return { ms, memory };
}

async function launches() {
  const [ours, empty] = [[], []];
  for (let turn = 0; turn < LAUNCHES; turn++) {
    ours.push(await launchOnce("tubes-and-tiles", "[data-game]"));
    empty.push(await launchOnce("examples/empty-window", "main"));
  }
  for (const [key, name, unit] of [
    ["ms", "launch", "ms"],
    ["memory", "memory", "MB"],
  ]) {
    const [a, b] = [ours, empty].map((runs) =>
      percentile(
        runs.map((run) => run[key]),
        0.5,
      ),
    );
    console.log(
      `${name}: ${a.toFixed(0)} ${unit}, empty window ${b.toFixed(0)} ${unit}, ${(a / b).toFixed(2)}x (aim 1.25x)`,
    );
  }
}

/** In the page: the time from each click until its view is in the DOM and laid out. */
async function timeClicks(selectors, pause) {
  const { settled } = await import("/js/backend.js");
  const times = [];
  for (const selector of selectors) {
    const target = document.querySelector(selector);
    const began = performance.now();
    target.click();
    await settled();
    document.body.getBoundingClientRect();
    times.push(performance.now() - began);
    await new Promise((resume) => setTimeout(resume, pause));
  }
  return times;
}

async function clicks(name, game, save, prepare) {
  const app = await open(null, game, save);
  const times = await app.run(timeClicks, await prepare(app), 150);
  console.log(
    `click to page, ${name}: median ${percentile(times, 0.5).toFixed(0)} ms, 95th percentile ${percentile(times, 0.95).toFixed(0)} ms of ${times.length} (limit 16)`,
  );
  await app.kill();
}

await launches();
await clicks(
  "24 tubes of 8, coach on",
  "water",
  { progress: { recipe: { ...RECIPE, colours: 20, spare: 4, capacity: 8 } }, settings: { par_watch: true } },
  async (app) => {
    await app.click('[data-open="choose"]', '[data-control="custom"]', '[data-action="start"]');
    return (await app.solution(8))
      .slice(0, 100)
      .flat()
      .map((tube) => `[data-tube="${tube}"]`);
  },
);
await clicks("10x10, a hint before each move", "slide", { progress: { size: [10, 10] } }, async (app) => {
  await app.act("hint");
  await app.find("[data-hint]");
  return Array(100).fill(['[data-action="hint"]', "[data-tile][data-hint]"]).flat();
});
