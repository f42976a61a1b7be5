import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, launch, open } from "../support/app.js";
import { until } from "../support/driver.js";
import { Profile, STILL, slideGame, waterGame } from "../support/profile.js";
import { drawScreenshot } from "../support/screenshot.js";

const EXPORT = join(ROOT, "src-tauri/crates/play/tests/fixtures/export-1.json");
const action = (name) => `[data-action="${name}"]`;
const control = (name) => `[data-control="${name}"]`;

/** Waits for the save, and starts the app again. */
async function relaunch(t, app, file, saved) {
  await until(() => saved.test(app.profile.read(file)), "the save");
  await app.kill();
  return launch(t, app.profile);
}

/** Runs in the page. How many tubes each row has. */
function rowLengths() {
  const tops = [...document.querySelectorAll("[data-tube]")].map((tube) => tube.offsetTop);
  return [...new Set(tops)].map((top) => tops.filter((other) => other === top).length);
}

test("an added tube moves no tube to another row, and the last game outlasts New twice and a relaunch", async (t) => {
  const tubes = [..."ABCDEFGHIJKL"].map((colour, index, all) => colour.repeat(3) + all.at(index - 1));
  const games = [waterGame(`${tubes.join("/")}//`, { log: "0p0-12" })];
  const app = await launch(t, new Profile().with({ settings: STILL, games }));
  await app.resize(360, 740);
  await app.open("water");
  const [first, second] = await app.run(rowLengths);
  assert.deepEqual([first, second], [7, 7]);
  await app.act("extra-tube");
  assert.deepEqual(await app.run(rowLengths), [7, 8]);
  assert.equal(await app.text("[data-standing]"), "With help");
  const before = await app.state();
  await app.act("new", "new", "home");

  const again = await relaunch(t, app, "save.json", /"log":""/);
  await again.resize(360, 740);
  await again.open("water");
  await again.act("hint");
  await again.find('[data-advice="move"]');
  await again.act("previous");
  assert.deepEqual([await again.state(), await again.run(rowLengths)], [before, [7, 8]]);
  await again.act("undo");
  assert.deepEqual(await again.run(rowLengths), [7, 7]);
});

test("a restarted scramble says that it sets no time, unaided stars stand, and a review owns to its tube", async (t) => {
  const level = { mode: { type: "level", number: 1 }, par: 10, ms: 1 };
  const finished = [
    { ...level, moves: 12 },
    { ...level, moves: 10, helped: true },
  ];
  const games = [slideGame("1 2 3/4 0 5/7 8 6"), waterGame("AAAB/BBB/A")];
  const app = await open(t, "slide", { settings: STILL, games, finished, progress: { level: 2 } });
  await app.tiles(5);
  assert.equal(await app.count("[data-standing]"), 0);
  await app.act("restart");
  assert.equal(await app.text("[data-standing]"), "Sets no time");
  await app.tiles(5, 6);
  assert.match(await app.text(".win"), /No time set/);

  await app.act("home");
  await app.open("water");
  await app.act("extra-tube");
  await app.tubes(1, 2, 3, 1);
  await app.click('[data-open="review"]');
  await app.find(".chart");
  assert.match(await app.text("dialog"), /You added a tube/);

  await app.click(action("close"), '[data-open="choose"]', control("levels"));
  assert.equal(await app.attribute('[data-level="1"] .stars', "aria-label"), "2 stars, 3 stars with help");
  assert.equal(await app.count('[data-level="1"] .earned:not(.hollow)'), 2);
  assert.equal(await app.count('[data-level="1"] .hollow'), 1);
});

test("a replaced puzzle comes back with its picture, and every backup is offered", async (t) => {
  const app = await launch(t, new Profile().with({ settings: STILL, progress: { level: 7 } }));
  await app.click('[data-open="editor"]');
  await app.choose(await drawScreenshot(app, "RBGR/BBGR/GRBG//"));
  await app.find(".source img");
  await app.transfer("paste", { text: "wb/bw" });
  await until(async () => !(await app.count(".source")), "the new puzzle");

  const again = await relaunch(t, app, "editor.json", /"name":"w"/);
  await again.click('[data-open="editor"]', action("previous"));
  await again.find('[data-layers="0,1,3,0"]');
  await until(() => again.run(() => document.querySelector(".source img").naturalWidth === 720), "the picture");

  await again.act("home");
  const openTransfer = () => again.click('[data-open="settings"]', control("transfer"));
  for (const hasPuzzle of ["Yes", undefined]) {
    await openTransfer();
    await again.choose(EXPORT);
    if (hasPuzzle) assert.equal(await again.text('[data-summary="editor"] td'), hasPuzzle);
    await again.act("replace");
    await again.find('[data-sheet="imported"]');
    await again.act("close");
  }
  await openTransfer();
  const oldest = `${control("backup")} + ${control("backup")}`;
  assert.match(await again.text(oldest), new RegExp(`${new Date().getFullYear()}.*Level 7.*A puzzle in the editor`));
  await again.click(oldest, action("replace"));
  await until(async () => /Level 7/.test(await again.text('[data-game="water"]')), "the first progress");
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

  const again = await relaunch(t, app, "editor.json", /"moved":2/);
  await again.click('[data-open="editor"]', action("solve"), action("back"), action("carried"));
  await again.find(".guide-controls:not([inert]) .palette");
  await again.act("again");
  await again.find(action("restarted"));
  assert.match(await again.text(".caption-line"), /board shown: undo 1 pour.*restart only if/);
  await again.act("restarted");
  assert.match(await again.text("dialog .caption-line"), /1 layer/, "a layer once stayed, and may again");
  await again.act("poured", "close");
  await again.click('[data-open="options"]', control("flip"));
  assert.match(await again.text(".editor .coach p"), /pours are forgotten/);
});

/** Runs in the page. Whether the picture on the tiles is mostly blue. */
async function showsBlue() {
  const [, src] = /"(.*)"/.exec(document.querySelector(".pictured")?.style.getPropertyValue("--picture")) ?? [];
  const image = Object.assign(new Image(), { src });
  const loaded = await image.decode().then(
    () => true,
    () => false,
  );
  if (!loaded) return null;
  const pen = document.createElement("canvas").getContext("2d");
  pen.drawImage(image, 0, 0);
  const [red, , blue] = pen.getImageData(9, 9, 1, 1).data;
  return blue > red;
}

test("the photo of an import takes the place of the one on the tiles", async (t) => {
  const app = await open(t, "slide", { settings: STILL });
  const openSettings = () => app.click('[data-open="menu"]', control("settings"));
  async function usePhoto(colour) {
    const path = join(app.profile.root, `${colour}.png`);
    const paint = (fillStyle) => {
      const canvas = document.createElement("canvas");
      Object.assign(canvas.getContext("2d"), { fillStyle }).fillRect(0, 0, canvas.width, canvas.height);
      return canvas.toDataURL().split(",")[1];
    };
    writeFileSync(path, await app.run(paint, colour), "base64");
    await openSettings();
    await app.choose(path);
    await until(async () => (await app.run(showsBlue)) === (colour === "blue"), `the ${colour} photo`);
    await app.click(control("transfer"));
    await app.find(control("import"));
  }
  async function replace() {
    await app.act("replace");
    await app.find('[data-sheet="imported"]');
    await app.act("close");
    await app.open("slide");
  }
  await usePhoto("blue");
  await app.choose(EXPORT);
  await replace();
  await usePhoto("red");
  await app.click(control("backup"));
  await replace();
  await until(() => app.run(showsBlue), "the blue photo, back from the backup");
});
