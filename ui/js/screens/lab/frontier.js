/** The queue, stack or heap, in the order that Rust reports. */
/** @import { Algorithm, TraceNode } from "../../rust.js" */
/** @import { Moment, NodeState } from "./moment.js" */
import { element, setChildren, setText, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { nameOf, sumOf } from "./moment.js";

/**
 * @param {TraceNode[]} nodes
 * @param {Algorithm} algorithm
 * @param {(index: number) => void} onPick
 */
export function frontierList(nodes, algorithm, onPick) {
  const name = t(`lab.frontiers.${algorithm}.name`);
  const list = element("ol", { "aria-label": name });
  const order = element("small", { class: "muted" });
  const title = element("h4", {}, name, " ", order);
  const node = element("section", { class: "frontier", "data-frontier": algorithm }, title, list);

  /** @type {(index: number, state: NodeState, remark: string | false) => HTMLElement} */
  function row(index, state, remark) {
    const value = algorithm === "a_star" ? sumOf(nodes[index]) : t("lab.atDepth", { depth: nodes[index].g });
    const button = element(
      "button",
      { value: index, "data-status": state, onclick: () => onPick(index) },
      element("b", {}, nameOf(index)),
      remark && element("small", {}, remark),
      element("span", {}, value),
    );
    return element("li", { "data-waiting": state !== "taken" && nameOf(index) }, button);
  }

  /**
   * The node just taken stands at the head, where it left from.
   * @param {Moment} moment
   * @param {boolean} hidesOrder the learner is to find the next
   */
  function draw({ step, frontier, states, isLast }, hidesOrder) {
    setText(order, hidesOrder ? t("lab.turn.order") : t(`lab.frontiers.${algorithm}.order`));
    const listed = hidesOrder ? [...frontier].sort((one, other) => one - other) : frontier;
    const waiting = listed.map((index, place) => {
      const isNext = place === 0 && !isLast && !hidesOrder;
      return row(index, states[index], isNext ? t("lab.next") : states[index] === "added" && t("lab.states.added"));
    });
    const taken = step && row(step.taken, "taken", t("lab.states.taken"));
    setChildren(list, taken, ...waiting, !waiting.length && element("li", { class: "muted" }, t("lab.empty")));
  }

  /** @param {number} chosen */
  function mark(chosen) {
    for (const button of list.querySelectorAll("button")) {
      update(button, { "data-chosen": button.value === String(chosen) });
    }
  }
  return { node, draw, mark };
}
