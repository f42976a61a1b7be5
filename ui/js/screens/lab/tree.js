/** A search tree, growing downwards, with the nodes that wait at its tips. */
/** @import { TraceNode } from "../../rust.js" */
/** @import { NodeState } from "./moment.js" */
import { element, update, vector } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { iconButton } from "../../widgets/buttons.js";
import { columnsOf } from "./layout.js";
import { nameOf, sumOf } from "./moment.js";

/** A node's box, the room that it takes, and the middle of its name. */
const SHAPES = {
  plain: { width: 28, height: 28, across: 34, down: 60, nameAt: 0 },
  withSum: { width: 58, height: 30, across: 64, down: 42, nameAt: -6.5 },
};
const SUM_AT = 7;
/** A box holds a sum of three single digits, and grows by this much for each digit more. */
const DIGIT_WIDTH = 7;
const SHORTEST_SUM = sumOf({ g: 0, h: 0, f: 0 }).length;
const CORNER = 9;
/** A tree of up to this many nodes is laid out whole, so that none moves as it grows. */
const MOST_NODES_HELD_STILL = 60;
const WHOLE_ICON = { path: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5" };

/** @typedef {typeof SHAPES.plain} Shape */
/** @typedef {{ x: number, y: number }} Point */

/**
 * @param {TraceNode[]} nodes
 * @param {boolean} hasSums whether each node shows its g + h = f
 * @param {(index: number) => void} onPick
 */
export function treeDrawing(nodes, hasSums, onPick) {
  const shape = hasSums ? shapeForSums(nodes) : SHAPES.plain;
  const boxes = nodes.map((node, index) => nodeBox(index, hasSums && sumOf(node), shape, onPick));
  const edges = vector("path", { class: "edges" });
  const way = vector("path", { class: "way" });
  const found = vector("g");
  const picture = vector(
    "svg",
    { class: "tree", preserveAspectRatio: "xMidYMin", role: "img", "aria-label": t("lab.tree") },
    edges,
    way,
    found,
  );
  const pane = element("div", { class: "tree-pane", tabindex: 0 }, picture);
  const whole = iconButton(WHOLE_ICON, t("lab.wholeTree"), {
    "data-action": "whole-tree",
    "aria-pressed": "false",
    onclick: toggleWhole,
  });
  const node = element("div", { class: "tree-frame" }, pane, whole);
  let shownNode = 0;

  function toggleWhole() {
    update(whole, { "aria-pressed": String(pane.classList.toggle("whole")) });
    scrollToShown();
  }

  /** Scrolls the pane alone, and only if the node or its children would be out of sight. */
  function scrollToShown() {
    const frame = pane.getBoundingClientRect();
    const box = boxes[shownNode].getBoundingClientRect();
    const isInSightAcross = box.left - box.width > frame.left && box.right + box.width < frame.right;
    const isInSightDown = box.top > frame.top && box.bottom + 2 * box.height < frame.bottom;
    if (!isInSightAcross) pane.scrollLeft += (box.left + box.right - frame.left - frame.right) / 2;
    if (!isInSightDown) pane.scrollTop += (box.top + box.bottom - frame.top - frame.bottom) / 2;
    const scrolls = pane.scrollWidth > pane.clientWidth || pane.scrollHeight > pane.clientHeight;
    update(whole, { hidden: !scrolls && !pane.classList.contains("whole") });
  }

  /** Sizes the picture, and returns the middle of each node. @type {(count: number) => Point[]} */
  function arrange(count) {
    const placed = nodes.length > MOST_NODES_HELD_STILL ? nodes.slice(0, count) : nodes;
    const columns = columnsOf(placed.map(({ parent }) => parent));
    const width = (Math.max(...columns) + 1) * shape.across;
    const height = (Math.max(...placed.map(({ g }) => g)) + 1) * shape.down;
    update(picture, { viewBox: `0 0 ${width} ${height}`, "--width": width, "--height": height });
    return placed.map(({ g }, index) => ({ x: (columns[index] + 0.5) * shape.across, y: (g + 0.5) * shape.down }));
  }

  /** Draws the nodes that have a state, and the way to one of them. @type {(states: NodeState[], chosen: number) => void} */
  function draw(states, chosen) {
    const points = arrange(states.length);
    /** @param {number} index */
    function edgeTo(index) {
      const { parent } = nodes[index];
      if (parent === null) return "";
      const [from, to] = [points[parent], points[index]];
      return `M${from.x} ${from.y + shape.height / 2}L${to.x} ${to.y - shape.height / 2}`;
    }
    for (const box of boxes.slice(states.length)) box.remove();
    found.append(...boxes.slice(found.childElementCount, states.length));
    for (const [index, state] of states.entries()) {
      const { x, y } = points[index];
      update(boxes[index], {
        transform: `translate(${x} ${y})`,
        "data-status": state,
        "data-chosen": index === chosen,
      });
    }
    update(edges, { d: states.map((_, index) => edgeTo(index)).join("") });
    update(way, { d: wayTo(chosen, nodes).map(edgeTo).join("") });
    shownNode = chosen;
    // The first drawing is made before the tree is on the page.
    requestAnimationFrame(scrollToShown);
  }
  return { node, draw };
}

/** Wide enough for the longest. @type {(nodes: TraceNode[]) => Shape} */
function shapeForSums(nodes) {
  const longest = Math.max(...nodes.map((node) => sumOf(node).length));
  const more = (longest - SHORTEST_SUM) * DIGIT_WIDTH;
  const { width, across } = SHAPES.withSum;
  return { ...SHAPES.withSum, width: width + more, across: across + more };
}

/** @type {(index: number, sum: string | false, shape: Shape, onPick: (index: number) => void) => SVGElement} */
function nodeBox(index, sum, { width, height, nameAt }, onPick) {
  return vector(
    "g",
    { "data-tree-node": nameOf(index), onclick: () => onPick(index) },
    vector("rect", { x: -width / 2, y: -height / 2, width, height, rx: CORNER }),
    vector("text", { class: "node-name", y: nameAt }, nameOf(index)),
    sum && vector("text", { class: "node-sum", y: SUM_AT }, sum),
  );
}

/** A node and its ancestors. @type {(index: number | null, nodes: TraceNode[]) => number[]} */
const wayTo = (index, nodes) => (index === null ? [] : [index, ...wayTo(nodes[index].parent, nodes)]);
