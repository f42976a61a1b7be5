/** @import { GameView } from "../../rust.js" */
import { changeWatcher, element, setChildren, update } from "../../core/dom.js";
import { isStill } from "../../core/motion.js";
import { star, stars } from "../../widgets/figures.js";

/** The stars that a win would still earn. One that is lost drops away. */
export function starGauge() {
  const node = element("span", { class: "star-gauge" });
  const starsChanged = changeWatcher();
  let before = { id: "", count: 0 };

  /** @param {GameView} game */
  function draw({ id, helped, win, stars_in_reach: inReach }) {
    const count = win?.stars ?? inReach?.stars ?? 0;
    const isShown = count > 0 || inReach !== null;
    if (!starsChanged([id, count, helped, isShown])) return;
    const isLoss = id === before.id && count < before.count;
    before = { id, count };
    update(node, { hidden: !isShown });
    const row = helped ? stars(0, count) : stars(count);
    setChildren(node, row, isLoss && !isStill() && fallingStar(count, helped));
  }
  return { node, draw };
}

/** @type {(index: number, helped: boolean) => HTMLElement} */
function fallingStar(index, helped) {
  const falling = element("span", { class: "stars falling", "--index": index }, star(helped ? "hollow" : "solid"));
  falling.addEventListener("animationend", () => falling.remove());
  return falling;
}
