import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { LANGUAGES } from "../support/languages.js";
import { PICTURED, STORES } from "../support/stores.js";

const FEWEST_SCREENSHOTS = 2;
const START_OF_FRAME = Buffer.from([0xff, 0xc0]);

function jpegSize(bytes) {
  const frame = bytes.indexOf(START_OF_FRAME);
  return [bytes.readUInt16BE(frame + 7), bytes.readUInt16BE(frame + 5)];
}

for (const { name, texts, mostCharacters, screenshots, screen } of STORES) {
  for (const language of LANGUAGES) {
    test(`the listing for ${name} in ${language.tag} is translated, and within its limits`, () => {
      const [title] = Object.keys(mostCharacters);
      const read = (field, inLanguage) => readFileSync(join(texts(inLanguage), `${field}.txt`), "utf8").trim();
      assert.equal(read(title, language), language.catalogue.common.appName);
      for (const [field, most] of Object.entries(mostCharacters)) {
        const words = read(field, language);
        assert.ok(words.length > 0 && words.length <= most, `${field} has ${words.length} characters`);
        assert.equal(words === read(field, LANGUAGES[0]), language.tag === "en", `${field} is in its language`);
      }
    });
  }

  for (const language of PICTURED) {
    test(`the pictures for ${name} in ${language.tag} have its size`, () => {
      const pictures = readdirSync(screenshots(language));
      assert.ok(pictures.length >= FEWEST_SCREENSHOTS);
      const size = [screen.width, screen.height].map((length) => length * screen.deviceScaleFactor);
      for (const picture of pictures) {
        assert.deepEqual(jpegSize(readFileSync(join(screenshots(language), picture))), size, picture);
      }
    });
  }
}

test("Google Play has its icon beside its pictures: a full square of 512 px, in 32 bits and under 1,024 KB", () => {
  const { texts } = STORES.find(({ name }) => name === "Google Play");
  for (const language of PICTURED) {
    const bytes = readFileSync(join(texts(language), "images/icon.png"));
    const { width, height, alpha, depth, data } = PNG.sync.read(bytes);
    assert.deepEqual([width, height, alpha, depth], [512, 512, true, 8]);
    assert.equal(data[3], 255, "the corner is opaque");
    assert.ok(bytes.length < 1024 * 1024);
  }
});
