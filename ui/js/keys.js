/** @import { Direction } from "./rust.js" */
import { act, currentView } from "./backend.js";
import { sheet } from "./sheets/sheet.js";

/** @type {Record<string, Direction | undefined>} */
const ARROWS = { ArrowUp: "up", ArrowLeft: "left", ArrowDown: "down", ArrowRight: "right" };

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const direction = ARROWS[event.code];
    if (direction && !sheet.open && currentView().game?.board.game === "slide") act({ type: "arrow", direction });
  });
}
