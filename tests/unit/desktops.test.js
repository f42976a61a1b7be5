import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { parse as parsePlist } from "plist";
import { LANGUAGES } from "../support/languages.js";
import { ROOT } from "../support/paths.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const config = JSON.parse(read("src-tauri/tauri.conf.json"));
const [mainWindow] = config.app.windows;

/** Stands in for Tauri, which bundles only for the system it runs on. It names its installer as Tauri does. */
const BUNDLE = `
  set -euo pipefail
  source "$1/scripts/lib.sh"
  source "$1/scripts/desktops.sh"
  tauri() {
    mkdir -p "$RELEASE/bundle/\${INSTALLER%/*}"
    touch "$RELEASE/bundle/$INSTALLER"
    echo "$*"
    env | grep ^APPLE_ || true
  }
  bundle_desktop`;
const MAC = { OSTYPE: "darwin24", INSTALLER: "dmg/Tubes and Tiles_1.2.3_x64.dmg" };
const WINDOWS = { OSTYPE: "msys", INSTALLER: "nsis/Tubes and Tiles_1.2.3_x64-setup.exe" };
const NO_SECRETS = {
  APPLE_CERTIFICATE: "",
  APPLE_CERTIFICATE_PASSWORD: "",
  APPLE_ID: "",
  APPLE_PASSWORD: "",
  APPLE_TEAM_ID: "",
};

/** What Tauri is given, and the installers that are left. */
function bundle(t, variables) {
  const cwd = mkdtempSync(join(tmpdir(), "tubes-and-tiles-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  const release = join(cwd, "target", variables.CARGO_BUILD_TARGET ?? "", "release");
  mkdirSync(release, { recursive: true });
  for (const name of ["tubetile", "tubetile.exe"]) writeFileSync(join(release, name), "");
  const inherited = Object.entries(process.env).filter(([name]) => !/^(APPLE_|WINDOWS_|CARGO_.*TARGET)/.test(name));
  const env = { ...Object.fromEntries(inherited), ...variables };
  const output = execFileSync("bash", ["-c", BUNDLE, "bash", ROOT], { cwd, env, encoding: "utf8", stdio: "pipe" });
  const [options, ...signing] = output.trim().split("\n");
  const installers = readdirSync(join(release, "bundle", variables.INSTALLER.split("/")[0]));
  const readMade = (path) => readFileSync(join(cwd, path), "utf8");
  return { options, signing: signing.sort(), installers, readMade };
}

test("with no certificate, a Mac app is signed ad hoc and not sent to be notarised", (t) => {
  for (const secrets of [{}, NO_SECRETS, { ...NO_SECRETS, APPLE_ID: "id", APPLE_PASSWORD: "word" }]) {
    assert.deepEqual(bundle(t, { ...MAC, ...secrets }).signing, ["APPLE_SIGNING_IDENTITY=-"]);
  }
  assert.doesNotMatch(read(".github/workflows/release.yml"), /scripts\/package --no-sign/);
});

test("with a certificate, a Mac app is signed with it, and the empty secrets are unset", (t) => {
  const { signing } = bundle(t, { ...MAC, ...NO_SECRETS, APPLE_CERTIFICATE: "p12", APPLE_CERTIFICATE_PASSWORD: "a" });
  assert.deepEqual(signing, ["APPLE_CERTIFICATE=p12", "APPLE_CERTIFICATE_PASSWORD=a"]);
});

test("a Mac bundles for the processor that it is told to", (t) => {
  const { options } = bundle(t, { ...MAC, CARGO_BUILD_TARGET: "x86_64-apple-darwin" });
  assert.match(options, /--target x86_64-apple-darwin/);
});

test("the Mac's and Windows' installers carry the notices, and have no spaces in their names", (t) => {
  for (const [system, name] of [
    [MAC, "tubes-and-tiles_1.2.3_x64.dmg"],
    [WINDOWS, "tubes-and-tiles_1.2.3_x64-setup.exe"],
  ]) {
    const { options, installers } = bundle(t, system);
    assert.deepEqual(installers, [name]);
    const { resources } = JSON.parse(read(options.match(/--config (\S+\.json)/)[1])).bundle;
    assert.ok(Object.keys(resources).some((path) => read(`src-tauri/${path}`).startsWith("THIRD-PARTY NOTICES")));
  }
  assert.equal(config.productName, "Tubes and Tiles");
});

test("on Windows, Tauri is given the command to sign with, if there is one", (t) => {
  const signCommand = (WINDOWS_SIGN_COMMAND) => {
    const { options } = bundle(t, { ...WINDOWS, WINDOWS_SIGN_COMMAND });
    const [, json] = options.match(/--config (\{"bundle":\{"windows".*)/) ?? [];
    return json && JSON.parse(json).bundle.windows.signCommand;
  };
  const withSpaces = { cmd: "C:\\Program Files\\sign.exe", args: ["/d", "Tubes and Tiles", "%1"] };
  assert.deepEqual(signCommand("sign  -a me %1\n"), { cmd: "sign", args: ["-a", "me", "%1"] });
  assert.deepEqual(signCommand(JSON.stringify(withSpaces)), withSpaces);
  assert.equal(signCommand(""), undefined);
  assert.throws(() => signCommand("sign -a me"), /needs the argument %1/);
});

test("for Windows, Cargo links the C runtime statically", (t) => {
  const crate = mkdtempSync(join(tmpdir(), "tubes-and-tiles-"));
  t.after(() => rmSync(crate, { recursive: true }));
  writeFileSync(join(crate, "Cargo.toml"), '[package]\nname = "probe"\n[lib]\npath = "lib.rs"\n');
  writeFileSync(join(crate, "lib.rs"), "");
  // Cargo shows how it calls the compiler, even where that target is not installed.
  const check = ["check", "--verbose", "--offline", "--target", "x86_64-pc-windows-msvc"];
  const paths = ["--manifest-path", join(crate, "Cargo.toml"), "--target-dir", crate];
  const env = { ...process.env, RUSTFLAGS: undefined };
  const { stderr } = spawnSync("cargo", [...check, ...paths], { cwd: ROOT, env, encoding: "utf8" });
  assert.match(stderr, /-C target-feature=\+crt-static/);
});

/** The settings that Tauri is given for the languages. */
const textSettings = ({ options, readMade }) => JSON.parse(readMade(options.match(/\S*texts\/\w+\.json/)[0])).bundle;

test("Windows has no browser shortcuts, and an installer in every language", (t) => {
  assert.equal(mainWindow.browserAcceleratorKeys, false);
  const { languages } = textSettings(bundle(t, WINDOWS)).windows.nsis;
  assert.deepEqual(languages.slice(0, 2), ["English", "SimpChinese"]);
  assert.equal(new Set(languages).size, LANGUAGES.length);
});

test("a Mac app lists every language, and has a name in each", (t) => {
  const made = bundle(t, MAC);
  const { infoPlist, files } = textSettings(made).macOS;
  const readAsTauri = (path) => made.readMade(join("src-tauri", path));
  assert.deepEqual(
    parsePlist(readAsTauri(infoPlist)).CFBundleLocalizations,
    LANGUAGES.map(({ tag }) => tag),
  );
  for (const { tag, catalogue } of LANGUAGES) {
    const strings = readAsTauri(files[`Resources/${tag}.lproj/InfoPlist.strings`]);
    assert.ok(strings.includes(`"CFBundleDisplayName" = "${catalogue.common.appName}";`), tag);
  }
});

test("drops go to the page, but on Linux, whose window is otherwise the same", () => {
  assert.equal(mainWindow.dragDropEnabled, false);
  const linux = JSON.parse(read("src-tauri/tauri.linux.conf.json"));
  assert.deepEqual(linux.app.windows, [{ ...mainWindow, dragDropEnabled: true }]);
});

test("no workflow names a runner whose retirement has been announced", () => {
  for (const file of readdirSync(join(ROOT, ".github/workflows"))) {
    assert.doesNotMatch(read(`.github/workflows/${file}`), /ubuntu-2[02]\.04|macos-1[234]\b|macos-15-intel/, file);
  }
});
