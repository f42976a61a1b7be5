// How the sliding board looks.
import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, USUAL_RENDERER, launch, open } from "../support/app.js";
import { Profile, STILL, slideGame } from "../support/profile.js";

const WORLD_FOLDERS = join(ROOT, "ui/worlds");
const WORLDS = readdirSync(WORLD_FOLDERS).filter((name) => existsSync(join(WORLD_FOLDERS, name, "world.css")));
const LEAST_CONTRAST = 4.5;
/** The driver hands back the last frame painted. */
const PAINT_MS = 400;
const PICTURE_LEVEL = 6;
const ONE_MOVE_LEFT = "1 2 3/4 5 6/7 0 8";

const configure = (app, changes) =>
  app.run(async (changes) => void (await (await import("/js/core/backend.js")).configure(changes)), changes);

/** Runs in the page. The least contrast of any number with any pixel behind it, in a picture that has no numbers. */
async function leastContrast(png) {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes], { type: "image/png" }));
  const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
  const pen = canvas.getContext("2d");
  pen.drawImage(picture, 0, 0);
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  let least = Infinity;
  for (const face of document.querySelectorAll("[data-tile] .face")) {
    const ink = light(getComputedStyle(face).color.match(/\d+/g).map(Number));
    const boxes = [...face.querySelectorAll("span, path:last-child")].map((node) => node.getBoundingClientRect());
    const { x, y, width, height } = boxes.find((box) => box.width > 0);
    const { data } = pen.getImageData(x, y, width, height);
    for (let at = 0; at < data.length; at += 4) {
      const ground = light(data.subarray(at));
      least = Math.min(least, Math.max(ink / ground, ground / ink));
    }
  }
  return least;
}

function hideNumbers() {
  for (const number of document.querySelectorAll(".face > *")) number.style.visibility = "hidden";
}

for (const world of WORLDS) {
  test(`numbers stand out on every tint of ${world}, in both themes`, async (t) => {
    const profile = new Profile().with({ settings: { ...STILL, world }, games: [slideGame(largest())] });
    const app = await launch(t, profile, USUAL_RENDERER);
    await app.open("slide");
    assert.equal(await app.attribute("html", "data-world"), world);
    await app.run(hideNumbers);
    for (const theme of ["light", "dark"]) {
      for (const colouring of ["rows", "plain"]) {
        await configure(app, { theme, colouring });
        await app.run(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
        await sleep(PAINT_MS);
        const least = await app.run(leastContrast, await app.session.send("GET", "/screenshot"));
        assert.ok(least >= LEAST_CONTRAST && least <= 21, `${least} in the ${theme} theme, by ${colouring}`);
      }
    }
  });
}

/** A 10×10 that is one move from its goal. */
function largest() {
  const tiles = [...Array.from({ length: 98 }, (_, cell) => cell + 1), 0, 99];
  return Array.from({ length: 10 }, (_, row) => tiles.slice(row * 10, row * 10 + 10).join(" ")).join("/");
}

test("each world but the plain one has its own tile and tray, and their art loads", async (t) => {
  const app = await launch(t);
  const artOf = async (world) => {
    await (await import("/js/core/world.js")).loadWorld(world);
    const sample = document.body.appendChild(document.createElement("i"));
    sample.dataset.world = world;
    sample.style.backgroundImage = "var(--tile-art), var(--tray-art)";
    const paths = getComputedStyle(sample).backgroundImage.match(/\/worlds\/[\w/]+\.svg/g);
    await Promise.all(paths.map((src) => Object.assign(new Image(), { src }).decode()));
    return paths;
  };
  const paths = [];
  for (const world of WORLDS.filter((name) => name !== "plain")) paths.push(...(await app.run(artOf, world)));
  assert.equal(new Set(paths).size, 2 * (WORLDS.length - 1));
});

test("on a phone the tray fills the width, and most of the spare height is above it", async (t) => {
  const app = await open(t, "slide", { games: [slideGame(ONE_MOVE_LEFT)] });
  await app.resize(360, 740);
  const [tray, stage] = await app.run(() => {
    const board = document.querySelector("[data-board]");
    return [board, board.parentElement].map((node) => node.getBoundingClientRect().toJSON());
  });
  assert.ok(tray.width > 0.85 * 360, `${tray.width} px wide`);
  assert.ok(tray.top - stage.top > 2 * (stage.bottom - tray.bottom));
});

/** Runs in the page. */
function marks() {
  const drawn = (part, art) =>
    [...document.querySelectorAll("[data-tile]")]
      .filter((tile) => getComputedStyle(tile, part).backgroundImage.includes(art))
      .map((tile) => Number(tile.dataset.tile));
  const dimmed = getComputedStyle(document.querySelector(".tray-shade")).opacity > 0;
  return { arrows: drawn("::after", "arrow"), hands: drawn("::before", "hand"), dimmed };
}

test("a hint is one arrow over dimmed tiles, until the move is made", async (t) => {
  const app = await open(t, "slide", { games: [slideGame("1 2 3/4 5 6/0 7 8")] });
  const unmarked = { arrows: [], hands: [], dimmed: false };
  assert.deepEqual(await app.run(marks), unmarked);
  await app.act("hint");
  await app.find("[data-hint]");
  assert.deepEqual(await app.run(marks), { arrows: [7], hands: [], dimmed: true });
  await app.tiles(7);
  assert.deepEqual(await app.run(marks), unmarked);
});

test("a beginner is shown a hand, which comes to rest", async (t) => {
  const app = await open(t, "slide", { progress: { learned: [] } });
  const tile = Number(await app.attribute("[data-hint]", "data-tile"));
  assert.deepEqual(await app.run(marks), { arrows: [tile], hands: [tile], dimmed: true });
  await app.still();
});

/** Runs in the page. Makes the last move, and names what the board then animates. */
async function winAndWatch(grand) {
  const board = document.querySelector("[data-board]");
  board.querySelector('[data-tile="8"]').click();
  await (await import("/js/core/backend.js")).settled();
  board.toggleAttribute("data-grand", grand);
  return board.getAnimations({ subtree: true }).flatMap((animation) => animation.animationName ?? []);
}

test("a win fills the gap and celebrates, a hard one more so, and then all is still", async (t) => {
  const seen = [];
  for (const grand of [false, true]) {
    const app = await open(t, "slide", { games: [slideGame(ONE_MOVE_LEFT)] });
    assert.equal(await app.count(".keystone"), 0);
    seen.push(await app.run(winAndWatch, grand));
    await app.still();
    assert.equal(await app.count(".keystone"), 1);
    await app.kill();
  }
  const [usual, grand] = seen;
  assert.ok(usual.includes("tile-hop") && grand.includes("tile-twirl"));
  assert.ok(grand.length > usual.length);
});

test("with animation off, a win moves nothing", async (t) => {
  const app = await open(t, "slide", { settings: STILL, games: [slideGame(ONE_MOVE_LEFT)] });
  assert.deepEqual(await app.run(winAndWatch, true), []);
  assert.equal(await app.count(".keystone"), 1);
});

test("a ladder level shows the picture that it brings", async (t) => {
  const app = await launch(t, new Profile().with({ progress: { ladder: PICTURE_LEVEL } }));
  await app.click('[data-entry="slide"] [data-open="map"]', `[data-level="${PICTURE_LEVEL}"]`);
  await app.find("[data-board].pictured");
});
