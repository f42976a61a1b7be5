// Screen readers, contrast, the size of buttons, and what the system asks for.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { IS_WEB, launch, open } from "../support/edition.js";
import { KEY } from "../support/page.js";
import { Profile, slideGame, waterGame } from "../support/profile.js";
import { visitScreens } from "../support/screens.js";
import { MENU, choice, control } from "../support/selectors.js";

/** With the scenery there, axe would judge the contrast of nothing, even on a sheet. `worlds` checks the text on it. */
async function loadAxe(app) {
  await app.session.send("POST", "/execute/sync", { script: axe.source, args: [] });
  await app.run(() => void document.styleSheets[0].insertRule("body::before { content: none !important }"));
}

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
      if (screen === "home") await loadAxe(app);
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
  });
});

test("in high contrast, all text meets the stricter standard, and the scenery goes", async (t) => {
  const app = await open(t, "water", { settings: { animation: false } });
  await loadAxe(app);
  const backdrop = () => app.run(() => getComputedStyle(document.body, "::before").backgroundImage);
  async function faintText() {
    const { violations, passes } = await window.axe.run({ runOnly: ["color-contrast-enhanced"] });
    if (passes.length === 0) throw new Error("nothing was judged");
    return violations.flatMap(({ nodes }) => nodes.map(({ html }) => html));
  }
  assert.match(await backdrop(), /worlds/);
  await app.click(MENU, control("settings"));
  assert.notDeepEqual(await app.run(faintText), []);
  for (const theme of ["light", "dark"]) {
    await app.click(choice("contrast", "high"), choice("theme", theme));
    assert.deepEqual(await app.run(faintText), []);
    assert.equal(await backdrop(), "none");
  }
});

test("the text size is the system's until another is chosen", async (t) => {
  const app = await launch(t);
  const size = () => app.run(() => parseFloat(getComputedStyle(document.querySelector(".sheet small")).fontSize));
  await app.click('[data-open="settings"]');
  const usual = await size();
  await app.click(choice("text-size", "200%"));
  assert.equal(await size(), 2 * usual);
  await app.click(choice("text-size", "system"));
  assert.equal(await size(), usual);
});

test("water is played from the keyboard alone, and is read out", async (t) => {
  const app = await launch(t, new Profile().with({ games: [waterGame("AAAB/BBB/A")] }));
  await app.press(KEY.tab, KEY.enter);
  assert.equal(await app.attribute('[data-tube="1"]', "aria-label"), "Tube 1: from the top, blue, red, red, red");
  const showsNumbers = () => app.run(() => getComputedStyle(document.querySelector(".label")).visibility === "visible");
  await app.press(KEY.right, KEY.enter, KEY.right, KEY.enter);
  assert.ok(await showsNumbers());
  assert.equal(await app.text("[data-announcement]"), "Poured 1 layer of blue from tube 1 into tube 2.");
  await app.press("z", "y", "2", KEY.escape, "3", "1");
  assert.deepEqual(await app.state(), { board: "AAAA/BBBB/", moves: 2, solved: true });
  assert.equal(await app.run(() => document.activeElement.dataset.action), "next");
  await app.press("?");
  await app.find('[data-sheet="shortcuts"]');
  await app.press(KEY.escape);
  assert.equal(await app.count("dialog"), 0);
  await app.click(".result h2");
  assert.ok(!(await showsNumbers()));
});

test("a slide is read out", async (t) => {
  const app = await open(t, "slide", { games: [slideGame("1 2 3/4 5 6/0 8 7")] });
  await app.press(KEY.down);
  assert.equal(await app.text("[data-announcement]"), "Moved 4. The gap is in row 2, column 1");
  assert.equal(await app.attribute('[data-tile="4"]', "aria-label"), "4, row 3, column 1");
});
