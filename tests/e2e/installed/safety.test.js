import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import typescript from "typescript";
import { saveAs } from "../../support/desktop.js";
import { until } from "../../support/driver.js";
import { launch, open } from "../../support/edition.js";
import { EXPORT, ROOT } from "../../support/paths.js";
import { Profile, STILL, slideGame, waterGame } from "../../support/profile.js";
import { control } from "../../support/selectors.js";
import { openTransfer, summaryRow } from "../../support/sharing.js";

test("progress is exported, imported elsewhere over a backup, and that is taken back", async (t) => {
  const finished = [{ mode: { type: "level", number: 1 }, moves: 5, ms: 1 }];
  const app = await launch(
    t,
    new Profile().with({ progress: { level: 40 }, finished, games: [waterGame("AAAB/BBB/A", { log: "0p0-1" })] }),
  );
  const file = join(app.profile.root, "progress.json");
  await openTransfer(app);
  await app.click(control("export"));
  await saveAs(app, file);
  await until(() => app.run(() => document.querySelector("dialog [role=status]").textContent), "the export");
  await app.kill();

  const other = await launch(t, new Profile().with({ progress: { level: 7 } }));
  await openTransfer(other);
  await other.choose(file);
  assert.deepEqual(await summaryRow(other, "level"), ["7", "40", "40", "+33"]);
  await other.act("replace");
  await other.find('[data-sheet="imported"]');
  await other.act("close");
  await other.open("water");
  assert.deepEqual(await other.state(), { board: "AAA/BBBB/A", moves: 1, solved: false });
  await until(() => other.profile.read("finished.json").includes('"moves":5'), "the results");
  await other.act("home");
  await openTransfer(other);
  await other.click(control("backup"), '[data-action="replace"]');
  await until(async () => /Level 7/.test(await other.text('[data-game="water"]')), "the old progress");
  assert.match(other.profile.read("backup-2.json"), /"level":40/);
});

test("an import that is damaged, foreign or without a backup changes nothing", async (t) => {
  const app = await launch(t, new Profile().with({ progress: { level: 7 } }));
  const file = join(app.profile.root, "other.json");
  await openTransfer(app);
  const newer = app.profile.write("newer.json", {}, 99).read("newer.json");
  for (const [contents, cause] of [
    [readFileSync(EXPORT, "utf8").replace('"level":2', '"level":9'), /damaged/],
    ["RB/BR/", /not an export/],
    [newer, /newer version/],
  ]) {
    writeFileSync(file, contents);
    await app.choose(file);
    await until(async () => cause.test(await app.text(".problem")), String(cause));
  }
  await app.choose(EXPORT);
  await app.find('[data-action="replace"]');
  rmSync(app.profile.folder, { recursive: true });
  writeFileSync(app.profile.folder, "");
  await app.act("replace");
  assert.match(await app.text(".problem"), /No backup/);
  assert.match(await app.text('[data-game="water"]'), /Level 7/);
});

test("an export of over 100 MB is imported", async (t) => {
  const app = await launch(t, new Profile().with({ progress: { level: 7 } }));
  const file = join(app.profile.root, "long.json");
  writeFileSync(file, readFileSync(EXPORT, "utf8").replace("{", "{".padEnd(100_000_001)));
  await openTransfer(app);
  await app.choose(file);
  await until(() => app.count(".comparison"), "the comparison", 100_000);
  assert.deepEqual(await summaryRow(app, "level"), ["7", "2", "7", ""]);
});

test("a save from a newer version is left untouched, even by an import", async (t) => {
  const profile = new Profile().write("save.json", { future: 1 }, 99);
  const before = profile.read();
  const app = await launch(t, profile);
  assert.match(await app.text(".notice"), /newer version/);
  await app.click(".notice button");
  await app.open("water");
  await app.play(await app.solution());
  await app.act("home");
  await openTransfer(app);
  await app.choose(EXPORT);
  await app.act("replace");
  assert.match(await app.text(".problem"), /newer version/);
  assert.deepEqual([profile.read(), profile.read("finished.json")], [before, ""]);
});

for (const [fault, block] of [
  ["full", (path) => symlinkSync("/dev/full", path)],
  ["unwritable", (path) => mkdirSync(path)],
]) {
  test(`on a disk that is ${fault}, play goes on and saving resumes by itself`, async (t) => {
    const profile = new Profile().with({ games: [slideGame("1 2 3/0 4 5/7 8 6")] });
    const [temporary, before] = [join(profile.folder, "save.new.json"), profile.read()];
    block(temporary);
    const app = await launch(t, profile);
    await app.open("slide");
    await app.tiles(4, 5);
    assert.match(await app.text(".notice"), /can't be saved/);
    assert.equal(profile.read(), before);
    rmSync(temporary, { recursive: true });
    await until(() => /t4 \d+t5/.test(profile.read()), "the save");
    await until(async () => !(await app.count(".notice")), "the notice to go");
  });
}

test("a streak and a clock survive a flight across the date line", async (t) => {
  const east = await launch(
    t,
    new Profile().with({ settings: STILL, games: [slideGame("1 2 3/0 4 5/7 8 6", { log: "0t4", played: 5000 })] }),
    { TZ: "Etc/GMT-12" },
  );
  await east.click('[data-open="daily"]', control("daily-water"));
  await east.find("[data-board]");
  await east.play(await east.solution());
  await until(() => east.profile.read().includes('[["water",'), "the save");
  await east.kill();
  const streakIn = async (TZ) => {
    const app = await launch(t, east.profile, { TZ });
    await app.click('[data-open="daily"]');
    const status = await app.text(control("daily-water"));
    await app.act("close");
    await app.open("slide");
    assert.ok((await app.clock()) >= 5000 && (await app.clock()) < 30_000);
    await app.kill();
    return status;
  };
  assert.match(await streakIn("Etc/GMT+12"), /waiting/);
  assert.match(await streakIn("Etc/GMT-12"), /1-day streak/);
});

/** Runs in the page, and puts a real channel in place of any `channel`. Each reply is "answered", or the refusal as JSON. */
const call = (command, payloads) =>
  Promise.all(
    payloads.map((payload) =>
      window.__TAURI__.core
        .invoke(command, payload.channel ? { ...payload, channel: new window.__TAURI__.core.Channel() } : payload)
        .then(() => "answered", JSON.stringify),
    ),
  );

const PLUGIN_COMMANDS = {
  fs: ["read_text_file", "write_text_file", "read_dir", "mkdir", "remove"],
  store: ["load", "get", "set", "save"],
  dialog: ["open", "save", "message"],
  "window-state": ["filename", "save_window_state", "restore_state"],
  app: ["version"],
  event: ["emit", "listen"],
  image: ["from_path"],
  menu: ["new"],
  path: ["resolve_directory"],
  resources: ["close"],
  webview: ["get_all_webviews", "create_webview_window"],
  window: ["title", "close"],
};

test("the page may call no plugin", async (t) => {
  const app = await launch(t);
  const path = join(app.profile.root, "written");
  for (const [plugin, commands] of Object.entries(PLUGIN_COMMANDS)) {
    for (const command of commands) {
      const [reply] = await app.run(call, `plugin:${plugin}|${command}`, [{ path }]);
      assert.match(reply, /not allowed/, `${plugin} ${command}: ${reply}`);
      // A misspelt command is refused too, and would prove nothing.
      assert.doesNotMatch(reply, /not found/);
    }
  }
  assert.ok(!existsSync(path));
});

/** Each command of a type that lists payloads, with the names of its arguments. */
function commandsIn(file, typeName) {
  const source = typescript.createSourceFile(file, readFileSync(join(ROOT, "ui/js", file), "utf8"));
  const { members } = source.statements.find((statement) => statement.name.text === typeName).type;
  return members.map(({ name, type }) => [name.text, type.members?.map((argument) => argument.name.text) ?? []]);
}

test("every command answers any arguments", async (t) => {
  const app = await open(t, "water", { settings: STILL });
  const commands = new Map([...commandsIn("rust.d.ts", "Payloads"), ["watch_arrivals", ["channel"]]]);
  // It takes no arguments, and would clear the game that the test ends with. Nor does the shell's export take any.
  assert.ok(commands.delete("start_afresh"));
  const junk = [null, -1, 1e300, "x", [], [[999, 0]], [0, 0], { type: "tap_tube", tube: 255 }];
  const limits = { nodes: 9, depth: 9, merge: true };
  const drafts = [
    { game: "water", capacity: 0, tubes: [[255]], finish: "loose", paints: [] },
    { game: "slide", size: [2, 2], tiles: [7] },
  ];
  const missing = /not allowed|Command \w+ not found/;
  assert.match((await app.run(call, "no_such_command", [{}]))[0], missing);
  for (const [command, names] of commands) {
    const payloads = [
      {},
      [1, 2, 3],
      { base64: "AQID" },
      ...drafts.map((draft) => ({ draft, limits, algorithm: "bfs", channel: true })),
      ...junk.map((value) => Object.fromEntries(names.map((name) => [name, value]))),
    ];
    // A command that panicked would never answer.
    for (const reply of await app.run(call, command, payloads)) assert.doesNotMatch(reply, missing, command);
  }
  // `watch` has taken the views away from the page.
  await app.session.send("POST", "/refresh", {});
  await app.find("[data-board]");
  await app.play(await app.solution());
  await app.find(".win");
});
