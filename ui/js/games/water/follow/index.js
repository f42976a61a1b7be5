/** @import { GameFollow } from "../../game.js" */
import { element, update } from "../../../core/dom.js";
import { layersAttribute, waterBoard } from "../board.js";
import { colourFill, colourOutline, colourSymbol, paintsOf } from "../colours.js";
import { describePour, isPour } from "../moves.js";
import { arcsOn } from "./arcs.js";

/** The room for arrows over each row, in tube widths. */
const HEADROOM = 2.7;

/** @type {GameFollow} */
export const waterFollow = {
  board() {
    const { node, board, tubes, show } = waterBoard();
    const arcs = arcsOn(board, tubes);
    update(node, { "aria-hidden": "true" });
    return {
      node,
      singleOut: arcs.singleOut,
      draw({ board: position, paints, columns, rows }, due, { settings }) {
        if (position.game !== "water") return;
        const pours = due.flatMap(({ action, carried }) =>
          isPour(action) ? { ...action, fill: colourFill(carried?.[0] ?? null, paints) } : [],
        );
        show(position, { symbols: settings.symbols, paints, columns, rows, headroom: HEADROOM });
        tubes.forEach((tube, index) => {
          const isUsed = pours.some(({ from, to }) => from === index || to === index);
          update(tube.node, { "data-layers": layersAttribute(position.tubes[index].layers), "data-used": isUsed });
        });
        update(board, { "data-state": due.length === 0 && "solved" });
        arcs.draw(pours);
      },
    };
  },

  step({ action, carried }, view) {
    const paints = paintsOf(view);
    const colour = carried?.[0] ?? null;
    const look = { class: "dab", "--colour": colourFill(colour, paints), "--outline": colourOutline(colour, paints) };
    const dab = element("span", look, view.settings.symbols && colourSymbol(colour, 0, paints));
    const tubes = isPour(action) && element("b", {}, `${action.from + 1}→${action.to + 1}`);
    return { face: [tubes, dab], words: describePour(action, carried, view) };
  },
};
