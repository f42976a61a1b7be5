// Takes the README's picture, five narrow screens side by side. `scripts/make-screenshots` runs it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { USUAL_RENDERER } from "../../tests/support/app.js";
import { begin } from "../../tests/support/backend.js";
import { launch } from "../../tests/support/edition.js";
import { PHONE } from "../../tests/support/page.js";
import { ROOT } from "../../tests/support/paths.js";
import { Profile, STILL } from "../../tests/support/profile.js";
import { CHOOSE, control } from "../../tests/support/selectors.js";

const PICTURE = join(ROOT, "docs/images/phone.png");
const GAP_PX = 12;
/** Time for a world's backdrop to be loaded and drawn. */
const REDRAW_MS = 800;
const [WATER_LEVEL, SLIDE_LEVEL] = [18, 69];
const LAST_OF_CHAPTER = 20;

/** Results for the levels before `reached`, of which every fourth missed a star. */
const wonBefore = (reached, type) =>
  Array.from({ length: reached - 1 }, (_, index) => ({
    mode: { type, number: index + 1 },
    par: 20,
    moves: index % 4 === 1 ? 22 : 20,
    ms: 1,
  }));

/** Runs in the page, which can decode and encode a PNG. Joins screenshots of the window, all in base64. */
async function sideBySide(pngs, gap) {
  const [width, height] = [innerWidth, innerHeight];
  const size = { width: pngs.length * (width + gap) - gap, height };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, size.width, size.height);
  for (const [index, png] of pngs.entries()) {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    pen.drawImage(await createImageBitmap(new Blob([bytes])), index * (width + gap), 0, width, height);
  }
  return canvas.toDataURL().split(",")[1];
}

const profile = new Profile().with({
  settings: { ...STILL, theme: "light" },
  progress: { level: WATER_LEVEL, ladder: SLIDE_LEVEL },
  finished: [...wonBefore(WATER_LEVEL, "level"), ...wonBefore(SLIDE_LEVEL, "ladder")],
});
const app = await launch(null, profile, USUAL_RENDERER);
await app.resize(...PHONE);

async function take() {
  await sleep(REDRAW_MS);
  return app.screenshot();
}

await begin(app, { type: "ladder", number: SLIDE_LEVEL });
const slide = await take();

// Home takes the world of the game played last.
await app.act("home");
await app.open("water");
await app.act("home");
const home = await take();

await app.open("water");
const moves = await app.solution();
await app.play(moves.slice(0, moves.length / 2));
const water = await take();

await app.click(CHOOSE, control("levels"));
const map = await take();

await app.click(`[data-level="${LAST_OF_CHAPTER}"]`);
await app.play(await app.solution());
await app.act("next");
const nextWorld = await take();

writeFileSync(PICTURE, await app.run(sideBySide, [home, water, map, nextWorld, slide], GAP_PX), "base64");
await app.kill();
