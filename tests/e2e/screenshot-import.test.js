// Pictures that the reader refuses, and cropping. What it reads of each puzzle is tested in that puzzle's folder.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "../support/driver.js";
import { relaunch } from "../support/edition.js";
import { cropOf, dragCrop, importPicture, layers, openNarrowEditor, readCrop } from "../support/editor.js";
import { KEY } from "../support/page.js";
import { drawScreenshot, drawTiles } from "../support/screenshot.js";

const LEVEL = "RBGR/BBGR/GRBG//";

test("a picture that can't be opened is refused in our own words, and is not offered for cropping", async (t) => {
  const app = await openNarrowEditor(t);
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

test("a picture with no puzzle is shown with the cause, and leaves the editor as it was", async (t) => {
  const app = await openNarrowEditor(t);
  await app.transfer("paste", { text: "RB/BR" });
  await app.find('[data-layers="0,1"]');
  await app.choose(await drawTiles(app, "0"));
  await app.find("[data-crop] img");
  assert.match(await app.text("[data-failed]"), /No puzzle was found/);
  const [left, top, right, bottom] = await cropOf(app);
  await app.run(() => document.querySelector('[data-corner="bottom_left"]').focus());
  await app.press(KEY.right, KEY.right);
  await app.chord(KEY.shift, KEY.up);
  assert.deepEqual(await cropOf(app), [left + 200, top, right, bottom - 1000]);
  await readCrop(app);
  await app.find("[data-failed]");
  await app.act("close");
  assert.equal(await layers(app), "0,1/1,0//");
});

test("a reading is done again from a crop, and the area outlasts a relaunch", async (t) => {
  const app = await openNarrowEditor(t);
  await importPicture(app, await drawScreenshot(app, "RBRB/BRBR//GYGY/YGYG/"));
  await app.act("crop");
  await dragCrop(app, [100, 220, 620, 620]);
  await readCrop(app);
  assert.equal(await layers(app), "0,1,0,1/1,0,1,0/");
  const again = await relaunch(t, app, "[[0,1,0,1],[1,0,1,0],[]]", "editor.json");
  await again.click('[data-open="editor"]', '[data-action="crop"]');
  assert.ok((await cropOf(again))[3] < 5000, "only the upper row");
});
