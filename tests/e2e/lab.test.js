// The search lab. That each example shows its lesson is proved in Rust.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/driver.js";
import { launch, open } from "../support/edition.js";
import { KEY, PHONE } from "../support/page.js";
import { Profile, STILL } from "../support/profile.js";
import { CHOOSE, MENU, choice, control } from "../support/selectors.js";

const STEP = '.lab-steps [value="step"]';

async function openExample(t, lesson, settings = {}) {
  const app = await launch(t, new Profile().with({ settings: { ...STILL, ...settings } }));
  await app.resize(1280, 800);
  await app.click('[data-open="lab"]', `[data-example="${lesson}"]`);
  await app.find('[data-step="0"]');
  return app;
}

/** The frontier in its order, and the names of the tree's nodes in each state. */
const look = (app) =>
  app.run(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const inTree = (status) => all(`.tree [data-status="${status}"]`).map((node) => node.dataset.treeNode);
    const frontier = all("[data-waiting]").map((row) => row.dataset.waiting);
    return { frontier, taken: inTree("taken")[0], added: inTree("added"), waiting: inTree("waiting") };
  });

/** Steps to the end, and returns what was to be seen before the first step and after each. */
async function stepThrough(app) {
  const seen = [await look(app)];
  while (!(await app.count("[data-outcome]"))) {
    await app.press(KEY.right);
    const [before, now] = [seen.at(-1), await look(app)];
    assert.equal(now.taken, before.frontier[0], "the head of the frontier is taken");
    assert.deepEqual([...now.waiting, ...now.added].sort(), [...now.frontier].sort(), "the tree has all that wait");
    seen.push(now);
  }
  return seen;
}

test("from Home, a learner steps through breadth-first search and then depth-first", async (t) => {
  const app = await openExample(t, "shortest");
  assert.deepEqual((await look(app)).frontier, ["A"]);
  const wide = await stepThrough(app);
  assert.deepEqual(wide[2].frontier, [...wide[1].frontier.slice(1), ...wide[2].added]);
  assert.match(await app.text(".narration"), /waited longest.*solved in 3 moves/);

  await app.act("next-example");
  await app.find('[data-frontier="dfs"]');
  assert.match(await app.text(".lab-key"), /prunes by the bound/);
  const deep = await stepThrough(app);
  assert.deepEqual(deep[2].frontier, [...[...deep[2].added].reverse(), ...deep[1].frontier.slice(1)]);
  assert.match(await app.text(".narration"), /solved in 9 moves/);

  await app.act("examples");
  await app.click('[data-example="unsolvable"]');
  await app.find('[data-step="0"]');
  assert.deepEqual((await stepThrough(app)).at(-1).frontier, []);
  await app.find('[data-outcome="exhausted"]');
  assert.equal(await app.count('[data-action="next-example"]'), 0);
});

/** WebDriver won't aim at a part of an SVG, so the mouse goes there from the middle of the pane. */
async function clickInTree(app, name) {
  const offset = await app.run((name) => {
    const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
    const [from, to] = [boxOf(".tree-pane"), boxOf(`[data-tree-node="${name}"]`)];
    const across = (to.left + to.right - from.left - from.right) / 2;
    const down = (to.top + to.bottom - from.top - from.bottom) / 2;
    return [Math.round(across), Math.round(down)];
  }, name);
  await app.mouse(".tree-pane", offset, "down", "up");
}

test("A* shows g + h = f on its nodes and in its heap, and any node shows its board", async (t) => {
  const app = await openExample(t, "backing_out");
  await app.click(STEP, STEP, STEP);
  const sums = await app.run(() =>
    [...document.querySelectorAll("[data-waiting]")].map((row) => [
      row.querySelector("span").textContent,
      document.querySelector(`[data-tree-node="${row.dataset.waiting}"] .node-sum`).textContent,
    ]),
  );
  const totals = sums.map(([inHeap, inTree]) => {
    const [g, h, f] = inHeap.match(/\d+/g).map(Number);
    assert.deepEqual([inTree, g + h], [inHeap, f]);
    return f;
  });
  assert.ok(totals.every((f, place) => f >= (totals[place - 1] ?? 0)) && totals[0] < totals.at(-1));

  const last = (await look(app)).frontier.at(-1);
  await app.click(`[data-waiting="${last}"] button`);
  await app.find(`[data-node="${last}"]`);
  await clickInTree(app, "A");
  await app.find('[data-node="A"]');
  await app.press(KEY.left);
  await app.find('[data-step="2"]');
});

test("another heuristic starts the search anew, and a stronger one takes fewer steps", async (t) => {
  const app = await openExample(t, "stronger");
  const weak = await stepThrough(app);
  await app.click(choice("heuristic", "linear_conflict"));
  await app.find('[data-step="0"]');
  const steps = (await stepThrough(app)).length - 1;
  assert.ok(steps < weak.length - 1);
  assert.match(await app.text(choice("heuristic", "linear_conflict")), new RegExp(`\\D${steps} expanded`));

  await app.click(choice("algorithm", "bfs"));
  await app.find('[data-frontier="bfs"]');
  assert.equal(await app.count(control("heuristic")), 0);
});

test("on a phone and in Chinese, depth-first search shows what it prunes", async (t) => {
  const app = await openExample(t, "pruning", { language: "zh-Hans" });
  await app.resize(...PHONE);
  await app.click(STEP, STEP);
  const pruned = await app.attribute('.tree [data-status="pruned"]', "data-tree-node");
  assert.ok(!(await look(app)).frontier.includes(pruned));
  assert.match(await app.text(".narration"), /剪掉/);
});

test("a puzzle of one's own is searched with the heuristic chosen, and its tree opens at the start", async (t) => {
  const app = await launch(t);
  await app.transfer("paste", { text: "1 2 3/5 7 6/4 0 8" });
  await app.act("lab");
  const expanded = async () => {
    await app.find('[data-algorithm="a_star"][data-ending="solved"]');
    return Number(await app.text('[data-algorithm="a_star"] [data-count="expanded"]'));
  };
  const guided = await expanded();
  await app.click(choice("heuristic", "none"));
  const blind = await expanded();
  assert.ok(blind > guided);
  await app.click('[data-algorithm="a_star"] [data-action="tree"]');
  await app.find('[data-step="0"]');
  assert.equal(await app.text(".tree .node-sum"), "0 + 0 = 0");
  assert.equal(Number(await app.attribute(".lab-steps input", "max")), blind);
});

/** Runs in the page. What is wrong with a step as it is seen, without scrolling. */
function stepFaults() {
  const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
  const [tree, bar] = [boxOf(".tree-frame"), boxOf(".lab-steps .scrubber")];
  const spills = (sum) => sum.getBBox().width > sum.parentNode.querySelector("rect").getBBox().width;
  const faults = {
    "the bar covers the explanation": boxOf(".narration > :last-child").bottom > bar.top,
    "the tree and the bar are not both in view": tree.top < boxOf(".sheet-body").top || bar.bottom > innerHeight,
    "a sum leaves its node": [...document.querySelectorAll(".node-sum")].some(spills),
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}

test("on a phone, a step's explanation is clear of the bar, and long sums fit their nodes", async (t) => {
  const app = await open(t, "water", { settings: STILL, progress: { level: 301 } });
  await app.resize(320, 568);
  // The page takes the system's font, and these are the widest that systems use.
  await app.run(() => document.documentElement.style.setProperty("--font", '"DejaVu Sans", Verdana'));
  await app.click(MENU, control("tools"), control("lab"));
  await app.find('[data-algorithm="a_star"][data-ending="solved"]');
  await app.click('[data-algorithm="a_star"] [data-action="tree"]');
  await app.find('[data-step="0"]');
  await app.press(...Array(40).fill(KEY.right));
  await app.find('[data-step="40"]');
  assert.match(await app.text(".tree .node-sum"), /\d\d/);
  assert.deepEqual(await app.run(stepFaults), []);

  await app.resize(360, 640);
  await app.act("close", "home");
  await app.click('[data-open="lab"]', '[data-example="pruning"]');
  await app.find('[data-step="0"]');
  await app.press(KEY.right, KEY.right);
  assert.deepEqual(await app.run(stepFaults), []);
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

test("Your turn asks which node is next without showing it, and says why", async (t) => {
  const app = await openExample(t, "backing_out");
  const waiting = (name) => `[data-waiting="${name}"] button`;
  await app.click(STEP);
  const [next, ...others] = (await look(app)).frontier;
  await app.act("your-turn");
  assert.deepEqual((await look(app)).frontier, [next, ...others].sort());
  assert.doesNotMatch(await app.text(".frontier"), /next/);

  await app.click(waiting(others.at(-1)));
  assert.match(await app.text(".narration b"), /^Not \w, with .* The heap gives the least f/);
  await app.find('[data-step="1"]');
  await app.click(waiting(next));
  assert.match(
    await app.text(".narration"),
    new RegExp(`0 of 1 right.*Right! Take ${next}: .*least f.*Which waiting node`),
  );
});

test("the lab streams its counts, and Cancel stops the search", async (t) => {
  const app = await launch(t);
  await app.open("slide");
  await app.click(CHOOSE, '[data-size="5"]', MENU, control("tools"), control("lab"));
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

  const reportsAfterCancel = await app.runWith("backend", async ({ channel, query }) => {
    const [draft, reports] = [await query("take_position"), []];
    const limits = { nodes: 500_000, depth: 1000, merge: false };
    await query("lab", { draft, limits, channel: channel((news) => reports.push(news)) });
    await query("cancel_lab");
    await new Promise((resume) => setTimeout(resume, 1000));
    return reports.length;
  });
  assert.ok(reportsAfterCancel <= 2, "the search itself has stopped");
});
