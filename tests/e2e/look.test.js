import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { differenceCiede2000, wcagContrast } from "culori";
import { ROOT, USUAL_RENDERER, launch, open } from "../support/app.js";
import { until } from "../support/driver.js";
import { coloursAt } from "../support/pixels.js";
import { Profile, STILL, waterGame } from "../support/profile.js";
import { LEVELS, profileWith, resume } from "../support/rules.js";

const WORLDS = readdirSync(join(ROOT, "ui/worlds")).filter((name) => name !== "stoppers");
const PHONE = [360, 740];
const TWENTY = [..."ABCDEFGHIJKLMNOPQRST"].map((colour, index, all) => colour.repeat(3) + all.at(index - 1));
/** Enough wins to have earned every world and stopper. */
const VETERAN = {
  progress: { level: 301 },
  finished: Array.from({ length: 300 }, (_, index) => ({
    mode: { type: "level", number: index + 1 },
    moves: 10,
    ms: 9000,
    par: 10,
  })),
};
const difference = differenceCiede2000();

const configure = (app, settings) =>
  app.run(async (settings) => {
    const { configure, settled } = await import("/js/core/backend.js");
    await configure(settings);
    await settled();
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
  }, settings);

/** In the page: points in each tube's lowest body, in and around the empty tubes, and behind the coach's line. */
function samplePoints() {
  const glasses = [...document.querySelectorAll(".vessel")].map((node) => node.getBoundingClientRect());
  const at = ({ left, bottom, width }, across, up) => [left + width * across, bottom - width * up].map(Math.floor);
  const empty = glasses.slice(20);
  const coach = document.querySelector(".coach").getBoundingClientRect();
  return {
    liquids: glasses.slice(0, 20).map((glass) => at(glass, 0.55, 1.3)),
    air: empty.flatMap((glass) => [1, 2, 3].map((up) => at(glass, 0.55, up))),
    walls: [-0.09, -0.06, -0.03].map((across) => at(empty[0], across, 2)),
    beside: [at(empty[0], -0.2, 2)],
    ground: [[coach.left + 4, coach.bottom - 4].map(Math.floor)],
  };
}

/** In the page: the colours of some variables. */
function variables(names) {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]));
}

const TEXT_ON = { "on-button": "button", "on-go": "go", "on-accent": "accent", ink: "panel", muted: "page" };

test("in every world and theme, the 20 colours differ as painted, empty tubes show and text can be read", async (t) => {
  const profile = new Profile().with({ ...VETERAN, games: [waterGame(`${TWENTY.join("/")}////`)], settings: STILL });
  const app = await launch(t, profile, USUAL_RENDERER);
  await app.open("water");
  const faults = [];
  const scenes = new Set();
  for (const world of WORLDS) {
    for (const theme of ["light", "dark"]) {
      await configure(app, { world, theme });
      const { liquids, air, walls, beside, ground } = await coloursAt(app, await app.run(samplePoints));
      const need = (value, least, what) => value >= least || faults.push(`${world}, ${theme}: ${what}: ${value}`);
      for (const [index, colour] of liquids.entries()) {
        const least = index < 12 ? 20 : 15;
        for (const earlier of liquids.slice(0, index))
          need(difference(colour, earlier), least, `${colour}, ${earlier}`);
        need(Math.min(...air.map((glass) => difference(colour, glass))), 10, `${colour} beside empty glass`);
      }
      need(Math.max(...walls.map((wall) => difference(wall, beside[0]))), 15, "an empty tube's wall");
      const palette = await app.run(variables, [...Object.entries(TEXT_ON).flat(), "scene-muted"]);
      for (const [ink, paper] of Object.entries(TEXT_ON)) need(wcagContrast(palette[ink], palette[paper]), 4.5, ink);
      need(wcagContrast(palette["scene-muted"], ground[0]), 4.5, "text on the ground");
      scenes.add(`${beside} ${ground}`);
    }
  }
  assert.deepEqual(faults, []);
  assert.equal(scenes.size, WORLDS.length * 2, "each has a backdrop of its own");
});

test("a launch loads one world, and another is shown only when its styles and pictures are there", async (t) => {
  const app = await open(t, "water", { ...VETERAN, settings: { world: "beach", theme: "light", ...STILL } });
  const loaded = await app.run(() =>
    [...document.styleSheets].flatMap(({ href }) => href.match(/(?<=worlds\/)\w+/) ?? []),
  );
  assert.deepEqual([...new Set(loaded)], ["beach"]);
  await app.run(() => {
    const root = document.documentElement;
    const isFetched = (src) => Object.assign(new Image(), { src }).complete;
    new MutationObserver(() => {
      const name = getComputedStyle(root).getPropertyValue("--name").trim();
      window.atChange = [name, isFetched("/worlds/garden/day.svg"), isFetched("/worlds/garden/night.svg")];
    }).observe(root, { attributeFilter: ["data-world"] });
  });
  await configure(app, { world: "garden" });
  assert.deepEqual(await app.run(() => window.atChange), ['"Garden"', true, false]);
});

test("each world has a vessel of its own, balls keep a straight one, and each stopper sits in the mouth", async (t) => {
  const games = [LEVELS.balls, waterGame("AAAA/BBC/CCB/CB", { log: "0h", opened: 9 })];
  const app = await open(t, "water", { ...VETERAN, games, settings: STILL });
  const outline = () => app.run(() => getComputedStyle(document.querySelector(".glass")).clipPath);
  await resume(app, games[1]);
  const [outlines, pictures] = [new Set(), new Set()];
  const stoppers = readdirSync(join(ROOT, "ui/worlds/stoppers")).map((file) => file.replace(".svg", ""));
  for (const [index, world] of WORLDS.entries()) {
    await configure(app, { world, stopper: stoppers[index % stoppers.length] });
    outlines.add(await outline());
    const [cork, rim] = await app.run(() =>
      [".corked .cork", ".corked .rim"].map((part) => document.querySelector(part).getBoundingClientRect().toJSON()),
    );
    assert.ok(cork.top < rim.top && cork.bottom > rim.bottom, world);
    pictures.add(await app.run(() => getComputedStyle(document.querySelector(".corked .cork")).backgroundImage));
  }
  assert.deepEqual([outlines.size, pictures.size], [WORLDS.length, stoppers.length]);
  await resume(app, LEVELS.balls);
  await configure(app, { world: "plain" });
  const straight = await outline();
  await configure(app, { world: "beach" });
  assert.equal(await outline(), straight);
});

test("on a phone, a board of few or many tubes fills its stage and sits low", async (t) => {
  const game = (number, tubes) => waterGame(tubes, { mode: { type: "level", number }, log: "0h" });
  const fourteen = [..."ABCDEFGHIJKLMN"].map((colour, index, all) => colour.repeat(3) + all.at(index - 1));
  const games = [game(1, "AABB/BBAA/"), game(2, `${fourteen.join("/")}//`)];
  const app = await launch(t, profileWith(games, STILL));
  await app.resize(...PHONE);
  for (const saved of games) {
    await resume(app, saved);
    await app.resize(...PHONE);
    const [board, stage] = await app.run(() =>
      ["[data-board]", ".play > .stage"].map((part) => document.querySelector(part).getBoundingClientRect().toJSON()),
    );
    assert.ok(board.width > stage.width * 0.9 && board.height > stage.height * 0.75, JSON.stringify([board, stage]));
    assert.ok(stage.bottom - board.bottom <= board.top - stage.top + 1);
  }
});

/** In the page: the tubes nearest to the two ends of the arc, and those at full strength. */
function advice() {
  const tubes = [...document.querySelectorAll("[data-tube]")];
  const path = document.querySelector(".arc path");
  const nearest = (length) => {
    const { x, y } = path.getPointAtLength(length).matrixTransform(path.getScreenCTM());
    const distances = tubes.map((tube) => {
      const { left, width, top } = tube.querySelector(".vessel").getBoundingClientRect();
      return Math.hypot(left + width / 2 - x, top - y);
    });
    return distances.indexOf(Math.min(...distances)) + 1;
  };
  const lit = tubes.filter((tube) => getComputedStyle(tube.querySelector(".liquid")).opacity === "1");
  return { ends: [nearest(0), nearest(path.getTotalLength())], lit: lit.map((tube) => Number(tube.dataset.tube)) };
}

test("a hint is one arc between its tubes, at any size, and the others are dimmed until the move", async (t) => {
  const app = await open(t, "water", { progress: { level: 24 }, settings: STILL });
  await app.act("hint");
  await app.find(".arc path[d]");
  const hinted = async (role) => Number(await app.attribute(`[data-hint="${role}"]`, "data-tube"));
  const ends = [await hinted("from"), await hinted("to")];
  for (const size of [[1000, 700], PHONE]) {
    await app.resize(...size);
    assert.deepEqual(await app.run(advice), { ends, lit: [...ends].sort((a, b) => a - b) });
  }
  await app.tubes(...ends);
  assert.equal(await app.count(".arc, [data-advised]"), 0);
});

test("in a lesson a hand marks the one tube to tap now", async (t) => {
  const app = await launch(t);
  await app.open("water");
  for (const role of ["from", "to"]) {
    assert.equal(await app.attribute("[data-tap]", "data-hint"), role);
    assert.deepEqual([await app.count("[data-tap]"), await app.count(".arc")], [1, 0]);
    await app.click("[data-tap]");
  }
  assert.equal((await app.state()).moves, 1);
});

test("a win is celebrated, a hard one more, and then all is still; with animation off nothing starts", async (t) => {
  const app = await open(t, "water", { games: [waterGame("AAAB/BBB/A")] });
  await app.run(() => {
    window.played = new Set();
    const note = ({ animationName, elapsedTime }) => elapsedTime > 0 && window.played.add(animationName);
    document.querySelector("[data-board]").addEventListener("animationend", note);
  });
  async function played() {
    await app.still();
    await app.run(() => new Promise(requestAnimationFrame));
    return app.run(() => {
      const names = [...window.played].sort();
      window.played.clear();
      return names;
    });
  }
  await app.tubes(1, 2, 3, 1);
  assert.deepEqual(await played(), ["confetti", "leap"]);
  await app.run(() => document.querySelector("[data-board]").setAttribute("data-grand", ""));
  await until(() => app.run(() => window.played.has("rays")), "the rays of a hard win");
  await played();

  await configure(app, STILL);
  await app.act("restart");
  await app.tubes(1, 2, 3, 1);
  assert.deepEqual([(await app.state()).solved, await played()], [true, []]);
});
