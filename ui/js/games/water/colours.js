/** How a colour is drawn and named: as in the palette, unless the puzzle brought its own. */
/** @import { Settings, View } from "../../rust.js" */
/** @import { Inflected } from "../../core/i18n.js" */
import { vector } from "../../core/dom.js";
import { isKey, t } from "../../core/i18n.js";
import { PALETTE } from "./palette.js";

/** `shade` is the palette's, where that is not the standard one. @typedef {import("../../rust.js").Paint & { shade?: readonly number[] }} Paint */

/** The shape that stands for each colour of the palette, on a 12 × 12 grid. */
const SYMBOLS = [
  "M6 11C2 8 .5 6 .5 4A2.9 2.9 0 0 1 6 2.8 2.9 2.9 0 0 1 11.5 4C11.5 6 10 8 6 11z",
  "M6 .3C8 3 10 5.3 10 7.6a4 4 0 0 1-8 0C2 5.3 4 3 6 .3z",
  "M6 .3l1.7 3.8 4.1.4-3.1 2.8.9 4.1L6 9.3l-3.6 2.1.9-4.1L.2 4.5l4.1-.4z",
  "M6 .8l5.7 10H.3z",
  "M6 1a5 5 0 1 0 .01 0z",
  "M6 0l5 6-5 6-5-6z",
  "M4.3.7h3.4v3.6h3.6v3.4H7.7v3.6H4.3V7.7H.7V4.3h3.6z",
  "M1.5 1.5h9v9h-9z",
  "M7.5 0L1.5 7h3.6l-.9 5 6.3-7.3H6.8z",
  "M7 .6A5.5 5.5 0 1 0 11.4 8 4.6 4.6 0 0 1 7 .6z",
  "M6 .5a5.5 5.5 0 1 0 .01 0zM6 3.3a2.7 2.7 0 1 1-.01 0z",
  "M2.8.7L6 3.9 9.2.7l2.1 2.1L8.1 6l3.2 3.2-2.1 2.1L6 8.1l-3.2 3.2L.7 9.2 3.9 6 .7 2.8z",
  "M.8 2h10.4v3H.8zM.8 7h10.4v3H.8z",
  "M1.5 1h9L6.8 6l3.7 5h-9l3.7-5z",
  "M6 .3L11.5 6H8v5.5H4V6H.5z",
  "M.5 9a5.5 6.5 0 0 1 11 0z",
  "M0 6.5l2-2 2.5 2.5L10 1.5l2 2L4.5 11z",
  "M6 .5a2.4 2.4 0 1 0 .01 0zM2.6 6.3a2.4 2.4 0 1 0 .01 0zM9.4 6.3a2.4 2.4 0 1 0 .01 0z",
  "M2 .8h3v10.4H2zM7 .8h3v10.4H7z",
  "M.5 2l3 3.5L6 1l2.5 4.5 3-3.5-1 8.5h-9z",
];
const QUESTION_MARK =
  "M2.5 4a3.5 3.5 0 1 1 5.3 3C7.1 7.4 7 7.7 7 8.5H5c0-1.6.5-2.4 1.7-3.2A1.5 1.5 0 1 0 4.5 4zM6 9.5a1.25 1.25 0 1 0 .01 0z";
/** A layer that is hidden or unknown. */
const HIDDEN = [85, 92, 120];

const OUTLINE = "inset 0 0 0 2px var(--muted)";
/** At `evenContrast` the light and the dark mark read equally well. The standard palette takes the light one up to `bright`. */
const LUMINANCE = { nearBlack: 0.04, evenContrast: 0.2, bright: 0.25, nearWhite: 0.8 };

/** The names and fills that the colours had where the puzzle came from. @param {View} view */
export function paintsOf({ editor, game, follow, settings }) {
  const draft = editor?.entry.draft;
  return inPalette(draft?.game === "water" ? draft.paints : ((game ?? follow)?.paints ?? []), settings);
}

/** @type {(paints: Paint[], settings: Settings) => Paint[]} */
export function inPalette(paints, { palette }) {
  if (palette === "standard") return paints;
  return PALETTE.map((shades, colour) => ({
    ...(paints[colour] ?? { name: null, rgb: null }),
    shade: shades[palette],
  }));
}

/** @param {number | null} colour */
const standardRgb = (colour) => (colour === null ? HIDDEN : PALETTE[colour].standard);

/** @type {(colour: number | null, paints: Paint[]) => Paint | undefined} */
const paintOf = (colour, paints) => (colour === null ? undefined : paints[colour]);

/** Its shade, if that is not the standard one. @type {(colour: number | null, paints: Paint[]) => readonly number[] | undefined} */
const otherRgb = (colour, paints) => paintOf(colour, paints)?.rgb ?? paintOf(colour, paints)?.shade;

/** @type {(colour: number | null, paints: Paint[]) => string} */
export function colourFill(colour, paints) {
  const [red, green, blue] = otherRgb(colour, paints) ?? standardRgb(colour);
  return `rgb(${red} ${green} ${blue})`;
}

/** For a sentence, which may want another case or gender. @type {(colour: number | null, paints: Paint[]) => Inflected} */
export const colourWord = (colour, paints) => (form) => colourName(colour, paints, form);

/** @type {(colour: number | null, paints: Paint[], form?: string) => string} */
export function colourName(colour, paints, form) {
  if (colour === null) return t("water.hiddenColour");
  const { name } = PALETTE[colour];
  const translated = t(`colours.${name}`, { context: form });
  const paint = paintOf(colour, paints);
  if (!paint?.name || paint.name.toLowerCase() === name) return translated;
  if (paint.rgb) return inLanguage(paint.name, form);
  // A letter or a number doesn't say which liquid on the board it is.
  const isCode = /^([a-z]|\d+)$/i.test(paint.name);
  return isCode ? t("water.lettered", { colour: translated, letter: paint.name }) : paint.name;
}

/** Translates a name that Rust gave to a picture's colour, such as "black" or "orange 2". @type {(name: string, form?: string) => string} */
function inLanguage(name, form) {
  const [, words = name, number] = /^(.*) (\d+)$/.exec(name) ?? [];
  const key = `colours.${words}`;
  if (!isKey(key)) return name;
  const colour = t(key, { context: form });
  return number ? t("water.numbered", { colour, number }) : colour;
}

/** Relative luminance as WCAG has it, from 0 to 1. @param {readonly number[]} rgb */
function luminance(rgb) {
  const [red, green, blue] = rgb.map((byte) => {
    const share = byte / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Which mark shows up on a colour. @type {(colour: number | null, paints: Paint[]) => "light" | "dark"} */
export function colourMark(colour, paints) {
  const rgb = otherRgb(colour, paints);
  const isBright = rgb ? luminance(rgb) > LUMINANCE.evenContrast : luminance(standardRgb(colour)) > LUMINANCE.bright;
  return isBright ? "dark" : "light";
}

/** A `box-shadow` for a colour that one of the themes would swallow. @type {(colour: number | null, paints: Paint[]) => string | null} */
export function colourOutline(colour, paints) {
  const rgb = paintOf(colour, paints)?.rgb;
  if (!rgb) return null;
  const light = luminance(rgb);
  return light < LUMINANCE.nearBlack || light > LUMINANCE.nearWhite ? OUTLINE : null;
}

/** The symbol on a layer, counted from the bottom. @type {(colour: number | null, layer: number, paints: Paint[]) => SVGElement} */
export function colourSymbol(colour, layer, paints) {
  const node = vector(
    "svg",
    { viewBox: "0 0 12 12", "--index": layer, "data-unknown": colour === null },
    vector("path", { d: colour === null ? QUESTION_MARK : SYMBOLS[colour] }),
  );
  node.style.color = `var(--${colourMark(colour, paints)}-mark)`;
  return node;
}
