/** @import { EditorView } from "../rust.js" */
import { element, setText, update } from "../dom.js";
import { text } from "../text.js";
import { SYMBOLS, colourName, colourOf, mark } from "../water/colours.js";

/** A button for each colour, with its count. Those in use come first. @param {(colour: number) => unknown} choose */
export function palette(choose) {
  const swatches = SYMBOLS.map((_, colour) =>
    element(
      "button",
      { class: "swatch", "data-colour": colour, "--colour": colourOf(colour), onclick: () => choose(colour) },
      element("span", { class: "drop" }, mark(colour, 0)),
      element("small"),
    ),
  );
  const node = element("div", { class: "palette", role: "group", "aria-label": text.colourCount }, ...swatches);

  /** @type {(editor: EditorView, chosen?: unknown) => void} */
  function draw({ counts, entry }, chosen) {
    // The order is set only for a puzzle that came whole, so that a swatch never moves from under the finger.
    const paints = entry.draft.game === "water" ? entry.draft.paints : [];
    swatches.forEach((swatch, colour) => {
      const [, layers, needed] = counts.find(([counted]) => counted === colour) ?? [];
      const count = layers && needed ? text.editor.outOf(layers, needed) : "";
      const label = count ? text.editor.count(colourName(colour), count) : colourName(colour);
      update(swatch, {
        "aria-label": label,
        title: label,
        "aria-pressed": chosen !== undefined && String(colour === chosen),
        "data-count": layers ? (layers === needed ? "whole" : "uneven") : null,
        "--order": paints[colour]?.name || paints[colour]?.rgb ? 0 : 1,
      });
      setText(swatch.children[1], count);
    });
  }
  /** @param {number[]} colours */
  const offer = (colours) =>
    swatches.forEach((swatch, colour) => update(swatch, { hidden: !colours.includes(colour) }));
  return { node, draw, offer };
}
