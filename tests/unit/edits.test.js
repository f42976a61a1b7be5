import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/paths.js";

// Rust gives a change to the first puzzle that has its name.
test("no two changes to the editor's puzzle have one name", () => {
  const declarations = readFileSync(join(ROOT, "ui/js/rust.d.ts"), "utf8").split("\nexport type ");
  const changes = declarations.filter((declaration) => /^(Change|\w+Edit) =/.test(declaration));
  const names = changes.flatMap((declaration) => declaration.match(/"type": "\w+"/g));
  assert.ok(changes.length >= 3);
  assert.deepEqual([...new Set(names)], names);
});
