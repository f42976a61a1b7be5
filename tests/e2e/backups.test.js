// What an import replaces can be had back.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "../support/driver.js";
import { launch, open, relaunch } from "../support/edition.js";
import { importPicture } from "../support/editor.js";
import { EXPORT } from "../support/paths.js";
import { Profile, STILL } from "../support/profile.js";
import { drawScreenshot } from "../support/screenshot.js";
import { MENU, action, control } from "../support/selectors.js";

test("a replaced puzzle comes back with its picture, and every backup is offered", async (t) => {
  const app = await launch(t, new Profile().with({ settings: STILL, progress: { level: 7 } }));
  await app.click('[data-open="editor"]');
  await importPicture(app, await drawScreenshot(app, "RBGR/BBGR/GRBG//"));
  await app.transfer("paste", { text: "wb/bw" });
  await until(async () => !(await app.count(".source")), "the new puzzle");

  const again = await relaunch(t, app, '"name":"w"', "editor.json");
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
  const openSettings = () => app.click(MENU, control("settings"));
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
