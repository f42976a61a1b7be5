// Takes the stores' screenshots in Chromium's phone emulation. `scripts/make-screenshots` runs it.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { phone } from "../../tests/support/phone.js";
import { slideGame } from "../../tests/support/profile.js";
import { PICTURED, STORES } from "../../tests/support/stores.js";

const QUALITY = 60;
/** Time for a backdrop to be drawn again at a new size. */
const REDRAW_MS = 800;
const LEVEL = 27;
const BOARD = "1 2 3 4/5 11 13 7/14 6 0 8/10 9 15 12";

async function takeForEachStore(app, language, name) {
  for (const { screen, screenshots } of STORES) {
    await app.devtools("Emulation.setDeviceMetricsOverride", { ...screen, mobile: true });
    await sleep(REDRAW_MS);
    await app.still();
    const { data } = await app.devtools("Page.captureScreenshot", { format: "jpeg", quality: QUALITY });
    mkdirSync(screenshots(language), { recursive: true });
    writeFileSync(join(screenshots(language), `${name}.jpg`), data, "base64");
  }
}

for (const language of PICTURED) {
  test(`screenshots in ${language.tag}`, async (t) => {
    const app = await phone(t, {
      settings: { language: language.tag, theme: "light", symbols_offered: true },
      progress: { level: LEVEL, size: [4, 4] },
      games: [slideGame(BOARD)],
    });
    await app.open("water");
    await takeForEachStore(app, language, "1-water");
    await app.act("home");
    await app.open("slide");
    await takeForEachStore(app, language, "2-slide");
  });
}
