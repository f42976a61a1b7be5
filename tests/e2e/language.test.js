import assert from "node:assert/strict";
import { test } from "node:test";
import { configure } from "../support/backend.js";
import { until } from "../support/driver.js";
import { launch } from "../support/edition.js";
import { LANGUAGES } from "../support/languages.js";
import { Profile } from "../support/profile.js";
import { choice, control } from "../support/selectors.js";

const choose = (app, tag) => app.click(control("language"), choice("languages", tag));

test("the language follows the system, and the switch overrides it", async (t) => {
  const app = await launch(t, new Profile());
  assert.match(await app.text('[data-game="water"]'), /Water Sort/);
  await app.run(() => void Object.defineProperty(navigator, "language", { value: "zh-CN" }));
  await app.click('[data-open="settings"]');
  assert.match(await app.text('[data-game="water"]'), /水排序/);
  assert.match(await app.text('[data-game="slide"]'), /数字华容道/);
  await choose(app, "en");
  assert.equal(await app.text("dialog h2"), "Settings");
  assert.equal(await app.run(() => document.documentElement.lang), "en");
  await choose(app, "zh-Hans");
  assert.equal(await app.text("dialog h2"), "设置");
  await until(async () => (await app.saved()).includes('"zh-Hans"'), "the save");
});

test("each language can be chosen, names the app, and is fetched only then", async (t) => {
  const app = await launch(t, new Profile());
  await app.run(() => {
    const { fetch } = window;
    window.catalogues = [];
    window.fetch = (address, ...rest) => {
      window.catalogues.push(...(String(address).match(/(?<=locales\/)[\w-]+/) ?? []));
      return fetch(address, ...rest);
    };
  });
  await app.click('[data-open="settings"]');
  for (const { tag, catalogue } of LANGUAGES.slice(1)) {
    await choose(app, tag);
    assert.equal(await app.run(() => document.querySelector("dialog h2").textContent), catalogue.settings.title);
    assert.equal(await app.run(() => document.title), catalogue.common.appName);
    assert.deepEqual(await app.run(() => window.catalogues.splice(0)), [tag]);
  }
});

test("the page is set in the typeface that it ships, in Latin and Cyrillic letters", async (t) => {
  const app = await launch(t, new Profile().with({ settings: { language: "ru" } }));
  const statuses = async () => [...(await document.fonts.ready)].map(({ status }) => status);
  await until(async () => (await app.run(statuses)).join() === "loaded,loaded", "both parts of the font");
});

test("a week of the calendar begins on the language's own day", async (t) => {
  const app = await launch(t);
  const firstColumn = () => {
    const days = [...document.querySelectorAll("[data-day]")];
    const { dataset } = days.find((day) => day.style.getPropertyValue("--column") === "1");
    return [document.querySelector(".calendar small").textContent, new Date(dataset.day * 86_400_000).getUTCDay()];
  };
  for (const [language, expected] of [
    ["de", ["M", 1]],
    ["ja", ["日", 0]],
  ]) {
    await configure(app, { language });
    await app.click('[data-open="daily"]');
    await app.find("[data-day]");
    assert.deepEqual(await app.run(firstColumn), expected);
    await app.act("close");
  }
});

test("what is wrong with a paste is said with no English", async (t) => {
  const app = await launch(t, new Profile().with({ settings: { language: "zh-Hans" } }));
  for (const text of [
    '{"tubes": 5}',
    '{"capacity": 4, "tubes": [[0, 1',
    '{"width": 2, "height": 2, "tiles": [1, 2, 3, 0], "goal": [1]}',
  ]) {
    await app.transfer("paste", { text });
    const said = await app.text(".notice p");
    assert.doesNotMatch(said.replace(/“.*?”|JSON/g, ""), /[a-z]/i, said);
    await app.click(".notice button");
  }
});
