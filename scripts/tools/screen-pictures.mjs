// Saves a picture of every screen:
// scripts/on-screen node scripts/tools/screen-pictures.mjs FOLDER WIDTH HEIGHT THEME LANGUAGE [TEXT-SIZE]
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { visitScreens } from "../../tests/support/screens.js";

const [folder, width, height, theme, language, textSize = ""] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
let count = 0;
await visitScreens(null, { theme, language }, [Number(width), Number(height)], async (name, app) => {
  await app.setTextSize(textSize);
  // The driver hands back the last frame painted.
  await sleep(250);
  const number = String(++count).padStart(2, "0");
  writeFileSync(join(folder, `${number}-${name}.png`), await app.screenshot(), "base64");
});
