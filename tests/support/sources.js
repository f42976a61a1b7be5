// The product's source files, for the tests of its structure.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";

const CRATES = readdirSync(join(ROOT, "src-tauri/crates"));

/** The `src` folder of the app and of each crate. */
export const RUST_FOLDERS = ["src-tauri/src", ...CRATES.map((name) => `src-tauri/crates/${name}/src`)];

/** The text of each file under `folder` whose name matches, by its path from there. */
export function sourcesIn(folder, names) {
  const paths = readdirSync(join(ROOT, folder), { recursive: true }).filter((path) => names.test(path));
  assert.ok(paths.length > 0, `${folder} has sources`);
  return new Map(paths.sort().map((path) => [path, readFileSync(join(ROOT, folder, path), "utf8")]));
}
