/** A picture with a frame on it. The frame is dragged by its corners or as a whole, or moved by the arrow keys. */
/** @import { Area, Screenshot } from "../../widgets/cutout.js" */
import { element, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { clamp } from "../../core/numbers.js";
import { FULL_SIDE, areaVariables } from "../../widgets/cutout.js";

const [LEFT, TOP, RIGHT, BOTTOM] = [0, 1, 2, 3];
/** The sides that each corner moves. */
const CORNERS = {
  top_left: [LEFT, TOP],
  top_right: [RIGHT, TOP],
  bottom_left: [LEFT, BOTTOM],
  bottom_right: [RIGHT, BOTTOM],
};
/** Any less, and one handle would hide another. */
const SMALLEST_SIDE = FULL_SIDE / 20;
const KEY_STEP = { usual: FULL_SIDE / 100, withShift: FULL_SIDE / 10 };
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @typedef {(area: Area, across: number, down: number) => Area} Shift */

/** @type {(sides: number[]) => Shift} */
const cornerShift = (sides) => (area, across, down) => {
  const [left, top, right, bottom] = area;
  const moved = [
    clamp(left + across, 0, right - SMALLEST_SIDE),
    clamp(top + down, 0, bottom - SMALLEST_SIDE),
    clamp(right + across, left + SMALLEST_SIDE, FULL_SIDE),
    clamp(bottom + down, top + SMALLEST_SIDE, FULL_SIDE),
  ];
  return /** @type {Area} */ (area.map((at, side) => (sides.includes(side) ? clamp(moved[side], 0, FULL_SIDE) : at)));
};

/** @type {Shift} */
function wholeShift([left, top, right, bottom], across, down) {
  const x = clamp(across, -left, FULL_SIDE - right);
  const y = clamp(down, -top, FULL_SIDE - bottom);
  return [left + x, top + y, right + x, bottom + y];
}

/** @type {(screenshot: Screenshot, area: Area) => { node: HTMLElement, area: () => Area }} */
export function cropFrame({ address, aspect }, area) {
  const image = element("img", { src: address, alt: t("editor.picture"), draggable: "false" });
  const frame = element("div", { class: "frame" });
  const shade = element("div", { class: "shade" });
  const picture = element("div", { class: "uncropped", "--aspect": aspect }, image, shade, frame);

  /** @param {Area} next */
  function moveTo(next) {
    area = next;
    update(picture, { ...areaVariables(area), "data-crop": area.join() });
  }

  /** @type {(grip: HTMLElement, shift: Shift) => void} */
  function dragBy(grip, shift) {
    grip.addEventListener("pointerdown", (press) => {
      if (press.target !== grip) return;
      const start = area;
      const { width, height } = picture.getBoundingClientRect();
      grip.setPointerCapture(press.pointerId);
      grip.onpointermove = ({ clientX, clientY }) => {
        const across = Math.round(((clientX - press.clientX) / width) * FULL_SIDE);
        const down = Math.round(((clientY - press.clientY) / height) * FULL_SIDE);
        moveTo(shift(start, across, down));
      };
      grip.onpointerup = grip.onpointercancel = () => (grip.onpointermove = null);
    });
  }

  /** @param {keyof typeof CORNERS} corner */
  function handle(corner) {
    const shift = cornerShift(CORNERS[corner]);
    /** @param {KeyboardEvent} event */
    function onkeydown(event) {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = event.shiftKey ? KEY_STEP.withShift : KEY_STEP.usual;
      moveTo(shift(area, arrow[0] * step, arrow[1] * step));
    }
    const node = element("button", { "data-corner": corner, "aria-label": t(`crop.corners.${corner}`), onkeydown });
    dragBy(node, shift);
    return node;
  }

  frame.append(.../** @type {(keyof typeof CORNERS)[]} */ (Object.keys(CORNERS)).map(handle));
  dragBy(frame, wholeShift);
  moveTo(area);
  return { node: element("div", { class: "cropper" }, picture), area: () => area };
}
