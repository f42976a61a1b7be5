/** A draft's tubes, with a button on each layer. */
/** @import { Draft, Entry, Tube, View } from "../../../rust.js" */
/** @import { Spot } from "../../game.js" */
import { element, focusOn, update } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { upTo } from "../../../core/numbers.js";
import { layersAttribute, waterBoard } from "../board.js";
import { colourName, paintsOf } from "../colours.js";
import { contextOf, draftTubes, tubeName } from "../rules.js";

/** Any more would be too thin to paint. */
const MOST_LAYERS_IN_VIEW = 120;
/** @type {Record<string, { tubes: number, layers: number } | undefined>} */
const ARROW_STEPS = {
  ArrowLeft: { tubes: -1, layers: 0 },
  ArrowRight: { tubes: 1, layers: 0 },
  ArrowUp: { tubes: 0, layers: 1 },
  ArrowDown: { tubes: 0, layers: -1 },
};

/** @param {(spot: Spot) => unknown} onTap */
export function slotBoard(onTap) {
  const { node: stage, board, tubes, show } = waterBoard();
  board.addEventListener("keydown", moveFocus);

  /** @type {(tube: number, layer: number) => HTMLElement} */
  const slot = (tube, layer) =>
    element("button", {
      class: "slot",
      "data-slot": `${tube + 1},${layer + 1}`,
      "--index": layer,
      onclick: () => onTap([tube, layer]),
    });

  /** @type {(tube: number, all: Tube[], doubtful: Entry["doubtful"], view: View) => void} */
  function drawSlots(tube, all, doubtful, view) {
    const paints = paintsOf(view);
    const { node } = tubes[tube];
    const { layers, capacity } = all[tube];
    const nextToFill = Math.min(layers.length, capacity - 1);
    const slots = [...node.querySelectorAll(".slot")];
    for (const surplus of slots.slice(capacity)) surplus.remove();
    for (const layer of upTo(capacity).slice(slots.length)) node.append(slot(tube, layer));
    const name = tubeName(tube, all, paints);
    update(node, { "data-layers": layersAttribute(layers) });
    node.querySelectorAll("button").forEach((button, layer) => {
      const isDoubtful = doubtful.some(([inTube, atLayer]) => inTube === tube && atLayer === layer);
      const holds = layer < layers.length ? colourName(layers[layer], paints) : t("water.editor.air");
      const values = { tube: name, layer: layer + 1, holds, context: contextOf(view) };
      update(button, {
        "aria-label": t(isDoubtful ? "water.editor.doubtfulSlot" : "water.editor.slot", values),
        "data-doubtful": isDoubtful,
        tabindex: layer === nextToFill ? 0 : -1,
      });
    });
  }

  /** @type {(entry: Entry, view: View) => void} */
  function draw({ draft, doubtful }, view) {
    if (draft.game !== "water") return;
    const { capacity, columns, paints } = draft;
    const uncorked = draftTubes(draft);
    show({ capacity, tubes: uncorked }, { symbols: view.settings.symbols, paints, columns });
    for (const tube of draft.tubes.keys()) drawSlots(tube, uncorked, doubtful, view);
  }
  return { stage, board, tubes, draw };
}

/** @param {Draft} draft */
export const scrolls = (draft) => draft.game === "water" && draft.tubes.length * draft.capacity > MOST_LAYERS_IN_VIEW;

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const step = ARROW_STEPS[event.key];
  const at = /** @type {HTMLElement} */ (event.target).dataset.slot;
  if (!step || !at) return;
  event.preventDefault();
  const [tube, layer] = at.split(",").map(Number);
  focusOn(document, `[data-slot="${tube + step.tubes},${layer + step.layers}"]`);
}
