/** One tube: its glass, and its liquid at any tilt. Lengths are in tube widths. */
import { changeWatcher, element, update } from "../dom.js";
import { isStill } from "../motion.js";
import { colourOf, mark } from "./colours.js";

/** @typedef {{ layer: number, height: number }} Shape */
/** @typedef {{ colour: number | null, amount: number }} Body */
/** @typedef {{ x: number, y: number, angle: number }} Pose x and y in pixels, the angle in radians */
/**
 * @typedef {object} TubeView
 * @property {HTMLElement} node stays in place, and takes the taps
 * @property {HTMLElement} vessel the part that moves
 * @property {Pose} pose
 * @property {(pose: Pose) => void} place
 * @property {(bodies: Body[]) => void} fill
 * @property {(layers: (number | null)[], corked: boolean, symbols: boolean) => void} decorate
 * @property {(colour: number | null) => void} celebrate
 */

/** @type {Pose} */
export const AT_REST = { x: 0, y: 0, angle: 0 };
const HEADROOM = 0.42;
const STEEPEST = 1.5;

/** @param {number} capacity @returns {Shape} */
export function shapeFor(capacity) {
  const layer = Math.min(1.1, Math.max(0.42, 3.5 / capacity));
  return { layer, height: layer * capacity + HEADROOM };
}

/** How far up the lower wall liquid reaches, if it stands `depth` deep when upright. @type {(depth: number, tilt: number) => number} */
function reach(depth, tilt) {
  const slope = Math.tan(tilt);
  return depth >= slope / 2 ? depth + slope / 2 : Math.sqrt(2 * depth * slope);
}

/** The tilt at which so many layers just reach the lip. @type {(shape: Shape, layers: number) => number} */
export function spillTilt({ layer, height }, layers) {
  const depth = layers * layer;
  return Math.min(STEEPEST, Math.atan(depth >= height / 2 ? 2 * (height - depth) : height ** 2 / (2 * depth)));
}

/** Equal neighbouring layers are one body. @param {(number | null)[]} layers */
export function bodiesOf(layers) {
  /** @type {Body[]} */
  const bodies = [];
  for (const colour of layers) {
    const top = bodies.at(-1);
    if (top && top.colour === colour) top.amount += 1;
    else bodies.push({ colour, amount: 1 });
  }
  return bodies;
}

/** @type {(tag: "button" | "span", shape: Shape) => TubeView} */
export const tubeView = (tag, shape) => {
  const part = (/** @type {string} */ name, /** @type {Node[]} */ ...children) =>
    element("span", { class: name }, ...children);
  const [liquid, marks] = [part("liquid"), part("marks")];
  const vessel = part("vessel", part("glass", liquid), marks, part("cork"), part("gloss"), part("rim"));
  const node = element(tag, { class: "tube" }, vessel, element("span", { class: "label", "aria-hidden": "true" }));
  const [fillChanged, marksChanged] = [changeWatcher(), changeWatcher()];

  /** @type {TubeView} */
  const view = {
    node,
    vessel,
    pose: AT_REST,

    place(pose) {
      view.pose = pose;
      node.classList.toggle("moving", pose !== AT_REST);
      vessel.style.transform = pose === AT_REST ? "" : `translate(${pose.x}px, ${pose.y}px) rotate(${pose.angle}rad)`;
      liquid.style.transform = pose.angle ? `rotate(${-pose.angle}rad)` : "";
    },

    // Each body is a sheet that hangs from its own surface, with the lower ones in front.
    fill(bodies) {
      const tilt = Math.abs(view.pose.angle);
      if (!fillChanged([bodies, tilt])) return;
      while (liquid.children.length > bodies.length) liquid.firstChild?.remove();
      while (liquid.children.length < bodies.length) liquid.prepend(part("body"));
      let depth = 0;
      bodies.forEach(({ colour, amount }, index) => {
        depth += amount * shape.layer;
        const drop = (shape.height - reach(depth, tilt)) * Math.cos(tilt) + Math.sin(tilt) / 2;
        const body = /** @type {HTMLElement} */ (liquid.children[bodies.length - 1 - index]);
        update(body, { "--colour": colourOf(colour) });
        body.style.transform = `translateY(${drop}em)`;
      });
    },

    decorate(layers, corked, symbols) {
      node.classList.toggle("corked", corked);
      const marked = layers.flatMap((colour, index) => (symbols || colour === null ? [{ colour, index }] : []));
      if (marksChanged(marked)) marks.replaceChildren(...marked.map(({ colour, index }) => mark(colour, index)));
    },

    celebrate(colour) {
      if (isStill()) return;
      for (let index = 0; index < 7; index++) {
        const spark = element("span", { class: "spark", "--colour": index % 2 ? "var(--star)" : colourOf(colour) });
        const turn = (index - 3) * 0.42;
        vessel.append(spark);
        const flight = {
          transform: ["none", `translate(${Math.sin(turn)}em, ${-Math.cos(turn) * 1.1}em) scale(0.5)`],
          opacity: [1, 1, 0],
        };
        spark.animate(flight, { duration: 560, easing: "cubic-bezier(0.1, 0.7, 0.3, 1)" }).onfinish = () =>
          spark.remove();
      }
    },
  };
  return view;
};
