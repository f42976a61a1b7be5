// Bundles real Linux packages in seconds, with a tiny program standing in for the app.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { BIN, ROOT } from "../../support/paths.js";

const BUNDLE = "set -euo pipefail; source scripts/lib.sh; source scripts/desktops.sh; need_node_tools; bundle_desktop";
const check = (options) => spawnSync(join(ROOT, "scripts/check-package"), options);

function scratchTarget(t) {
  const target = mkdtempSync(join(tmpdir(), "tubes-and-tiles-"));
  t.after(() => rmSync(target, { recursive: true }));
  const release = join(target, "release");
  mkdirSync(release);
  return { release, options: { cwd: ROOT, env: { ...process.env, CARGO_TARGET_DIR: target }, encoding: "utf8" } };
}

test("the .deb and the .rpm hold what they should, and lintian and appstreamcli find no error", (t) => {
  const { release, options } = scratchTarget(t);
  execFileSync("strip", ["-o", join(release, "tubetile"), join(BIN, "tubetile")]);
  copyFileSync("/bin/true", join(release, "tubes-and-tiles"));
  execFileSync("bash", ["-c", BUNDLE], { ...options, stdio: "pipe" });
  const { status, stdout, stderr } = check(options);
  assert.equal(status, 0, stdout + stderr);
  assert.match(stdout, /\.deb: .* in order.*\.rpm: .* in order/s);
});

function addInstaller(release, path, bytes) {
  const file = join(release, "bundle", path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, "");
  truncateSync(file, bytes);
}

test("the check refuses a name with spaces, an installer of 16 MB, and no installer at all", (t) => {
  for (const [path, bytes, complaint] of [
    ["dmg/Tubes and Tiles_1.0.0_x64.dmg", 1, /no spaces/],
    ["nsis/tubes-and-tiles_1.0.0_x64-setup.exe", 16_000_000, /should have under/],
    ["deb/notes.txt", 1, /no installer/],
  ]) {
    const { release, options } = scratchTarget(t);
    addInstaller(release, path, bytes);
    const { status, stderr } = check(options);
    assert.equal(status, 1);
    assert.match(stderr, complaint);
  }
});

test("the check passes an installer of just under 16 MB", (t) => {
  const { release, options } = scratchTarget(t);
  addInstaller(release, "dmg/tubes-and-tiles_1.0.0_x64.dmg", 15_999_999);
  assert.match(check(options).stdout, /in order/);
});

test("the check refuses a Windows program that loads the Visual C++ runtime", (t) => {
  const { release, options } = scratchTarget(t);
  addInstaller(release, "nsis/tubes-and-tiles_1.0.0_x64-setup.exe", 1);
  writeFileSync(join(release, "tubes-and-tiles.exe"), "MZ\0KERNEL32.dll\0");
  writeFileSync(join(release, "tubetile.exe"), "MZ\0KERNEL32.dll\0");
  assert.match(check(options).stdout, /in order/);
  writeFileSync(join(release, "tubetile.exe"), "MZ\0KERNEL32.dll\0VCRUNTIME140.dll\0");
  assert.match(check(options).stderr, /tubetile\.exe needs VCRUNTIME140\.dll/);
});
