/** A solution as the tiles to tap. */
/** @import { GameFollow } from "../game.js" */
import { element, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { slideBoard } from "./board.js";
import { moveName } from "./moves.js";
import { hidesNumbers } from "./pictures.js";
import { tileChip } from "./tile-chip.js";

/** @type {GameFollow} */
export const slideFollow = {
  board() {
    const { node, tiles, show } = slideBoard();
    /** @type {HTMLElement[]} */
    let marks = [];
    update(node, { "aria-hidden": "true" });
    return {
      node,
      singleOut: (place) => marks.forEach((mark, index) => update(mark, { hidden: place !== null && index !== place })),
      draw({ board }, due, view) {
        if (board.game !== "slide") return;
        // The other game has numbers, whatever picture is chosen in this one.
        show(board, { ...view, look: { ...view.look, picture: "none" } });
        marks = due.map((_, place) => element("span", { class: "order" }, String(place + 1)));
        for (const [tile, piece] of tiles) {
          const own = marks.filter((_, place) => due[place].action === tile);
          piece.querySelector(".orders")?.remove();
          if (own.length > 0) piece.append(element("span", { class: "orders" }, ...own));
        }
      },
    };
  },

  step({ action }, view) {
    const verb = element("span", { class: "verb" }, t("slide.tap"));
    const board = view.game?.board;
    const isPictured = board?.game === "slide" && hidesNumbers(view);
    const name = isPictured ? tileChip(Number(action), null, board, view) : String(action);
    return { face: [verb, element("b", { class: "alone" }, name)], words: moveName(action) };
  },
};
