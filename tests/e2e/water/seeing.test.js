// Telling colours apart: symbols, the colour-blind palette, and the marks on a lifted colour.
import assert from "node:assert/strict";
import { test } from "node:test";
import { differenceCiede2000, wcagContrast } from "culori";
import { USUAL_RENDERER } from "../../support/app.js";
import { begin, configure } from "../../support/backend.js";
import { SIGHTS } from "../../support/colour-blindness.js";
import { launch, open, relaunch } from "../../support/edition.js";
import { coloursAt } from "../../support/pixels.js";
import { Profile, STILL, unsortedTubes, waterGame } from "../../support/profile.js";
import { MENU, action, choice, control } from "../../support/selectors.js";

const UNASKED = { ...STILL, symbols_offered: false };
const TWENTY = waterGame(`${unsortedTubes(20)}/`);
const difference = differenceCiede2000();

test("symbols are offered on the board, and each of the 20 colours has its own, as large as its layer allows", async (t) => {
  const app = await open(t, "water", { games: [TWENTY], settings: UNASKED });
  assert.equal(await app.count(".marks svg"), 0);
  await app.act("show-symbols");
  assert.equal(await app.count(action("show-symbols")), 0);
  const symbols = await app.run(() =>
    [...document.querySelectorAll(".marks svg:first-child path")].map((path) => path.getAttribute("d")),
  );
  assert.equal(new Set(symbols).size, 20);
  const [[symbol], [vessel]] = [await app.boxes(".marks svg"), await app.boxes(".vessel")];
  assert.ok(symbol.width >= vessel.width * 0.65, `${symbol.width} px in ${vessel.width}`);
});

test("an offer that is turned down is not made again", async (t) => {
  const app = await open(t, "water", { games: [TWENTY], settings: UNASKED });
  await app.act("decline-symbols");
  const again = await relaunch(t, app, '"symbols_offered":true');
  await again.open("water");
  assert.deepEqual([await again.count(action("show-symbols")), await again.count(".marks svg")], [0, 0]);
});

/** Runs in the page. A point in each tube's lowest body. */
function samplePoints() {
  const tubes = [...document.querySelectorAll(".vessel")].slice(0, 20);
  const at = ({ left, bottom, width }) => [left + width * 0.55, bottom - width * 1.3].map(Math.floor);
  return { liquids: tubes.map((tube) => at(tube.getBoundingClientRect())) };
}

const symbolInks = () =>
  [...document.querySelectorAll(".marks svg:first-child")].map((symbol) => getComputedStyle(symbol).color);

test("as painted, the colour-blind palette's colours differ for every kind of eye, and their symbols show", async (t) => {
  const app = await launch(t, new Profile().with({ games: [TWENTY], settings: STILL }), USUAL_RENDERER);
  await app.open("water");
  const painted = async () => (await coloursAt(app, await app.run(samplePoints))).liquids;
  const closest = (colours) =>
    Math.min(...colours.flatMap((one, index) => colours.slice(0, index).map((other) => difference(one, other))));
  assert.ok(closest((await painted()).map(SIGHTS.deuteranopia)) < 4);

  await app.click(MENU, control("settings"), choice("palette", "colour_blind"), action("close"));
  await app.painted();
  const liquids = await painted();
  await configure(app, { symbols: true });
  const inks = await app.run(symbolInks);
  for (const [sight, see] of Object.entries(SIGHTS)) {
    assert.ok(closest(liquids.map(see)) >= 8, `${closest(liquids.map(see))} with ${sight}`);
    for (const [index, liquid] of liquids.entries())
      assert.ok(wcagContrast(see(liquid), see(inks[index])) >= 3, liquid);
  }
});

/** Runs in the page. Each mark's tube, lowest layer and number of layers. */
const matches = () =>
  [...document.querySelectorAll(".match")].map((mark) =>
    [
      mark.closest("[data-tube]").dataset.tube,
      ...["--first", "--layers"].map((name) => mark.style.getPropertyValue(name)),
    ].join(),
  );

test("lifting a colour marks it in every tube, until it is put down", async (t) => {
  const app = await open(t, "water", { games: [waterGame("ABBA/BAAB/")], settings: STILL });
  await app.tubes(1);
  assert.deepEqual(await app.run(matches), ["1,0,1", "1,3,1", "2,1,2"]);
  await app.tubes(1);
  assert.deepEqual(await app.run(matches), []);
});

test("a hidden layer of the lifted colour is not marked", async (t) => {
  const app = await open(t, "water", { settings: STILL });
  await begin(app, { type: "mystery", number: 1 });
  await app.tubes(1);
  const marks = await app.run(matches);
  assert.ok(marks.length > 0);
  for (const mark of marks) {
    const [tube, first, count] = mark.split(",").map(Number);
    const layers = (await app.attribute(`[data-tube="${tube}"]`, "data-layers")).split(",");
    assert.ok(!layers.slice(first, first + count).includes("?"), mark);
  }
});
