// What Rust reports, in words.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useLanguage } from "../support/catalogues.js";
import { LANGUAGES } from "../support/languages.js";
import { codesOf } from "../support/page-keys.js";
import { loadModule } from "../support/page-modules.js";

const { addVariantChooser, explain, explainNote } = await loadModule("core/explain.js");
const { listed, percentText, t } = await loadModule("core/i18n.js");
const { duration } = await loadModule("core/time.js");
const { allGames } = await loadModule("games/index.js");
for (const game of allGames) addVariantChooser(game.variantOf);

test("the gap is never called tile 0", () => {
  for (const [language, gap] of [
    ["en", /gap/],
    ["zh-Hans", /空格/],
  ]) {
    useLanguage(language);
    for (const problem of [
      { tile: 0, missing: 7 },
      { tile: 7, missing: 0 },
    ]) {
      const words = explain({ code: "doubled_tile", ...problem });
      assert.match(words, gap);
      assert.match(words, /7/);
      assert.doesNotMatch(words, /0/);
    }
  }
});

test("every code finds a text in every language, which a plural one does only if its puzzle gives a count", () => {
  const SAMPLES = { what: "width", tubes: [1, 2], reachable: [], cause: { type: "full" } };
  const sampleOf = ({ code, fields }) => ({
    ...Object.fromEntries(fields.map((name) => [name, SAMPLES[name] ?? 2])),
    code,
  });
  const problems = [...codesOf("Refusal"), ...codesOf("Notice")].filter(({ code }) => code !== "cancelled");
  for (const { tag } of LANGUAGES) {
    useLanguage(tag);
    const texts = [...problems.map(sampleOf).map(explain), ...codesOf("Note").map(sampleOf).map(explainNote)];
    for (const text of texts) assert.doesNotMatch(text, /^(problems|notes)\.|\[object/);
  }
});

test("the field that is counted chooses the plural form", () => {
  useLanguage("en");
  assert.match(explain({ code: "uneven_unknowns", lacking: 1, unknowns: 2 }), /lack 1 layer,/);
  assert.match(explain({ code: "uneven_unknowns", lacking: 2, unknowns: 1, context: "balls" }), /lack 2 balls,/);
  assert.match(explainNote({ code: "covered", tubes: [3] }), /^Tube 3 is/);
  assert.match(explainNote({ code: "covered", tubes: [3, 4, 5] }), /^Tubes 3, 4 and 5 are/);
});

test("numbers, lists and plurals follow the language", () => {
  const samples = () => [
    duration(61_500, 1),
    percentText(50),
    listed(["a", false, "b"]),
    t("common.stars", { count: 0 }),
  ];
  useLanguage("en");
  assert.deepEqual(samples(), ["1:01.5", "50%", "a, b", "0 stars"]);
  useLanguage("pt");
  assert.deepEqual(samples(), ["1:01,5", "50%", "a, b", "0 estrelas"]);
  useLanguage("de");
  assert.deepEqual(samples(), ["1:01,5", "50\u00a0%", "a, b", "0 Sterne"]);
  useLanguage("fr");
  assert.match(t("common.stars", { count: 1_000_000 }), /étoiles/);
});

test("a problem is followed by its cause, in the same language", () => {
  const problem = { code: "bad_key", key: "special", cause: { type: "no_such_tube", tube: 9 } };
  useLanguage("en");
  assert.equal(explain(problem), "The puzzle's “special” can't be used. Tube 9 does not exist.");
  useLanguage("zh-Hans");
  assert.equal(explain(problem), "题目中的“special”无法使用。9 号管不存在。");
});

test("the words of anything else that is thrown go to the console, and not to the player", ({ mock }) => {
  const logged = mock.method(console, "error", () => {});
  useLanguage("zh-Hans");
  const thrown = [null, "no such command", new DOMException("denied", "NotFoundError")];
  for (const each of thrown) assert.doesNotMatch(explain(each), /[a-z]/i);
  assert.deepEqual(
    logged.mock.calls.map((call) => call.arguments[0]),
    thrown,
  );
});
