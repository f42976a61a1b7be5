import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/paths.js";
import { circles, rustImports, scriptImports } from "../support/imports.js";

const CRATES = readdirSync(join(ROOT, "src-tauri/crates")).map((name) => `src-tauri/crates/${name}/src`);
const RUST_FOLDERS = ["src-tauri/src", ...CRATES];
const MOST_FILES_THAT_NAME_A_PUZZLE = 12;
const NAMES_A_PUZZLE = /water|slide(?!r)|sliding/i;
const BELONGS_TO_A_PUZZLE = /(?<![a-z])(water|slide|tubes|tiles)(?![a-z])/;

/** The text of each file under `folder` whose name matches, by its path from there. */
function sourcesIn(folder, names) {
  const paths = readdirSync(join(ROOT, folder), { recursive: true }).filter((path) => names.test(path));
  assert.ok(paths.length > 0, `${folder} has sources`);
  return new Map(paths.sort().map((path) => [path, readFileSync(join(ROOT, folder, path), "utf8")]));
}

test("the page has no import circle", () => {
  assert.deepEqual(circles(scriptImports(sourcesIn("ui/js", /\.js$/))), []);
});

for (const folder of RUST_FOLDERS) {
  test(`${folder} has no import circle`, () => {
    assert.deepEqual(circles(rustImports(sourcesIn(folder, /\.rs$/))), []);
  });
}

test("at most a dozen shared files name a puzzle", () => {
  const namingIn = (folder, names) =>
    [...sourcesIn(folder, names)]
      .filter(([path, text]) => !BELONGS_TO_A_PUZZLE.test(path) && NAMES_A_PUZZLE.test(text))
      .map(([path]) => `${folder}/${path}`);
  const rust = RUST_FOLDERS.flatMap((folder) => namingIn(folder, /\.rs$/));
  const files = [...rust, ...namingIn("ui", /\.(js|css|html|d\.ts)$/)];
  assert.ok(files.length <= MOST_FILES_THAT_NAME_A_PUZZLE, `${files.length} do:\n${files.join("\n")}`);
});
