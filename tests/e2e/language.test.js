import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/driver.js";
import { launch } from "../support/edition.js";
import { Profile } from "../support/profile.js";
import { choice } from "../support/selectors.js";

test("the language follows the system, and the switch overrides it", async (t) => {
  const app = await launch(t, new Profile());
  assert.match(await app.text('[data-game="water"]'), /Water Sort/);
  await app.run(() => void Object.defineProperty(navigator, "language", { value: "zh-CN" }));
  await app.click('[data-open="settings"]');
  assert.match(await app.text('[data-game="water"]'), /水排序/);
  assert.match(await app.text('[data-game="slide"]'), /数字华容道/);
  await app.click(choice("language", "en"));
  assert.equal(await app.text("dialog h2"), "Settings");
  assert.equal(await app.run(() => document.documentElement.lang), "en");
  await app.click(choice("language", "zh-Hans"));
  assert.equal(await app.text("dialog h2"), "设置");
  await until(async () => (await app.saved()).includes('"zh-Hans"'), "the save");
});
