// The site in the other two engines.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchSite } from "../../support/browser.js";
import { until } from "../../support/driver.js";
import { importPicture, layers } from "../../support/editor.js";
import { Profile } from "../../support/profile.js";
import { drawScreenshot } from "../../support/screenshot.js";

for (const browser of ["firefox", "webkit"]) {
  test(`${browser} wins a level, reloads and reads a screenshot`, async (t) => {
    const app = await launchSite(t, new Profile(), { browser });
    await app.open("water");
    await app.play(await app.solution());
    await app.act("next");
    await app.play((await app.solution()).slice(0, 1));
    const before = await app.state();
    await until(async () => /"log":"\d+p[-\d]+"/.test(await app.saved()), "the save");
    await app.reload();
    assert.deepEqual(await app.state(), before);
    await app.act("home");
    assert.match(await app.text('[data-game="water"]'), /Level 2$/);
    await app.click('[data-open="editor"]');
    await importPicture(app, await drawScreenshot(app, "RBGR/BBGR/GRBG//"));
    assert.equal(await layers(app), "0,1,3,0/1,1,3,0/3,0,1,3//");
    assert.deepEqual(app.profile.server.missing, []);
  });
}
