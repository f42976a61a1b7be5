// The guide uncovers the hidden layers of a level in another game, and must not run ahead of that game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../../support/driver.js";
import { launch, relaunch } from "../../support/edition.js";
import { followToTheEnd, layers, openNarrowEditor, tubesIn } from "../../support/editor.js";
import { Profile, STILL } from "../../support/profile.js";
import { OPTIONS, action, control } from "../../support/selectors.js";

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

test("the guide asks whether a layer stayed, keeps its Back, and says how to start over", async (t) => {
  const app = await launch(t, new Profile().with({ settings: STILL }));
  await app.transfer("paste", { text: "???R/???B/???G/???Y//" });
  await app.find('.editor [data-layers="?,?,?,0"]');
  await app.act("solve");
  await app.find(action("poured"));
  const [, name] = /layer of (\w+)/.exec(await app.text(".caption-line"));
  const poured = ["red", "blue", "yellow", "green"].indexOf(name);
  await app.click(action("poured"), `dialog [data-colour="${poured}"]`, action("stayed"));
  await app.find(action("poured"));
  assert.match(await app.text(".caption-line"), /once more/);
  await app.act("poured");
  await app.find(".guide-controls:not([inert]) .palette");

  const again = await relaunch(t, app, '"moved":2', "editor.json");
  await again.click('[data-open="editor"]', action("solve"), action("back"), action("carried"));
  await again.find(".guide-controls:not([inert]) .palette");
  await again.act("again");
  await again.find(action("restarted"));
  assert.match(await again.text(".caption-line"), /board shown: undo 1 pour.*restart only if/);
  await again.act("restarted");
  assert.match(await again.text("dialog .caption-line"), /1 layer/, "a layer once stayed, and may again");
  await again.act("poured", "close");
  await again.click(OPTIONS, control("flip"));
  assert.match(await again.text(".editor .coach p"), /pours are forgotten/);
});

/** A game of tubes of four, in which only the top layers show at first, and hidden ones stay behind. */
class StayingGame {
  constructor(tubes) {
    this.start = tubes;
    this.restart();
  }

  restart() {
    this.tubes = structuredClone(this.start);
    this.hidden = this.tubes.map((tube) => Math.max(0, tube.length - 1));
    this.pours = 0;
  }

  pour([from, to]) {
    const [source, target] = [this.tubes[from], this.tubes[to]];
    const colour = source.at(-1);
    const canMove = () => source.length > this.hidden[from] && source.at(-1) === colour && target.length < 4;
    assert.ok(canMove() && (target.at(-1) ?? colour) === colour, `tube ${from + 1} pours into ${to + 1}`);
    while (canMove()) target.push(source.pop());
    this.hidden[from] = Math.min(this.hidden[from], Math.max(0, source.length - 1));
    this.pours += 1;
  }

  get isWon() {
    return this.tubes.every((tube) => tube.length % 4 === 0 && new Set(tube).size <= 1);
  }
}

/** Does as the guide says until it offers something else, whose action is returned. */
async function followGuide(app, game) {
  const firstOffer = () =>
    document.querySelector(".guide-controls:not([inert]) button, .guide-controls:not([inert]) + .covered-tubes button")
      ?.dataset;
  for (;;) {
    const { action } = await until(() => app.run(firstOffer), "the guide");
    const caption = await app.text(".caption-line");
    if (action === "poured") {
      game.pour(tubesIn(caption));
      await app.act("poured");
    } else if (action === "carried") {
      await app.act("stayed");
    } else if (action) {
      return action;
    } else {
      const tube = /tube (\d+)/.exec(caption)[1] - 1;
      await app.click(`dialog [data-colour="${game.tubes[tube].at(-1)}"]`);
    }
  }
}

async function startOver(app, game) {
  await app.act("again");
  await app.find('[data-action="restarted"]');
  assert.match(await app.text(".caption-line"), new RegExp(`undo ${game.pours} pours`));
  game.restart();
  await app.act("restarted");
}

async function win(app, game) {
  await app.act("finish");
  for (const pour of (await followToTheEnd(app)).map(tubesIn)) game.pour(pour);
  assert.ok(game.isWon);
}

test("where hidden layers stay behind, Start over counts every pour and the solution wins", async (t) => {
  const game = new StayingGame([[1, 0, 0, 0], [3, 2, 1, 1], [2, 3, 0, 2], [1, 2, 3, 3], [], []]);
  const app = await openNarrowEditor(t);
  await app.transfer("paste", { text: "? ? ? red\n? ? ? blue\n? ? ? yellow\n? ? ? green" });
  await app.find('[data-layers="?,?,?,0"]');
  await app.act("solve");
  assert.equal(await followGuide(app, game), "finish");
  await startOver(app, game);
  await win(app, game);
});

test("the guide goes round a curtained tube, and on from where it opened", async (t) => {
  const game = new StayingGame([[1, 0, 1, 0], [2, 1, 2, 1], [2, 0, 2, 0], [], []]);
  const tubes = [[1, null, null, 0], Array(4).fill(null), [2, null, null, 0], [], []];
  const app = await openNarrowEditor(t);
  await app.transfer("paste", { text: JSON.stringify({ capacity: 4, tubes, special: [{ tube: 2, covered: true }] }) });
  await app.find('[data-special="covered"]');
  await app.act("solve");
  assert.equal(await followGuide(app, game), "open-2");
  assert.ok(game.pours > 0 && game.tubes[1].length === 4);
  await app.act("open-2", "is-open");
  assert.equal(await followGuide(app, game), "finish");
  await win(app, game);
});
