/** Points things out on the board: a pour with an arc or with a hand on the tube to tap, and layers with a ring. */
/** @import { Mark, Move, Pour } from "../../rust.js" */
/** @import { TubeView } from "./tube.js" */
import { changeWatcher, element, update, vector } from "../../core/dom.js";
import { isPour } from "./moves.js";
import { mouthOf } from "./tube.js";

/** How far above a mouth the arc ends. All but the angle are in tube widths. */
const GAP = 0.2;
const RISE = 0.65;
/** Two arcs may join the same tubes. */
const LOW_RISE = 0.4;
const HIGH_RISE = 1;
/** Between tubes in one column, the arc bows out by this much. */
const BOW = 1.4;
const BARB = 0.28;
/** In radians, to either side of the arc. */
const BARB_ANGLE = 0.62;

/**
 * @typedef {object} Cues
 * @property {Move | null} [good]
 * @property {Move | null} [bad]
 * @property {Mark[]} [marks] what the words under the board speak of
 * @property {number} [tapNow] a tube that gets a hand, in place of the good pour's arc
 */

/** @type {(board: HTMLElement, tubes: TubeView[]) => (cues: Cues) => void} */
export function pointerOn(board, tubes) {
  const cuesChanged = changeWatcher();
  /** @type {{ node: SVGElement, pour: Pour, rise: number }[]} */
  let arcs = [];
  /** @type {HTMLElement[]} */
  let rings = [];

  // An observer is called after layout, so a move never waits for the arcs to be measured.
  const observer = new ResizeObserver(() => {
    for (const { node, pour, rise } of arcs) {
      const d = arcBetween(tubes[pour.from], tubes[pour.to], board.offsetWidth / 2, rise);
      for (const stroke of node.querySelectorAll("path")) update(stroke, { d });
    }
  });

  /** @type {(pour: Pour, tone: "good" | "bad", rise: number) => (typeof arcs)[number]} */
  function addArc(pour, tone, rise) {
    const node = vector(
      "svg",
      { class: "arc", "data-tone": tone, "aria-hidden": "true" },
      vector("path"),
      vector("path"),
    );
    board.append(node);
    return { node, pour, rise };
  }

  /** @param {Mark} mark */
  function addRing({ tube, layer, layers }) {
    const ring = element("span", { class: "ring", "data-whole": layers === 0, "--first": layer, "--layers": layers });
    tubes[tube].vessel.append(ring);
    return ring;
  }

  return (cues) => {
    if (!cuesChanged([cues, tubes.length])) return;
    const { good = null, bad = null, marks = [], tapNow } = cues;
    const pour = isPour(good) ? good : null;
    const named = [...(isPour(bad) ? [bad.from, bad.to] : []), ...marks.map(({ tube }) => tube)];
    tubes.forEach(({ node }, index) => {
      const role = index === pour?.from ? "from" : index === pour?.to && "to";
      update(node, { "data-hint": role, "data-named": named.includes(index), "data-tap": index === tapNow });
    });
    const advised = tapNow === undefined ? pour : null;
    update(board, { "data-advised": advised !== null });

    for (const old of [...arcs.map(({ node }) => node), ...rings]) old.remove();
    rings = marks.map(addRing);
    arcs = isPour(bad) ? [addArc(bad, "bad", advised ? LOW_RISE : RISE)] : [];
    if (advised) arcs.push(addArc(advised, "good", arcs.length ? HIGH_RISE : RISE));
    observer.disconnect();
    if (arcs.length) observer.observe(board);
  };
}

/** The path of an arrow that leaves one mouth and comes down into another. @type {(source: TubeView, target: TubeView, middle: number, rise: number) => string} */
function arcBetween(source, target, middle, rise) {
  const unit = target.vessel.offsetWidth;
  const [from, to] = [source, target].map(mouthOf).map(({ x, y }) => ({ x, y: y - GAP * unit }));
  const top = Math.min(from.y, to.y) - rise * unit;
  const isOneColumn = Math.abs(from.x - to.x) < unit;
  const bow = isOneColumn ? BOW * (rise / RISE) * unit * (from.x < middle ? 1 : -1) : 0;
  const lean = (to.x - from.x) / 6;
  const first = { x: from.x + lean + bow, y: top };
  const last = { x: to.x - lean + bow, y: top };
  const backwards = Math.atan2(last.y - to.y, last.x - to.x);
  const [left, right] = [backwards - BARB_ANGLE, backwards + BARB_ANGLE].map((angle) => ({
    x: to.x + Math.cos(angle) * BARB * unit,
    y: to.y + Math.sin(angle) * BARB * unit,
  }));
  const list = (/** @type {{ x: number, y: number }[]} */ ...points) => points.map(({ x, y }) => `${x},${y}`).join(" ");
  return `M${list(from)} C${list(first, last, to)} M${list(left, to, right)}`;
}
