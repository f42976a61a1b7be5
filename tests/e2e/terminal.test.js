// `tubetile` as a developer sees it. `script` gives it a terminal.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { stripVTControlCharacters } from "node:util";
import { BIN } from "../support/paths.js";

const LEVEL = "'RBBG/GRGB/BGRR//'";
const PLAIN_ENV = { PATH: `${BIN}:${process.env.PATH}`, HOME: process.env.HOME, TERM: "xterm", LANG: "en_GB.UTF-8" };
const GROUND = "\x1b[48;5;";
const onTerminal = (command, options) => run("script", ["-qec", command, "/dev/null"], options);
const piped = (command, options) => run("sh", ["-c", command], options);

function run(program, words, { env, cwd } = {}) {
  const { stdout, stderr, status } = spawnSync(program, words, {
    encoding: "utf8",
    env: { ...PLAIN_ENV, ...env },
    cwd,
  });
  const raw = stdout + stderr;
  return { raw, status, text: stripVTControlCharacters(raw).replaceAll("\r", "") };
}

test("a puzzle given as the argument is drawn upright and in colour, with its pours", () => {
  const { raw, text, status } = onTerminal(`tubetile solve ${LEVEL}`);
  assert.equal(status, 0);
  assert.ok(text.includes("│ G │ │ B │ │ R │ │   │ │   │\n  │ B │ │ G │ │ R │"), text);
  const grounds = raw.split(GROUND).slice(1);
  assert.equal(new Set(grounds.map((rest) => parseInt(rest))).size, 3);
  const [, length] = text.match(/solved in (\d+) moves, the shortest/);
  assert.equal(text.match(/\d\. tube +\d -> \d/g).length, Number(length));
});

test("NO_COLOR keeps the drawing and drops its colours", () => {
  const { raw, text } = onTerminal(`tubetile solve ${LEVEL} 2>/dev/null`, { env: { NO_COLOR: "1" } });
  assert.ok(text.includes("│ G │ │ B │"), text);
  assert.ok(!raw.includes("\x1b"), raw);
});

test("a pipe, and --json, get no drawing and no other language", () => {
  const env = { LANG: "zh_CN.UTF-8" };
  const { raw } = piped(`tubetile solve '1 2/0 3'; tubetile level 1; tubetile read ${LEVEL}`, { env });
  const lines = raw.trimEnd().split("\n");
  assert.deepEqual(lines.slice(0, 3), ["solved in 1 move, the shortest possible", "  tiles: 3", "  moves: L"]);
  const isLevel = (line) => "tubes" in JSON.parse(line);
  assert.deepEqual(lines.slice(3).map(isLevel), [true, true]);
  const { text } = onTerminal(`tubetile solve --json ${LEVEL} 2>/dev/null`, { env });
  assert.ok(JSON.parse(text).notes.includes("tubes were read bottom first"));
});

test("--steps draws the board after each move, and ends on the goal", () => {
  const { text } = onTerminal("tubetile solve --steps --algorithm astar '1 2 3/4 0 6/7 5 8' 2>/dev/null");
  assert.match(text, /1\. tile 5 up\n +1 +2 +3 *\n +4 \[ 5\] +6 *\n +7 +\. +8/);
  assert.match(text, /2\. tile 8 left\n.*\n.*\n +7 \[ 8\] +\. *\n\n$/);
  const pours = piped(`tubetile solve --steps ${LEVEL}`);
  assert.ok(!pours.raw.includes("\x1b"));
  const boards = pours.text.trimEnd().split("\n\n").slice(2);
  assert.ok(boards.every((board) => board.includes("↑") && board.includes("↓")));
  const rows = boards.at(-1).match(/│.*│/g);
  assert.equal(new Set(rows).size, 1, boards.at(-1));
});

test("dealt and read puzzles are drawn under their JSON, with their rules", () => {
  assert.match(onTerminal("tubetile level 3").text, /^\{.*\}\n {2}│/);
  assert.match(onTerminal("tubetile generate slide 3x3 --goal spiral").text, /-> +1 +2 +3 *\n.* 8 +\. +4/);
  const locked = { capacity: 2, tubes: [[0, 1], [1, 0], [], []], special: [{ tube: 4, locked_by: 1 }] };
  assert.match(onTerminal(`tubetile read '${JSON.stringify(locked)}'`).text, /tube 4 is locked by +1/);
  assert.match(onTerminal("tubetile read 'white red/red white'").text, / R +red +B +white/);
  assert.match(onTerminal("tubetile read '?RB/?BR//'").text, /│ \? │ │ \? │/);
});

test("a Chinese terminal is answered in Chinese", () => {
  const env = { LANG: "zh_CN.UTF-8" };
  for (const [puzzle, answer] of [
    ["红 蓝/蓝 红", /3 步解出，已是最短[^]*1\. +\d 号管 ->/],
    ["2 1/3 0", /无解\n.*奇偶性不对/],
    ["1 2/0 3", /方块：3/],
  ]) {
    const { text } = onTerminal(`tubetile solve '${puzzle}' 2>/dev/null`, { env });
    assert.match(text, answer);
    assert.doesNotMatch(text, /note|tube|solved/);
  }
});

test("a terminal is told the cause of a problem in its own language", () => {
  const { text } = onTerminal(`echo '{"tubes": 5}' | tubetile solve`, { env: { LANG: "ru_RU.UTF-8" } });
  assert.match(text, /[а-я]/);
  assert.doesNotMatch(text.replaceAll("JSON", ""), /[a-z]{3}/i);
});

test("a file comes before a puzzle of the same name, and a mistyped path is no puzzle", (t) => {
  const cwd = mkdtempSync(join(tmpdir(), "tubes-and-tiles-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "1 2 0 3"), "0 1/3 2");
  assert.match(piped("tubetile solve '1 2 0 3'", { cwd }).text, /solved in 2 moves/);
  for (const path of ["levels/a.txt", "data/level", "../../x.png", "RBBG/GRGB/BGR//"]) {
    const { text, status } = piped(`tubetile solve '${path}'`, { cwd });
    assert.equal(status, 2, text);
    assert.match(text, /can't read .*No such file.*As a puzzle: \w/);
  }
});
