/** The timeline of one pour: the tube travels, tilts while a stream falls, and comes back. */
/** @import { Transfer } from "./board.js" */
/** @import { Pose, Shape, TubeView } from "./tube.js" */
import { element } from "../dom.js";
import { colourOf } from "./colours.js";
import { AT_REST, spillTilt } from "./tube.js";

/**
 * `left` is how many layers have yet to flow, and `advance` returns false once the tube is home.
 * @typedef {Transfer & { left: number, advance: (now: number) => boolean, end: () => void }} Pouring
 */

export const TRAVEL_MS = 210;
/** @param {number} layers */
export const flowMs = (layers) => 170 + 80 * layers;
const STREAM_FALL_MS = 70;
/** How far above the target's mouth the lip is held, in tube widths. */
const LIP_GAP = 0.5;

const clamp = (/** @type {number} */ share) => Math.min(1, Math.max(0, share));
const smooth = (/** @type {number} */ share) => share * share * (3 - 2 * share);

/** @type {(a: Pose, b: Pose, share: number, turned: number) => Pose} */
const between = (a, b, share, turned) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
  angle: a.angle + (b.angle - a.angle) * turned,
});

/**
 * @param {Transfer} transfer
 * @param {{ board: HTMLElement, tubes: TubeView[], shape: Shape, start: Pose, remaining: number, speed: number }} scene
 * @returns {Pouring}
 */
export function pouring(transfer, { board, tubes, shape, start, remaining, speed }) {
  const [source, target] = [tubes[transfer.from], tubes[transfer.to]];
  const stream = element("span", { class: "stream", "--colour": colourOf(transfer.colour), hidden: true });
  const began = performance.now();
  const flowing = flowMs(transfer.amount);
  board.append(stream);
  /** Measured in the first frame, so that a move never waits for layout. @type {ReturnType<typeof measure> | undefined} */
  let place;

  function measure() {
    const unit = target.vessel.offsetWidth;
    /** @param {TubeView} tube */
    const mouth = ({ node, vessel }) => ({
      x: node.offsetLeft + node.offsetWidth / 2,
      y: node.offsetTop + vessel.offsetTop,
    });
    const [from, to] = [mouth(source), mouth(target)];
    // The tube leans in from its own side, unless that would take it off the screen.
    const onScreen = board.getBoundingClientRect().left + to.x;
    const fits = (/** @type {number} */ side) =>
      (side > 0 ? onScreen : innerWidth - onScreen) > unit * (shape.height - 0.6);
    const own = from.x + start.x <= to.x ? 1 : -1;
    return { unit, from, to, side: fits(own) || !fits(-own) ? own : -own };
  }

  /** @type {Pouring} */
  const pour = {
    ...transfer,
    left: transfer.amount,

    advance(now) {
      const { unit, from, to, side } = (place ??= measure());
      const time = (now - began) * speed;
      pour.left = transfer.amount * (1 - clamp((time - TRAVEL_MS) / flowing));
      const tilt = spillTilt(shape, remaining + pour.left);
      const lip = to.y - unit * LIP_GAP;
      const held = {
        x: to.x - from.x - (side * unit * Math.cos(tilt)) / 2,
        y: lip - from.y - (unit * Math.sin(tilt)) / 2,
        angle: side * tilt,
      };
      const [out, back] = [clamp(time / TRAVEL_MS), clamp((time - TRAVEL_MS - flowing) / TRAVEL_MS)];
      source.place(
        back ? between(held, AT_REST, smooth(back), 1 - (1 - back) ** 2) : between(start, held, smooth(out), out ** 2),
      );

      const fall = shape.height + LIP_GAP - 0.1;
      const [head, tail] = [time - TRAVEL_MS, time - TRAVEL_MS - flowing].map(
        (since) => clamp(since / STREAM_FALL_MS) * fall,
      );
      stream.hidden = head === tail;
      stream.style.transform = `translate(${to.x}px, ${lip + tail * unit}px) scaleY(${head - tail})`;
      return back < 1;
    },

    end() {
      stream.remove();
      source.place(AT_REST);
    },
  };
  return pour;
}
