import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/paths.js";

const read = (path) => JSON.parse(readFileSync(join(ROOT, "src-tauri", path)));

test("the page is granted nothing but haptics on iOS", () => {
  const files = readdirSync(join(ROOT, "src-tauri/capabilities"), { recursive: true });
  const capabilities = files.map((file) => read(`capabilities/${file}`));
  const granted = capabilities.flatMap(({ platforms, permissions }) =>
    permissions.map((permission) => ({ platforms, permission })),
  );
  assert.deepEqual(granted, [{ platforms: ["iOS"], permission: "haptics:allow-impact-feedback" }]);
  assert.ok(capabilities.every((capability) => !capability.remote));
  assert.equal(read("tauri.conf.json").app.security.capabilities, undefined);
});
