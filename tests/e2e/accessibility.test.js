// Screen readers, contrast, the size of buttons, and what the system asks for.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { IS_WEB, launch, open } from "../support/edition.js";
import { KEY } from "../support/page.js";
import { Profile, slideGame, unsortedTubes, waterGame } from "../support/profile.js";
import { visitScreens } from "../support/screens.js";
import { MENU, control } from "../support/selectors.js";

const smallControls = () =>
  [...document.querySelectorAll("button:not([data-tube], [data-slot], .tile), input:not(.face)")]
    .map((node) => [node.ariaLabel ?? node.textContent, node.getBoundingClientRect()])
    .filter(([, { width, height }]) => width > 0 && Math.min(width, height) < 43.9)
    .map(([name]) => name);

for (const [theme, language] of [
  ["light", "en"],
  ["dark", "zh-Hans"],
]) {
  test(`no screen has a serious fault or a small button (${theme}, ${language})`, async (t) => {
    const faults = [];
    await visitScreens(t, { theme, language, animation: false }, [320, 568], async (screen, app) => {
      if (screen === "home") await app.session.send("POST", "/execute/sync", { script: axe.source, args: [] });
      const violations = await app.run(async () => (await window.axe.run()).violations);
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      faults.push(...serious.map(({ id, nodes }) => `${screen}: ${id} in ${nodes[0].html}`));
      faults.push(...(await app.run(smallControls)).map((name) => `${screen}: ${name} is small`));
      const spills = await app.run(() =>
        [...document.querySelectorAll(".sheet-body")].some((node) => node.scrollWidth > node.clientWidth),
      );
      if (spills) faults.push(`${screen}: wider than the window`);
    });
    assert.deepEqual(faults, []);
  });
}

test("each of the 20 colours has its own symbol", async (t) => {
  const app = await open(t, "water", { games: [waterGame(`${unsortedTubes(20)}/`)] });
  assert.equal(await app.count(".marks svg"), 0);
  await app.click(MENU, control("settings"), control("symbols"));
  const symbols = await app.run(() =>
    [...document.querySelectorAll(".marks svg:first-child path")].map((path) => path.getAttribute("d")),
  );
  assert.equal(new Set(symbols).size, 20);
});

test("the system's theme and reduced motion are followed", async (t) => {
  const profile = new Profile();
  mkdirSync(join(profile.root, "gtk-3.0"));
  writeFileSync(join(profile.root, "gtk-3.0/settings.ini"), "[Settings]\ngtk-enable-animations=0\n");
  const app = await launch(t, profile, { GTK_THEME: "Adwaita:dark" });
  if (IS_WEB) {
    const features = [
      { name: "prefers-color-scheme", value: "dark" },
      { name: "prefers-reduced-motion", value: "reduce" },
    ];
    await app.devtools("Emulation.setEmulatedMedia", { features });
    await app.reload();
  }
  assert.deepEqual(await app.run(() => ({ ...document.documentElement.dataset })), {
    theme: "dark",
    still: "",
    world: "dusk",
    stopper: "cork",
  });
});

test("water is played from the keyboard alone, and is read out", async (t) => {
  const app = await launch(t, new Profile().with({ games: [waterGame("AAAB/BBB/A")] }));
  await app.press(KEY.tab, KEY.enter);
  assert.equal(await app.attribute('[data-tube="1"]', "aria-label"), "Tube 1: from the top, blue, red, red, red");
  await app.press(KEY.right, KEY.enter, KEY.right, KEY.enter);
  assert.equal(await app.text("[data-announcement]"), "Poured 1 layer of blue from tube 1 into tube 2");
  await app.press("z", "y", "2", KEY.escape, "3", "1");
  assert.deepEqual(await app.state(), { board: "AAAA/BBBB/", moves: 2, solved: true });
  await app.press("?");
  await app.find('[data-sheet="shortcuts"]');
  await app.press(KEY.escape);
  assert.equal(await app.count("dialog"), 0);
});

test("a slide is read out", async (t) => {
  const app = await open(t, "slide", { games: [slideGame("1 2 3/4 5 6/0 8 7")] });
  await app.press(KEY.down);
  assert.equal(await app.text("[data-announcement]"), "Moved 4. The gap is in row 2, column 1");
  assert.equal(await app.attribute('[data-tile="4"]', "aria-label"), "4, row 3, column 1");
});
