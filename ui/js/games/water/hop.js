/** The timeline of one ball's move: it leaves its tube, arcs to another, drops and bounces. */
/** @import { Pouring, Scene, Transfer } from "./pour.js" */
import { arch, easeIn, easeOut, mix, progress, smoothStep } from "./timing.js";
import { AT_REST, mouthOf } from "./tube.js";

/** Part of the flight, unless the ball has been picked up already. */
const RISE_MS = 100;
const FLIGHT_MS = 270;
const DROP_MS = 140;
const BOUNCE_MS = 120;
export const LANDING_MS = FLIGHT_MS + DROP_MS;
/** As --hover in ball.css: how far above the mouth a lifted ball's centre is. This and the next two are in tube widths. */
const HOVER = 0.56;
const ARC_HEIGHT = 0.6;
const BOUNCE_HEIGHT = 0.16;

/** @type {(transfer: Transfer, scene: Scene, ball: HTMLElement) => Pouring} */
export function hopping(transfer, { board, tubes, shown, start, isLifted, speed }, ball) {
  const source = tubes[transfer.from];
  const target = tubes[transfer.to];
  const riseMs = isLifted ? 0 : RISE_MS;
  const began = performance.now();
  source.place(AT_REST);
  ball.classList.add("moving");
  board.append(ball);
  /** Measured in the first frame, so that a move never waits for layout. @type {ReturnType<typeof measure> | undefined} */
  let place;

  function measure() {
    const unit = target.vessel.offsetWidth;
    /** The heights of a ball's centre over a tube and in it. @type {(tube: number, layer: number) => { x: number, over: number, seat: number }} */
    function column(tube, layer) {
      const { x, y } = mouthOf(tubes[tube]);
      const { shape, vessel } = tubes[tube];
      return { x, over: y - HOVER * unit, seat: y + vessel.offsetHeight - (layer + 0.5) * shape.layer * unit };
    }
    const from = column(transfer.from, shown[transfer.from].layers.length);
    const to = column(transfer.to, shown[transfer.to].layers.length - 1);
    return { unit, from, to };
  }

  /** @param {number} time */
  function centreAt(time) {
    place ??= measure();
    const { unit, from, to } = place;
    if (time < riseMs) return { x: from.x, y: mix(from.seat, from.over, easeOut(time / riseMs)) };
    if (time < FLIGHT_MS) {
      const share = progress(time - riseMs, FLIGHT_MS - riseMs);
      const y = mix(from.over + start.y, to.over, share) - arch(share) * ARC_HEIGHT * unit;
      return { x: mix(from.x + start.x, to.x, smoothStep(share)), y };
    }
    const dropped = mix(to.over, to.seat, easeIn(progress(time - FLIGHT_MS, DROP_MS)));
    const bounce = arch(progress(time - LANDING_MS, BOUNCE_MS)) * BOUNCE_HEIGHT * unit;
    return { x: to.x, y: dropped - bounce };
  }

  /** @type {Pouring} */
  const hop = {
    ...transfer,
    left: 1,

    advance(now) {
      const time = (now - began) * speed;
      const { x, y } = centreAt(time);
      ball.style.transform = `translate(${x}px, ${y}px)`;
      if (time >= LANDING_MS + BOUNCE_MS) hop.left = 0;
      return hop.left > 0;
    },

    end: () => ball.remove(),
  };
  return hop;
}
