/** A solution as short chips, a page of them to a row. */
/** @import { Board, Instruction, Share, View } from "../../rust.js" */
import { element } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { partsOf } from "../../games/index.js";
import { icon } from "../../widgets/icons.js";

/** @type {(step: Instruction, board: Board, view: View, isDone?: boolean) => HTMLElement} */
export function chip(step, board, view, isDone = false) {
  const { face, words } = partsOf(board).follow.step(step, view);
  const label = isDone ? t("follow.ticked", { step: words }) : words;
  const attributes = { class: "chip", role: "img", "aria-label": label, title: words, "data-done": isDone };
  return element("span", attributes, ...face, isDone && icon("check"));
}

/**
 * It scrolls to the current row once it is shown. With `jump`, each row is a button.
 * @type {(solution: Share, board: Board, view: View, jump?: (page: number) => unknown) => HTMLElement}
 */
export function stepList({ steps, pages, done }, board, view, jump) {
  const rows = pages.map(([start, end], page) => {
    const chips = steps.slice(start, end).map((step, place) => chip(step, board, view, start + place < done));
    const row = element(
      jump ? "button" : "div",
      { "data-page": page + 1, "aria-current": start <= done && done < end && "step" },
      element("small", {}, String(start + 1)),
      ...chips,
    );
    if (jump) row.addEventListener("click", () => jump(page));
    return element("li", {}, row);
  });
  const list = element("ol", { class: "step-list" }, ...rows);
  queueMicrotask(() => centreCurrentRow(list));
  return list;
}

/** `scrollIntoView` would move the sheet as well. @param {HTMLElement} list */
function centreCurrentRow(list) {
  const row = /** @type {HTMLElement | null} */ (list.querySelector("[aria-current]"));
  if (row) list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
}
