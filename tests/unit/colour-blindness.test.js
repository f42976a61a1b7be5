// The colour-blind palette and the symbols, as eyes with each kind of colour blindness see them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { differenceCiede2000, wcagContrast } from "culori";
import { SIGHTS } from "../support/colour-blindness.js";
import { loadModule } from "../support/page-modules.js";

const { PALETTE } = await loadModule("games/water/palette.js");
const { colourFill, colourMark, inPalette } = await loadModule("games/water/colours.js");

const MARKS = { light: "#ffffff", dark: "#171a30" };
const difference = differenceCiede2000();
const COLOURS = [...PALETTE.keys()];

function leastDifference(palette, colours, see) {
  const seen = colours.map((colour) => see(colourFill(colour, inPalette([], { palette }))));
  return Math.min(...seen.flatMap((one, index) => seen.slice(0, index).map((other) => difference(one, other))));
}

for (const [sight, see] of Object.entries(SIGHTS)) {
  test(`with ${sight}, the colour-blind palette's colours differ, and a hidden layer from them all`, () => {
    assert.ok(leastDifference("colour_blind", COLOURS.slice(0, 12), see) >= 12);
    assert.ok(leastDifference("colour_blind", COLOURS, see) >= 10);
    assert.ok(leastDifference("colour_blind", [...COLOURS, null], see) >= 8);
  });

  test(`with ${sight}, each symbol stands out on its colour in both palettes`, () => {
    for (const palette of ["standard", "colour_blind"]) {
      const paints = inPalette([], { palette });
      for (const colour of COLOURS) {
        const contrast = wcagContrast(see(MARKS[colourMark(colour, paints)]), see(colourFill(colour, paints)));
        assert.ok(contrast >= 3, `${contrast} on ${palette} ${PALETTE[colour].name}`);
      }
    }
  });
}

test("the simulation merges the standard red and green, as deuteranopia does", () => {
  assert.ok(leastDifference("standard", [0, 3], SIGHTS.deuteranopia) < 5);
  assert.ok(leastDifference("standard", [0, 3], SIGHTS["usual sight"]) > 50);
});
