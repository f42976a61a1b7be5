import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { wcagContrast } from "culori";
import { useLanguage } from "../support/catalogues.js";
import { readLocaleFile } from "../support/languages.js";
import { loadModule } from "../support/page-modules.js";

const { t } = await loadModule("core/i18n.js");
const { colourMark, colourName, colourOutline, colourWord } = await loadModule("games/water/colours.js");

const RUST_NAMES = new URL("../../src-tauri/crates/import/src/seen/water/paints/names.rs", import.meta.url);
const DARK_GREEN = 18;
const paintedAs = (colour, paint) => Object.assign([], { [colour]: { name: null, rgb: null, ...paint } });

test("the catalogue's colours are those that Rust names in a picture", () => {
  const given = readFileSync(RUST_NAMES, "utf8").match(/(?<=^ {4}\(")[a-z ]+/gm);
  assert.deepEqual(Object.keys(readLocaleFile("en").colours).sort(), given.sort());
});

test("a picture's colour is translated, with its number if it has one", () => {
  const nameOf = (name) => colourName(0, paintedAs(0, { name, rgb: [0, 0, 0] }));
  useLanguage("zh-Hans");
  assert.deepEqual(["black", "light blue 2", "moss 2"].map(nameOf), ["黑色", "浅蓝色 2", "moss 2"]);
});

test("the palette's own names are translated, a letter comes with its colour, and other names stay", () => {
  const nameOf = (name) => colourName(DARK_GREEN, paintedAs(DARK_GREEN, { name }));
  useLanguage("en");
  assert.deepEqual(["dark green", "F", "moss"].map(nameOf), ["dark green", "dark green (F)", "moss"]);
  useLanguage("zh-Hans");
  assert.deepEqual(["dark green", "F", "绿"].map(nameOf), ["墨绿色", "墨绿色（F）", "绿"]);
});

test("a colour takes the form that its sentence asks for, and a player's own word stays as it is", () => {
  useLanguage("fr");
  const said = (paint) => t("water.reasons.finishes", { colour: colourWord(0, paintedAs(0, paint)) });
  assert.match(said({}), /le rouge/);
  assert.match(said({ name: "R" }), /le rouge.\(R\)/);
  assert.match(said({ name: "black 2", rgb: [0, 0, 0] }), /le noir.2/);
  assert.match(said({ name: "fraise" }), /(?<!le) fraise/);
  assert.equal(colourName(0, []), "rouge");
});

test("a mark can be read on any colour", () => {
  const marks = { light: "#ffffff", dark: "#171a30" };
  const levels = [0, 51, 102, 119, 136, 153, 204, 255];
  for (const rgb of levels.flatMap((red) => levels.flatMap((green) => levels.map((blue) => [red, green, blue])))) {
    const mark = marks[colourMark(0, paintedAs(0, { rgb }))];
    assert.ok(wcagContrast(mark, `rgb(${rgb.join(" ")})`) >= 4, String(rgb));
  }
});

test("white and black are outlined, and tan is not", () => {
  const isOutlined = (rgb) => colourOutline(0, paintedAs(0, { rgb })) !== null;
  const [white, black, tan] = [Array(3).fill(255), Array(3).fill(0), [210, 180, 140]];
  assert.deepEqual([white, black, tan].map(isOutlined), [true, true, false]);
});
