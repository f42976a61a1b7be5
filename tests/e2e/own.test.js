import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { KEY, USUAL_RENDERER, launch } from "../support/app.js";
import { until } from "../support/driver.js";
import { Profile, STILL } from "../support/profile.js";
import { drawScreenshot } from "../support/screenshot.js";

const control = (name) => `[data-control="${name}"]`;
const slot = (place) => `[data-slot="${place}"]`;
const layers = (app) =>
  app.run(() => [...document.querySelectorAll(".editor .tube")].map((tube) => tube.dataset.layers).join("/"));

async function editor(t) {
  const app = await launch(t);
  await app.click('[data-open="editor"]');
  return app;
}

async function followToTheEnd(app) {
  await app.find(".follow .chip");
  while (!(await app.count("[data-finished]"))) await app.act("next");
}

test("a screenshot opens beside its board, in its own colours, and is solved step by step", async (t) => {
  const app = await editor(t);
  await app.choose(await drawScreenshot(app, "RBGR/BBGR/GRBG//"));
  await app.find(".source img");
  assert.equal(await layers(app), "0,1,3,0/1,1,3,0/3,0,1,3//");
  assert.equal(await app.count("[data-doubtful]"), 0);
  await app.act("solve");
  assert.equal(
    await app.run(() => getComputedStyle(document.querySelector(".body:last-child")).backgroundColor),
    "rgb(200, 40, 50)",
  );
  assert.match(await app.attribute(".chip", "aria-label"), /\d layers? of (red|green)/);
  await followToTheEnd(app);
});

test("the app reads its own mystery level, where only the marks part the hidden layers", async (t) => {
  const app = await launch(t, new Profile().with({ settings: STILL }), USUAL_RENDERER);
  await app.open("water");
  await app.resize(360, 740);
  await app.click('[data-open="choose"]', control("mystery"), '[data-level="1"]');
  await app.find('[data-layers^="?"]');
  const hidden = (tubes) => tubes.replace(/[^?/]/g, "");
  const [{ board }, path] = [await app.state(), join(app.profile.root, "mystery.png")];
  // The driver hands back the last frame painted.
  await sleep(500);
  await app.screenshot(path);
  await app.click('[data-action="home"]', '[data-open="editor"]');
  await app.choose(path);
  await app.find(".source img");
  assert.equal(hidden(await layers(app)), hidden(board));
});

test("a picture whose counts are wrong is marked, and painting mends it", async (t) => {
  const app = await editor(t);
  const bytes = [...readFileSync(await drawScreenshot(app, "RBGY/BYGR/GRBY/YRBB//"))];
  await app.transfer("drop", { bytes, type: "image/png" });
  await app.find('[data-slot="4,4"][data-doubtful]');
  assert.equal(await app.count('[data-action="solve"]:disabled'), 1);
  await app.click(slot("4,4"));
  assert.equal(await app.attribute('[data-colour="3"]', "title"), "green: 3 of 4");
  await app.click('[data-colour="3"]', '[data-open="options"]', control("confirm"));
  assert.equal(await app.count('[data-doubtful], [data-action="solve"]:disabled'), 0);
});

test("pasted text is shown as it was read, flips, and is solved in the player's own words", async (t) => {
  const app = await launch(t);
  await app.transfer("paste", { text: "<b>rot<b>, blau, blau\nblau, <b>rot<b>, <b>rot<b>" });
  await app.find('.editor [data-layers="0,1,1"]');
  assert.match(await app.text(".editor .coach p"), /bottom first.*Two empty tubes/);
  assert.equal(await layers(app), "0,1,1/1,0,0//");
  await app.act("flip");
  assert.equal(await layers(app), "1,1,0/0,0,1//");
  assert.match(await app.text(".editor .coach p"), /top first/);
  await app.act("undo", "solve");
  await app.click('[data-open="steps"]');
  await app.find('.step-list [aria-label*="2 layers of <b>rot<b>"]');
  await app.click('[data-copy="solution"]');
  await app.act("close");
  await followToTheEnd(app);

  await app.act("home");
  await app.click('[data-open="editor"]', '[data-open="options"]', control("clear"), '[data-action="type"]');
  await app.chord(KEY.control, "v");
  await app.act("read");
  await app.find('[data-layers="0,1,1"]');
});

test("a text with several puzzles says so, and the player chooses", async (t) => {
  const app = await editor(t);
  await app.act("type");
  // The driver types no line breaks.
  await app.run(() => void (document.querySelector("textarea").value = "1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n0 7 8"));
  await app.act("read");
  assert.equal(await app.text('[data-sheet="puzzles"] h2'), "2 puzzles");
  assert.equal(await app.count(".editor .tile"), 0);
  await app.click(control("puzzle-2"));
  await app.find('[data-place="6"][data-number="0"]');
});

test("a text that is no puzzle gets its cause, and the editor keeps what it had", async (t) => {
  const app = await editor(t);
  await app.click(slot("1,4"), slot("1,4"));
  await app.act("type");
  await app.type("textarea", "1 2 3/4 5/7 8 0");
  await app.act("read");
  assert.match(await app.text(".problem"), /Row 2/);
  await app.act("close");
  await app.transfer("paste", { text: "R".repeat(1_000_001) });
  assert.match(await app.text(".notice"), /1 MB/);
  assert.equal(await layers(app), "0,0//////");
});

test("a level is painted by hand, kept over a relaunch, and played", async (t) => {
  const app = await editor(t);
  await app.click('[data-open="options"]', ...Array(2).fill(`${control("capacity")} [value="less"]`));
  await app.act("close", ...Array(5).fill("remove-tube"), "add-tube");
  await app.click(
    slot("1,1"),
    slot("3,1"),
    '[data-colour="1"]',
    slot("1,2"),
    slot("2,1"),
    '[data-brush="erase"]',
    slot("3,1"),
  );
  assert.match(await app.text("[data-problem]"), /red has 1 layer/);
  await app.click('[data-colour="0"]', slot("2,2"));
  await until(() => app.profile.read("editor.json").includes("[[0,1],[1,0],[]]"), "the save");
  await app.kill();
  const again = await launch(t, app.profile);
  await again.click('[data-open="editor"]', '[data-action="play"]');
  await again.play(await again.solution(2));
  assert.equal(await again.attribute(".win .stars", "data-stars"), "3");
});

test("tiles are swapped and typed, and a wrong parity is explained", async (t) => {
  const app = await editor(t);
  await app.click('[data-open="options"]', `${control("kind")} [value="slide"]`);
  await app.find(control("width"));
  await app.click('[data-action="close"]', '[data-place="0"]', '[data-place="1"]');
  assert.match(await app.text('[data-problem="parity"]'), /Swapping two tiles/);
  await app.click('[data-action="undo"]', `${control("way")} [value="type"]`);
  await app.type('[data-place="15"] input', "15");
  await app.find('[data-problem="doubled_tile"]');
  await app.click('[data-place="13"] input');
  await app.press(KEY.enter);
  await app.press("0");
  await app.act("solve");
  await followToTheEnd(app);
});

test("the guide uncovers unknown layers, and then the level is solved", async (t) => {
  const truth = [
    [0, 1, 3],
    [1, 3, 0],
    [3, 0, 1],
  ];
  const app = await launch(t);
  await app.transfer("paste", { text: "??G/??R/??B//" });
  await app.find('.editor [data-layers="?,?,0"]');
  await app.act("solve", "poured", "back");
  await app.find('[data-action="back"]:disabled');
  const prompt = () => app.run(() => document.querySelector(".guide-controls:not([inert]) button")?.dataset);
  let asked = 0;
  for (let now = await until(prompt, "the guide"); now.action !== "finish"; now = await until(prompt, "the guide")) {
    if (now.action) await app.act(now.action);
    else {
      const tube = Number(/tube (\d)/.exec(await app.text(".caption-line"))[1]) - 1;
      const layer = (await layers(app)).split("/")[tube].split(",").lastIndexOf("?");
      await app.click(`dialog [data-colour="${truth[tube][layer]}"]`);
      if (++asked === 2) {
        // The pours made so far outlast the sheet.
        await until(prompt, "the guide");
        await app.act("close", "solve");
        await app.find('[data-action="again"]:enabled');
      }
    }
  }
  assert.ok(asked < 6, "the counts decide the last");
  await app.act("finish");
  await followToTheEnd(app);
});

test("a guide that finds no way offers another tube", async (t) => {
  const app = await launch(t);
  await app.transfer("paste", { text: '{"capacity": 3, "tubes": [[null, null, 0], [null, null, 1]]}' });
  await app.find('.editor [data-layers="?,?,0"]');
  await app.act("solve", "add-spare");
  await app.find('[data-action="poured"]');
  assert.equal(await layers(app), "?,?,0/?,?,1/");
});

test("the lab runs three searches, shows a tree and a path, and names its limits", async (t) => {
  const app = await launch(t);
  await app.transfer("paste", { text: "RBGR/BBGR/GRBG//" });
  await app.find('.editor [data-layers="0,1,3,0"]');
  await app.act("lab");
  await until(async () => (await app.count('[data-ending="solved"]')) === 3, "three solutions");
  const of = (algorithm, part) => `[data-algorithm="${algorithm}"] ${part}`;
  assert.equal(await app.text(of("bfs", ".ending")), await app.text(of("a_star", ".ending")));
  await app.click(of("bfs", '[data-action="tree"]'));
  await app.find('[data-node="A"]');
  await app.click('.lab-steps [value="step"]', '[data-waiting="B"] button');
  await app.find('[data-node="B"]');
  await app.click(of("a_star", '[data-action="path"]'));
  await until(async () => (await app.count(".lab-detail .corked")) === 3, "the replay's end");

  await app.type(control("depth"), "3");
  await app.type(control("nodes"), "20");
  await app.act("run");
  await app.find('[data-algorithm="dfs"][data-ending="depth_limit"]');
  await app.find('[data-algorithm="bfs"][data-ending="node_limit"]');
  await app.type(control("nodes"), "0");
  await app.act("run");
  assert.match(await app.text(".problem"), /node limit must be from 1/);
  assert.equal(await app.count('[data-ending="not_run"]'), 3);
});

test("the lab streams its counts, and Cancel stops the search", async (t) => {
  const app = await launch(t);
  await app.open("slide");
  await app.click('[data-open="choose"]', '[data-size="5"]', '[data-open="menu"]', control("tools"), control("lab"));
  await app.type(control("nodes"), "500000");
  await app.act("run");
  // In the page, so that no search can end between the look and the click.
  await app.run(
    () =>
      new Promise(function look(done) {
        if (document.querySelector('[data-count="made"]').textContent === "0") return setTimeout(look, 5, done);
        done(document.querySelector('[data-action="cancel"]').click());
      }),
  );
  await app.find('[data-algorithm="bfs"][data-ending="cancelled"]');
  await app.settled();
  const made = Number((await app.text('[data-count="made"]')).replaceAll(",", ""));
  assert.ok(made > 0 && made < 500_000);

  const reportsAfterCancel = await app.run(async () => {
    const { channel, query } = await import("/js/core/backend.js");
    const [draft, reports] = [await query("take_position"), []];
    const limits = { nodes: 500_000, depth: 1000, merge: false };
    await query("lab", { draft, limits, channel: channel((news) => reports.push(news)) });
    await query("cancel_lab");
    await new Promise((resume) => setTimeout(resume, 1000));
    return reports.length;
  });
  assert.ok(reportsAfterCancel <= 2, "the search itself has stopped");
});
