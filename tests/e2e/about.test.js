import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launch } from "../support/edition.js";
import { ROOT } from "../support/paths.js";
import { Profile } from "../support/profile.js";
import { control } from "../support/selectors.js";

const [, VERSION] = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^version = "(.+)"/m);

for (const [language, word] of [
  ["en", "Version"],
  ["zh-Hans", "版本"],
]) {
  test(`About shows the version and the licences, in ${language}`, async (t) => {
    const app = await launch(t, new Profile().with({ settings: { language } }));
    await app.click('[data-open="settings"]', control("about"));
    assert.equal(await app.text("[data-version] small"), `${word} ${VERSION}`);
    await app.click(control("licences"));
    const licences = await app.text(".licences");
    for (const credit of ["The Tubes and Tiles contributors", "serde_json", "Permission is hereby granted", "dejavu"]) {
      assert.ok(licences.includes(credit), credit);
    }
  });
}
