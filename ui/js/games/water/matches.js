/** Marks the lifted colour in every tube. A hidden layer has no colour on the page, so none is given away. */
/** @import { WaterBoard } from "../../rust.js" */
/** @import { TubeView } from "./tube.js" */
import { changeWatcher, element } from "../../core/dom.js";
import { bodiesOf } from "./tube.js";

/** @type {(tubes: TubeView[]) => (board: WaterBoard, lifted: number | null) => void} */
export function matchMarker(tubes) {
  const liftChanged = changeWatcher();
  /** @type {HTMLElement[]} */
  let marks = [];

  /** @type {(tube: number, layers: (number | null)[], colour: number) => void} */
  function markIn(tube, layers, colour) {
    let first = 0;
    for (const body of bodiesOf(layers)) {
      if (body.colour === colour) {
        const mark = element("span", { class: "match", "--first": first, "--layers": body.amount });
        tubes[tube].vessel.append(mark);
        marks.push(mark);
      }
      first += body.amount;
    }
  }

  return (board, lifted) => {
    if (!liftChanged(lifted !== null && [lifted, board])) return;
    for (const mark of marks) mark.remove();
    marks = [];
    const colour = lifted === null ? undefined : board.tubes[lifted].layers.at(-1);
    if (typeof colour !== "number") return;
    board.tubes.forEach(({ layers, balls }, tube) => {
      // A lifted ball has left its place.
      markIn(tube, balls && tube === lifted ? layers.slice(0, -1) : layers, colour);
    });
  };
}
