// Pictures on the tiles.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open, relaunch } from "../../support/edition.js";
import { PHONE } from "../../support/page.js";
import { ROOT } from "../../support/paths.js";
import { STILL, slideGame } from "../../support/profile.js";
import { drawTiles } from "../../support/screenshot.js";
import { CHOOSE, MENU, control } from "../../support/selectors.js";

/** Tile 1 is far from home, and the gap is far from it. */
const FAR = "0 2 3/4 5 6/8 7 1";
const thumbnail = (name) => `.thumbnails [value="${name}"]`;

test("pictures: built in, or the player's photo, with optional numbers", async (t) => {
  const app = await open(t, "slide");
  const picture = (app) =>
    app.run(async () => {
      const [, src] = /url\("(.*)"\)/.exec(
        getComputedStyle(document.querySelector("[data-board] .face")).backgroundImage,
      );
      await Object.assign(new Image(), { src }).decode();
      return src;
    });
  await app.click(MENU, control("settings"));
  for (const name of ["dunes", "harbour", "bloom"]) {
    await app.click(`${control("picture")} [value="${name}"]`);
    assert.ok((await picture(app)).endsWith(`${name}.svg`));
  }
  assert.equal(await app.count(".face > span"), 8);
  await app.click(control("picture_numbers"));
  assert.equal(await app.count(".face > span"), 0);

  writeFileSync(join(app.profile.root, "notes.png"), "not a picture");
  await app.choose(join(app.profile.root, "notes.png"));
  assert.match(await app.text(".problem"), /not a picture/);
  await app.choose(join(ROOT, "src-tauri/icons/icon.png"));
  const again = await relaunch(t, app, '"picture":"photo"');
  await again.open("slide");
  await again.find(".pictured");
  assert.match(await picture(again), /^blob:/);
});

test("a picture is chosen beside the size, and the finished one stands by the board", async (t) => {
  const app = await open(t, "slide", { settings: STILL, games: [slideGame(FAR)] });
  await app.resize(...PHONE);
  assert.equal(await app.count(".goal"), 0);
  await app.click(CHOOSE, thumbnail("bloom"), '[data-size="4"]');
  await app.find(".goal");
  const { picture, goal, tray, header } = await app.run(() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect().toJSON();
    const picture = getComputedStyle(document.querySelector(".goal-cells")).backgroundImage;
    return { picture, goal: box(".goal-cells"), tray: box(".pictured"), header: box(".top") };
  });
  assert.match(picture, /bloom/);
  assert.ok(goal.width > 80 && goal.top >= header.bottom && goal.bottom <= tray.top);

  await app.click(CHOOSE);
  await app.choose(await drawTiles(app, "0"));
  await app.find(`${thumbnail("photo")}[aria-pressed="true"][data-filled]`);
  await app.click(thumbnail("none"), '[data-action="close"]');
  assert.equal(await app.count(".goal, .pictured"), 0);
});

test("a transparent photo does not turn black", async (t) => {
  const app = await open(t, "slide", { settings: STILL });
  const path = join(app.profile.root, "clear.png");
  writeFileSync(path, await app.run(() => document.createElement("canvas").toDataURL().split(",")[1]), "base64");
  await app.click(MENU, control("settings"));
  await app.choose(path);
  await app.find(".pictured");
  const [red, green, blue] = await app.runWith("pictures", async ({ pictureAddress }) => {
    const image = Object.assign(new Image(), { src: await pictureAddress("photo") });
    await image.decode();
    const pen = document.createElement("canvas").getContext("2d");
    pen.drawImage(image, 0, 0);
    return [...pen.getImageData(9, 9, 1, 1).data];
  });
  assert.ok(Math.min(red, green, blue) > 128);
});
