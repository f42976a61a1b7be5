/** Painting tubes. @import { EditorView, Entry, Settings } from "../rust.js" */
import { changeWatcher, element, setText, update } from "../dom.js";
import { iconButton } from "../icons.js";
import { text } from "../text.js";
import { waterBoard } from "../water/board.js";
import { colourName } from "../water/colours.js";
import { changeWater } from "./entry.js";
import { palette } from "./palette.js";

/** A colour, `null` for an unknown layer, or the eraser. @typedef {number | null | "erase"} Brush */

/** @param {number} capacity */
export function waterEditor(capacity) {
  const { node: stage, board, tubes, show } = waterBoard();
  /** @type {Brush} */
  let brush = 0;
  let redraw = () => {};
  const choose = (/** @type {Brush} */ chosen) => ((brush = chosen), redraw());
  const colours = palette(choose);
  const erase = iconButton("erase", text.editor.erase, { "data-brush": "erase", onclick: () => choose("erase") });
  const unknown = iconButton("mystery", text.editor.unknown, { "data-brush": "?", onclick: () => choose(null) });
  colours.node.prepend(erase, unknown);
  const count = element("span", { "aria-live": "polite", "data-brush-count": true });
  const fewer = iconButton("minus", text.editor.removeTube, { "data-action": "remove-tube", onclick: removeTube });
  const more = iconButton("plus", text.extraTube, {
    "data-action": "add-tube",
    onclick: () => changeWater(({ tubes }, entry) => (tubes.push([]), forgetSpares(entry))),
  });
  const tubeCount = element("output", { "aria-label": text.editor.tubes });
  const stepper = element("div", { class: "stepper" }, fewer, tubeCount, more);
  const tools = element("div", {}, element("div", { class: "row" }, count, text.editor.tubes, stepper), colours.node);
  const slotsChanged = changeWatcher();
  board.addEventListener("keydown", moveFocus);

  /** @type {(tube: number, layer: number) => HTMLElement} */
  const slot = (tube, layer) =>
    element("button", {
      class: "slot",
      "data-slot": `${tube + 1},${layer + 1}`,
      "--index": layer,
      onclick: () => paint(tube, layer, brush),
    });

  /** @type {(editor: EditorView, settings: Settings) => void} */
  function draw(editor, settings) {
    const { draft, doubtful } = editor.entry;
    if (draft.game !== "water") return;
    redraw = () => draw(editor, settings);
    show(
      { game: "water", capacity, tubes: draft.tubes.map((layers) => ({ layers, complete: false })) },
      { ...settings, columns: draft.columns },
    );
    const isNew = slotsChanged(tubes.length);
    draft.tubes.forEach((layers, tube) => {
      const { node } = tubes[tube];
      if (isNew && !node.querySelector(".slot"))
        node.append(...Array.from({ length: capacity }, (_, layer) => slot(tube, layer)));
      update(node, { "data-layers": layers.map((colour) => colour ?? "?").join() });
      node.querySelectorAll("button").forEach((button, layer) => {
        const isDoubtful = doubtful.some((spot) => spot[0] === tube && spot[1] === layer);
        const holds = layer < layers.length ? colourName(layers[layer]) : text.editor.air;
        update(button, {
          "aria-label": text.editor.slot(tube + 1, layer + 1, holds, isDoubtful),
          "data-doubtful": isDoubtful,
          tabindex: layer === Math.min(layers.length, capacity - 1) ? 0 : -1,
        });
      });
    });
    colours.draw(editor, brush);
    update(erase, { "aria-pressed": String(brush === "erase") });
    update(unknown, { "aria-pressed": String(brush === null) });
    setText(count, /** @type {HTMLElement} */ (colours.node.querySelector('[aria-pressed="true"]')).title);
    setText(tubeCount, String(tubes.length));
  }
  return { stage, tools, draw };
}

/** A tap on air adds a layer on top. @type {(tube: number, layer: number, brush: Brush) => Promise<void>} */
const paint = (tube, layer, brush) =>
  changeWater(({ tubes }, entry) => {
    const layers = tubes[tube] ?? [];
    if (brush === "erase") layers.splice(Math.min(layer, layers.length - 1), 1);
    else layers[Math.min(layer, layers.length)] = brush;
    entry.doubtful = entry.doubtful.filter((spot) => spot[0] !== tube || spot[1] !== layer);
  });

/** @param {Entry} entry */
const forgetSpares = (entry) => (entry.notes = entry.notes.filter(({ code }) => code !== "spares_added"));

/** The last empty one goes first. */
const removeTube = () =>
  changeWater(({ tubes }, entry) => {
    const gone = (tubes.map((layers) => layers.length).lastIndexOf(0) + tubes.length) % tubes.length;
    tubes.splice(gone, 1);
    forgetSpares(entry);
    entry.doubtful = entry.doubtful.flatMap(([tube, layer]) =>
      tube === gone ? [] : [[tube - Number(tube > gone), layer]],
    );
  });

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
  const at = /** @type {HTMLElement} */ (event.target).dataset.slot?.split(",");
  if (!step || !at) return;
  event.preventDefault();
  const next = at.map((number, axis) => Number(number) + step[axis]);
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-slot="${next}"]`))?.focus();
}
