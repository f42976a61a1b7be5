// The catalogues agree with each other, with the page and with Rust.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { LOCALES, readLocaleFile, useLanguage } from "../support/catalogues.js";
import { calls, codesOf, spelledStrings } from "../support/page-keys.js";
import { loadModule } from "../support/page-modules.js";

const { t } = await loadModule("core/i18n.js");

const TAGS = Object.keys(readLocaleFile("index"));
const PLURAL_ENDING = /^(.*?)(?:_(zero|one|two|few|many|other))?$/;

const flattened = (group, prefix = "") =>
  Object.entries(group).flatMap(([name, entry]) =>
    typeof entry === "string" ? [[prefix + name, entry]] : flattened(entry, `${prefix}${name}.`),
  );

/** By key: its plural forms, the placeholders in any of them, and its texts. */
function entriesOf(tag) {
  const entries = new Map();
  for (const [name, text] of flattened(readLocaleFile(tag))) {
    const [, key, form] = PLURAL_ENDING.exec(name);
    const { forms = [], texts = [] } = entries.get(key) ?? {};
    entries.set(key, { forms: [...forms, form ?? "plain"].sort(), texts: [...texts, text] });
  }
  return entries;
}

const placeholdersIn = (text) => [...text.matchAll(/\{\{(.*?)(?:,.*?)?\}\}/g)].map(([, name]) => name);
const distinct = (names) => [...new Set(names)].sort();

const english = entriesOf("en");

/** Whether `key` is `stem` itself, or `stem` in a context that the page names. */
const isVariantOf = (key, stem) =>
  key === stem ||
  (key.startsWith(`${stem}_`) && spelledStrings.has(key.slice(stem.length + 1)) && !spelledStrings.has(key));

/** The placeholders of a key, in all its variants. */
const placeholdersOf = (stem) =>
  distinct([...english].flatMap(([key, { texts }]) => (isVariantOf(key, stem) ? texts.flatMap(placeholdersIn) : [])));

test("the list has every catalogue, with English first", () => {
  const files = [...TAGS, "index"].map((name) => `${name}.json`);
  assert.deepEqual(readdirSync(LOCALES).sort(), files.sort());
  assert.deepEqual(Intl.getCanonicalLocales(TAGS), TAGS);
  assert.equal(TAGS[0], "en");
});

for (const tag of TAGS) {
  const entries = entriesOf(tag);

  test(`${tag} has the keys of English, and no empty text`, () => {
    const filled = [...entries].filter(([, { texts }]) => texts.every(Boolean)).map(([key]) => key);
    assert.deepEqual(filled.sort(), [...english.keys()].sort());
  });

  test(`${tag} has the placeholders of English`, () => {
    for (const [key, { texts }] of entries) {
      const expected = distinct(english.get(key).texts.flatMap(placeholdersIn));
      assert.deepEqual(distinct(texts.flatMap(placeholdersIn)), expected, key);
      for (const text of texts) {
        // A plural form may spell its number out: "once".
        const missing = expected.filter((name) => name !== "count" && !placeholdersIn(text).includes(name));
        assert.deepEqual(missing, [], key);
      }
    }
  });

  test(`${tag} has all its plural forms wherever it or English has any`, () => {
    const categories = new Intl.PluralRules(tag).resolvedOptions().pluralCategories.sort();
    for (const [key, { forms }] of entries) {
      const isPlain = [forms, english.get(key).forms].every((some) => some.join() === "plain");
      if (!isPlain) assert.deepEqual(forms, categories, key);
    }
  });

  test(`${tag} has only formats that the page can read`, () => {
    useLanguage(tag);
    const anyList = Object.assign([1, 2], { valueOf: () => 1 });
    for (const [name, text] of flattened(readLocaleFile(tag))) {
      const values = Object.fromEntries(placeholdersIn(text).map((placeholder) => [placeholder, anyList]));
      assert.doesNotMatch(t(name, values), /\{\{|\}\}/, name);
    }
  });

  test(`${tag} has plural forms only where the page gives a count`, () => {
    for (const { key, values } of calls) {
      const isPlural = [...entries].some(([other, { forms }]) => isVariantOf(other, key) && forms.includes("other"));
      if (isPlural) assert.ok(values.includes("count"), key);
    }
  });
}

test("the page uses every key", () => {
  const stems = [...english.keys()].filter((key) => spelledStrings.has(key));
  // The command's own tests check its keys, colours.test.js checks the names that Rust gives, and the
  // site's are written into its first page.
  const forThePage = [...english.keys()].filter((key) => !/^(tubetile|colours|site)\./.test(key));
  const unused = forThePage.filter((key) => !stems.some((stem) => isVariantOf(key, stem)));
  assert.deepEqual(unused, []);
});

test("the page gives a value for every placeholder", () => {
  assert.ok(calls.length > 500);
  for (const { key, values } of calls) {
    const missing = placeholdersOf(key).filter((name) => !values.includes(name));
    assert.deepEqual(missing, [], key);
  }
});

for (const [type, group] of [
  ["Refusal", "problems"],
  ["Notice", "problems"],
  ["Note", "notes"],
]) {
  test(`every ${type} from Rust has words, whose placeholders are its fields`, () => {
    // The page says nothing of a cancellation.
    for (const { code, fields, stringsOf } of codesOf(type).filter(({ code }) => code !== "cancelled")) {
      const endings = code === "out_of_range" ? stringsOf("what").map((what) => `.${what}`) : [""];
      for (const key of endings.map((ending) => `${group}.${code}${ending}`)) {
        assert.ok(english.has(key), `${key} has words`);
        const strangers = placeholdersOf(key).filter((name) => name !== "count" && !fields.includes(name));
        assert.deepEqual(strangers, [], key);
      }
    }
  });
}
