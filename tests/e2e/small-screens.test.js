// Every screen in the smallest windows, and with doubled text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { crowd, reachFaults } from "../support/reach-faults.js";
import { visitScreens } from "../support/screens.js";
import { textFaults } from "../support/text-faults.js";

// A taller window has two rows of colours. Each visit also tries one short window, with insets and a banner.
for (const [language, size, short] of [
  ["de", [320, 640], [320, 320]],
  ["ru", [320, 640], [320, 480]],
  ["zh-Hans", [320, 640], [568, 320]],
  ["en", [360, 740], [320, 548]],
]) {
  const sizes = `${size.join("×")} and ${short.join("×")}`;
  test(`at ${sizes}, no text is cut off or runs together, and all can be reached (${language})`, async (t) => {
    const faults = [];
    const settings = { language, animation: false, milliseconds: true };
    await visitScreens(t, settings, size, async (screen, app) => {
      async function check(how) {
        const found = [...(await app.run(textFaults)), ...(await app.run(reachFaults))];
        faults.push(...found.map((fault) => `${screen} ${how}: ${fault}`));
      }
      for (const textSize of ["200%", "100%"]) {
        await app.setTextSize(textSize);
        await check(`at ${textSize}`);
      }
      await app.resize(...short);
      await crowd(app, true);
      await check("when crowded");
      await crowd(app, false);
      await app.resize(...size);
    });
    assert.equal(faults.length, 0, faults.join("\n"));
  });
}
