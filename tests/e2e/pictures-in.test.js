// From a picture of another game to a solution, on a phone, whether or not the reader gets it right.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { KEY, launch } from "../support/app.js";
import { until } from "../support/driver.js";
import { Profile, STILL } from "../support/profile.js";
import { drawScreenshot, drawTiles } from "../support/screenshot.js";

const SHIFT = "\uE008";
const LEVEL = "RBGR/BBGR/GRBG//";
const READ = "0,1,3,0/1,1,3,0/3,0,1,3//";
const STATUS = ".editor .coach p";
const control = (name) => `[data-control="${name}"]`;
const layers = (app) =>
  app.run(() => [...document.querySelectorAll(".editor .tube")].map((tube) => tube.dataset.layers).join("/"));
const numbers = (app) =>
  app.run(() => [...document.querySelectorAll(".editor .tile")].map((tile) => tile.dataset.number).join(" "));
const boxes = (app, selector) =>
  app.run(
    (selector) => [...document.querySelectorAll(selector)].map((node) => node.getBoundingClientRect().toJSON()),
    selector,
  );
const crop = async (app) => (await app.attribute("[data-crop]", "data-crop")).split(",").map(Number);

async function editor(t, settings = {}) {
  const app = await launch(t, new Profile().with({ settings: { ...STILL, ...settings } }));
  await app.resize(360, 740);
  await app.click('[data-open="editor"]');
  return app;
}

async function read(app, path) {
  await app.choose(path);
  await app.find(".source img");
}

async function readCrop(app) {
  await app.act("read-crop");
  await until(async () => !(await app.count("[aria-busy]")), "the reading");
}

/** Drags the frame's corners to an area, given in pixels of a drawn screenshot. */
async function frame(app, [left, top, right, bottom]) {
  const now = await crop(app);
  const [{ width, height }] = await boxes(app, "[data-crop]");
  const by = (x, y, side) => [
    Math.round((x / 720 - now[side] / 10_000) * width),
    Math.round((y / 1280 - now[side + 1] / 10_000) * height),
  ];
  await app.mouse('[data-corner="top_left"]', "down", by(left, top, 0), "up");
  await app.mouse('[data-corner="bottom_right"]', "down", by(right, bottom, 2), "up");
}

/** Repaints one colour of a drawn screenshot. */
function repaint(path, from, to) {
  const picture = PNG.sync.read(readFileSync(path));
  for (let at = 0; at < picture.data.length; at += 4) {
    if (from.every((byte, channel) => picture.data[at + channel] === byte)) picture.data.set(to, at);
  }
  writeFileSync(path, PNG.sync.write(picture));
  return path;
}

/** Marks spots of the editor's entry, as the reader does when it is unsure. */
const doubt = (app, doubtful) =>
  app.run(async (doubtful) => {
    const { act } = await import("/js/core/backend.js");
    await act((view) => ({ type: "edit", entry: { ...view.editor.entry, doubtful } }));
  }, doubtful);

async function followToTheEnd(app) {
  await app.find(".follow .chip");
  while (!(await app.count("[data-finished]"))) await app.act("next");
}

test("each row of the picture stands at full width over that row of the reading, and the palette is put away", async (t) => {
  const app = await editor(t);
  await read(app, await drawScreenshot(app, LEVEL));
  assert.equal(await layers(app), READ);
  const [upper, lower] = await boxes(app, ".band .source");
  const tubes = await boxes(app, ".editor .tube");
  assert.ok(upper.width > 330 && lower.width > 330);
  assert.ok(tubes.slice(0, 3).every(({ top, bottom }) => top >= upper.bottom - 1 && bottom <= lower.top + 1));
  assert.ok(tubes.slice(3).every(({ top }) => top >= lower.bottom - 1));
  assert.ok((await boxes(app, ".slot")).every(({ height }) => height >= 26));
  assert.equal(await app.count(".palette"), 0);
  await app.act("fix");
  await app.click('[data-slot="2,1"]', '[data-colour="3"]');
  assert.equal(await layers(app), "0,1,3,0/3,1,3,0/3,0,1,3//");
  assert.equal(await app.count(".palette"), 0);
});

test("doubtful layers are gone through one by one", async (t) => {
  const app = await editor(t);
  await read(app, await drawScreenshot(app, LEVEL));
  await doubt(app, [
    [0, 1],
    [2, 3],
    [1, 0],
  ]);
  assert.equal(await app.text(STATUS), "Tube 1, layer 2: blue. Is that right? (3 to check)");
  await app.find('[data-slot="1,2"][aria-current]');
  await app.act("accept");
  await app.find('[data-slot="3,4"][aria-current]');
  await app.act("fix");
  await app.click('[data-colour="1"]');
  await app.find('[data-slot="2,1"][aria-current]');
  await app.click('[data-colour="3"]');
  assert.equal(await layers(app), "0,1,3,0/3,1,3,0/3,0,1,1//");
  assert.equal(await app.count('[data-doubtful], [data-action="solve"]:disabled'), 0);
});

test("a colour that the palette lacks is called by its own name, in the player's language", async (t) => {
  const app = await editor(t, { language: "zh" });
  await read(app, repaint(await drawScreenshot(app, LEVEL), [0xc8, 0x28, 0x32], [255, 255, 255]));
  await doubt(app, [[0, 0]]);
  assert.match(await app.text(STATUS), /白色/);
});

test("a picture that can't be opened is refused in our own words, and is not offered for cropping", async (t) => {
  const app = await editor(t);
  const png = readFileSync(await drawScreenshot(app, LEVEL));
  for (const [name, bytes, complaint] of [
    ["large.gif", Buffer.concat([Buffer.from("GIF89a"), Buffer.alloc(2_000_000)]), /GIF .* PNG, JPEG or WebP/],
    ["cut.png", png.subarray(0, png.length / 2), /cut off/],
  ]) {
    const path = join(app.profile.root, name);
    writeFileSync(path, bytes);
    await app.choose(path);
    await until(async () => complaint.test(await app.run(() => document.body.innerText)), `the refusal of ${name}`);
    assert.equal(await app.count("[data-crop]"), 0);
  }
});

test("balls move one at a time, which is said, and can be changed on the spot", async (t) => {
  const app = await editor(t, { language: "zh" });
  await read(app, await drawScreenshot(app, LEVEL, { balls: true }));
  assert.equal(await layers(app), READ);
  assert.match(await app.text(STATUS), /每次只移动一个/);
  await app.find(`${control("pour")} [value="one"][aria-pressed="true"]`);
  await app.click(`${control("pour")} [value="run"]`);
  assert.equal(await app.count(".editor [data-balls]"), 0);
  assert.doesNotMatch(await app.text(STATUS), /每次只移动一个/);
});

test("a picture with no puzzle is shown with the cause, and leaves the editor as it was", async (t) => {
  const app = await editor(t);
  await app.transfer("paste", { text: "RB/BR" });
  await app.find('[data-layers="0,1"]');
  await app.choose(await drawTiles(app, "0"));
  await app.find("[data-crop] img");
  assert.match(await app.text("[data-failed]"), /No puzzle was found/);
  const [left, top, right, bottom] = await crop(app);
  await app.run(() => document.querySelector('[data-corner="bottom_left"]').focus());
  await app.press(KEY.right, KEY.right);
  await app.chord(SHIFT, KEY.up);
  assert.deepEqual(await crop(app), [left + 200, top, right, bottom - 1000]);
  await readCrop(app);
  await app.find("[data-failed]");
  await app.act("close");
  assert.equal(await layers(app), "0,1/1,0//");
});

test("a reading is done again from a crop, and the area outlasts a relaunch", async (t) => {
  const app = await editor(t);
  await read(app, await drawScreenshot(app, "RBRB/BRBR//GYGY/YGYG/"));
  await app.act("crop");
  await frame(app, [100, 220, 620, 620]);
  await readCrop(app);
  assert.equal(await layers(app), "0,1,0,1/1,0,1,0/");
  await until(() => app.profile.read("editor.json").includes("[[0,1,0,1],[1,0,1,0],[]]"), "the save");
  await app.kill();
  const again = await launch(t, app.profile);
  await again.click('[data-open="editor"]', '[data-action="crop"]');
  assert.ok((await crop(again))[3] < 5000, "only the upper row");
});

test("the colours are picked from the picture by the player's count", async (t) => {
  const app = await editor(t);
  await read(app, await drawScreenshot(app, "RBGY/BYGR/GRBY/YRBG//"));
  await app.act("crop");
  await frame(app, [165, 255, 555, 1025]);
  const step = (name, way) => `${control(name)} [value="${way}"]`;
  await app.click(`${control("reader")} [value="water"]`, step("rows", "less"));
  assert.equal(await app.count(control("row-2")), 0);
  await app.click(step("rows", "more"));
  await readCrop(app);
  assert.equal(await layers(app), "0,1,3,2/1,2,3,0/3,0,1,2/2,0,1,3//");
  if (await app.count("[data-doubtful]")) await app.click('[data-open="options"]', control("confirm"));
  assert.match(await app.text(STATUS), /picked by your count/);
});

test("a pictured level with no solution says what to check, and takes the missed tube in one tap", async (t) => {
  const app = await editor(t);
  await read(app, await drawScreenshot(app, "RBRB/BRBR/GGGG/"));
  await app.act("fix", "remove-tube", "solve");
  assert.match(await app.text(STATUS), /no solution.*missed spare tube, then the rule/);
  await app.act("play", "hint");
  assert.match(await app.text('[data-advice="lost"]'), /missed spare tube, then the rule/);
  await app.act("check-picture");
  await app.find(".source img");
  await app.act("solve", "add-missed");
  await followToTheEnd(app);
});

test("tiles are read, checked against their cell of the picture, put right and solved", async (t) => {
  const app = await editor(t);
  await read(app, await drawTiles(app, "2 1 3/4 5 6/0 7 8"));
  assert.equal(await numbers(app), "2 1 3 4 5 6 0 7 8");
  assert.match(await app.text('[data-problem="parity"]'), /misread number.*another goal/);
  await doubt(app, [[0, 1]]);
  assert.equal(await app.text(STATUS), "Row 1, column 2: 1. Is that right?");
  const [[spot], [picture]] = [await boxes(app, ".source .spot"), await boxes(app, ".source img")];
  assert.ok(Math.abs((spot.x + spot.width / 2 - picture.x) / picture.width - 360 / 720) < 0.03);
  assert.ok(Math.abs((spot.y + spot.height / 2 - picture.y) / picture.height - 440 / 1280) < 0.03);
  await app.act("fix");
  await app.click('[data-value="2"]');
  assert.equal(await numbers(app), "1 2 3 4 5 6 0 7 8");
  await app.act("solve");
  await followToTheEnd(app);
});

test("tiles that can't be read are entered under their picture", async (t) => {
  const app = await editor(t);
  await app.choose(await drawTiles(app, "+ -/0 ="));
  await app.click(`${control("reader")} [value="slide"]`);
  for (const side of ["width", "height"]) await app.click(...Array(2).fill(`${control(side)} [value="less"]`));
  await readCrop(app);
  await app.click(...[1, 2, 0, 3].map((tile) => `[data-value="${tile}"]`));
  assert.equal(await numbers(app), "1 2 0 3");
  await app.act("solve");
  await followToTheEnd(app);
});
