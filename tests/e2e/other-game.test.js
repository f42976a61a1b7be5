// Covered tubes, hidden layers and blank boards: where the editor must not run ahead of the player's own game.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BIN, launch, solve } from "../support/app.js";
import { until } from "../support/driver.js";
import { Profile, STILL } from "../support/profile.js";
import { drawScreenshot, drawTiles } from "../support/screenshot.js";

const STATUS = ".editor .coach p";
const control = (name) => `[data-control="${name}"]`;

async function editor(t) {
  const app = await launch(t, new Profile().with({ settings: STILL }));
  await app.resize(360, 740);
  await app.click('[data-open="editor"]');
  return app;
}

/** The two tubes that an instruction names, counted from 0. */
const tubesIn = (words) =>
  /tube (\d+) into (\d+)/
    .exec(words)
    .slice(1)
    .map((tube) => tube - 1);

/** Turns through the solution's pages. */
async function poursToFollow(app) {
  const labels = () => [...document.querySelectorAll(".chips .chip")].map((chip) => chip.getAttribute("aria-label"));
  const pours = [];
  await app.find(".follow .chip");
  while (!(await app.count("[data-finished]"))) {
    pours.push(...(await app.run(labels)).map(tubesIn));
    await app.act("next");
  }
  return pours;
}

/** Runs in the page. Hangs a padlock on the first tube of a drawn screenshot's second row. */
async function paintPadlock(png) {
  const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
  const pen = canvas.getContext("2d");
  pen.drawImage(picture, 0, 0);
  pen.fillStyle = "#ebb428";
  pen.fillRect(188, 838, 44, 44);
  pen.fillStyle = "#000000";
  pen.fillRect(206, 848, 8, 24);
  return canvas.toDataURL().split(",")[1];
}

/** Tube 4 is for sale, and is the first of three empty ones. */
async function drawTubeForSale(app) {
  const path = await drawScreenshot(app, "RBGR/BBGR/GRBG///");
  writeFileSync(path, await app.run(paintPadlock, [...readFileSync(path)]), "base64");
  return path;
}

test("no solution pours into a tube that the picture shows for sale, until the player opens it", async (t) => {
  const app = await editor(t);
  const path = await drawTubeForSale(app);
  const tubetile = (...args) => JSON.parse(execFileSync(join(BIN, "tubetile"), args, { encoding: "utf8" }));
  for (const moves of [tubetile("solve", "--json", path).moves, solve(tubetile("read", path))]) {
    assert.ok(moves.flat().includes(5) && !moves.flat().includes(4), String(moves));
  }

  await app.choose(path);
  await app.find(".source img");
  assert.match(await app.text(STATUS), /Tube 4 is covered/);
  await app.act("solve");
  assert.ok(!(await poursToFollow(app)).flat().includes(3));

  await app.act("another");
  await app.click('[data-slot="4,2"]', '.sheet [data-colour="0"]');
  await app.find('.editor [data-special="locked"]');
  await app.act("undo");
  await app.click('[data-slot="4,2"]', '[data-action="is-open"]');
  assert.equal(await app.count(".editor [data-special]"), 0);
  assert.doesNotMatch(await app.text(STATUS), /covered/);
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
  for (const pour of await poursToFollow(app)) game.pour(pour);
  assert.ok(game.isWon);
}

test("where hidden layers stay behind, Start over counts every pour and the solution wins", async (t) => {
  const game = new StayingGame([[1, 0, 0, 0], [3, 2, 1, 1], [2, 3, 0, 2], [1, 2, 3, 3], [], []]);
  const app = await editor(t);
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
  const app = await editor(t);
  await app.transfer("paste", { text: JSON.stringify({ capacity: 4, tubes, special: [{ tube: 2, covered: true }] }) });
  await app.find('[data-special="covered"]');
  await app.act("solve");
  assert.equal(await followGuide(app, game), "open-2");
  assert.ok(game.pours > 0 && game.tubes[1].length === 4);
  await app.act("open-2", "is-open");
  assert.equal(await followGuide(app, game), "finish");
  await win(app, game);
});

test("a tube that is locked by a colour inside it is not called ready", async (t) => {
  const app = await editor(t);
  await app.transfer("paste", { text: '{"capacity": 2, "tubes": [[0, 1], [1, 0], []]}' });
  await app.click('[data-brush="tube"]', '[data-slot="1,1"]', `${control("special")} [value="locked"]`);
  await app.act("done");
  assert.match(await app.text(STATUS), /Tube 1 can never open/);
  assert.equal(await app.count('[data-action="solve"]:disabled'), 1);
});

test("Enter tiles asks for each cell's number, and never whether a blank one looks right", async (t) => {
  const app = await editor(t);
  await app.choose(await drawTiles(app, "+ -/0 ="));
  await app.click(`${control("reader")} [value="slide"]`);
  for (const side of ["width", "height"]) await app.click(...Array(2).fill(`${control(side)} [value="less"]`));
  await app.act("read-crop");
  await app.find(".editor .tile");
  for (const [cell, tile] of [3, 1, 2, 0].entries()) {
    assert.equal(await app.text(STATUS), `Which number is in row ${cell < 2 ? 1 : 2}, column ${(cell % 2) + 1}?`);
    assert.equal(await app.count('[data-action="accept"]'), 0);
    await app.click(`[data-value="${tile}"]`);
  }
  assert.match(await app.text(STATUS), /Ready/);
});
