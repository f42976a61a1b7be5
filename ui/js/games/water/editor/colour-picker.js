/** @import { View } from "../../../rust.js" */
import { element, setText, update } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { colourFill, colourMark, colourName, colourOutline, colourSymbol, colourWord, paintsOf } from "../colours.js";
import { PALETTE } from "../palette.js";

/** A button for each colour, with its count. Those in use come first. @param {(colour: number) => unknown} choose */
export function colourPicker(choose) {
  const swatches = PALETTE.map((_, colour) =>
    element(
      "button",
      { class: "swatch", "data-colour": colour, onclick: () => choose(colour) },
      element("span", { class: "drop" }, colourSymbol(colour, 0, [])),
      element("small"),
    ),
  );
  const node = element("div", { class: "palette", role: "group", "aria-label": t("water.colourCount") }, ...swatches);

  /** @type {(view: View, chosen?: unknown) => void} */
  function draw(view, chosen) {
    const paints = paintsOf(view);
    swatches.forEach((swatch, colour) => {
      const [, layers, needed] = view.editor?.counts.find(([counted]) => counted === colour) ?? [];
      const name = colourName(colour, paints);
      const count = layers && needed ? t("water.editor.outOf", { layers, needed }) : "";
      const label = count
        ? t("water.editor.colourOutOf", { colour: colourWord(colour, paints), layers, needed })
        : name;
      const evenness = layers === needed ? "whole" : "uneven";
      // Only a puzzle that came whole has paints, so a swatch never moves from under the finger.
      const comesFirst = paints[colour]?.name || paints[colour]?.rgb;
      update(swatch, {
        "aria-label": label,
        title: label,
        "aria-pressed": chosen !== undefined && String(colour === chosen),
        "data-count": layers ? evenness : null,
        "--colour": colourFill(colour, paints),
        "--outline": colourOutline(colour, paints),
        "--order": comesFirst ? 0 : 1,
      });
      const symbol = /** @type {SVGElement} */ (swatch.querySelector("svg"));
      symbol.style.color = `var(--${colourMark(colour, paints)}-mark)`;
      setText(swatch.children[1], count);
    });
  }

  /** Hides the others. @param {number[]} colours */
  function offer(colours) {
    swatches.forEach((swatch, colour) => update(swatch, { hidden: !colours.includes(colour) }));
  }
  return { node, draw, offer };
}
