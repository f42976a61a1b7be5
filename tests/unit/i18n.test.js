// The reader of catalogues, and the choice of one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadModule } from "../support/page-modules.js";

const { isKey, sentences, t, tParts, useCatalogue } = await loadModule("core/i18n.js");
const { bestMatch } = await loadModule("core/languages.js");

test("a count chooses the language's own plural form", () => {
  useCatalogue("ru", { moves_one: "{{count}} ход", moves_few: "{{count}} хода", moves_many: "{{count}} ходов" });
  const texts = [1, 2, 5, 11, 21].map((count) => t("moves", { count }));
  assert.deepEqual(texts, ["1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход"]);
});

test("a context chooses a variant, if there is one, before the count chooses a form", () => {
  useCatalogue("en", { left_one: "a layer", left_other: "layers", left_balls: "balls" });
  assert.equal(t("left", { count: 1, context: "balls" }), "balls");
  assert.equal(t("left", { count: 1, context: "sand" }), "a layer");
  assert.equal(t("left", { count: 0, context: false }), "layers");
});

test("numbers, dates and lists follow the language in use", () => {
  const catalogue = {
    all: "{{n, number(minimumFractionDigits: 1)}} | {{day, datetime(month: long; timeZone: UTC)}} | {{names, list}}",
    british: "{{names, list(locale: en-GB)}}",
  };
  const values = { n: 1234, day: new Date(0), names: [1, 2, 3] };
  useCatalogue("en", catalogue);
  assert.equal(t("all", values), "1,234.0 | January | 1, 2, and 3");
  assert.equal(t("british", values), "1, 2 and 3");
  useCatalogue("de", catalogue);
  assert.equal(t("all", values), "1.234,0 | Januar | 1, 2 und 3");
});

test("a value goes in as it is, even an element or what looks like a placeholder", () => {
  useCatalogue("en", { notes: { skipped: "Skipped {{text}}." } });
  assert.equal(t("notes.skipped", { text: "{{text}} $& <b>" }), "Skipped {{text}} $& <b>.");
  const element = { nodeType: 1 };
  assert.deepEqual(tParts("notes.skipped", { text: element }), ["Skipped ", element, "."]);
});

test("only a text has a key", () => {
  useCatalogue("en", { colours: { red: "red" }, stars_other: "stars" });
  const keys = ["colours.red", "stars", "colours", "colours.constructor"];
  assert.deepEqual(keys.map(isKey), [true, true, false, false]);
});

test("sentences are joined as the language joins them", () => {
  useCatalogue("zh-Hans", { join: { sentences: "{{first}}{{second}}" } });
  assert.deepEqual([[], ["一。"], ["一。", "二。", "三。"]].map(sentences), ["", "一。", "一。二。三。"]);
});

test("a language finds the catalogue in its script, or else in any, or else the first", () => {
  const matches = (wanted, tags) => wanted.split(" ").map((tag) => bestMatch(tag, tags.split(" ")));
  assert.deepEqual(matches("zh zh-CN zh-TW ZH-hans", "en zh-Hans"), Array(4).fill("zh-Hans"));
  assert.deepEqual(matches("zh-SG zh-TW zh-HK pt-BR", "en zh-Hans zh-Hant pt"), [
    "zh-Hans",
    "zh-Hant",
    "zh-Hant",
    "pt",
  ]);
  assert.deepEqual(matches("en-GB de C en_US.UTF-8 ", "en zh-Hans"), Array(5).fill("en"));
});
