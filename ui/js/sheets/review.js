/** @import { Moment, Review } from "../rust.js" */
import { query } from "../backend.js";
import { chart } from "../chart.js";

import { element, setText, update } from "../dom.js";
import { iconButton } from "../icons.js";
import { moveName } from "../move-name.js";
import { text } from "../text.js";
import { preview } from "./preview.js";
import { openSheet, sheet } from "./sheet.js";

export async function openReview() {
  const waiting = element("p", { class: "caption-line muted", role: "status" }, text.review.working);
  openSheet("review", text.review.title, waiting);
  const review = await query("review");
  if (review && waiting.isConnected && sheet.open) waiting.replaceWith(...content(review));
}

/** @param {Review} review */
function content({ exact, moments }) {
  const [first, total] = [moments[0], moments.at(-1)?.moves ?? 0];
  const wasted = moments.flatMap((moment, index) => (moment.waste ? [index] : []));
  const board = preview(first.board.game);
  const caption = element("p", { class: "caption-line", "aria-live": "polite" });
  const points = moments.map(({ moves, to_go, waste }) => ({ x: moves, y: to_go, flawed: waste !== null }));
  // The dashes are perfect play where that is known, and else what the player went on to need.
  const guide = exact ? (first.to_go ?? 0) : total;
  const graph = chart(points, {
    label: text.review.chart,
    format: String,
    guide: [
      { x: 0, y: guide },
      { x: Math.min(guide, total), y: Math.max(0, guide - total) },
    ],
    onPick: go,
  });
  /** @type {HTMLInputElement} */
  const slider = element("input", {
    type: "range",
    max: moments.length - 1,
    "aria-label": text.moves,
    oninput: () => go(Number(slider.value)),
  });
  const before = () => wasted.filter((index) => index < Number(slider.value)).at(-1);
  const after = () => wasted.find((index) => index > Number(slider.value));
  const back = iconButton("back", text.review.previous, {
    "data-action": "previous-waste",
    onclick: () => go(before() ?? 0),
  });
  const forward = iconButton("forward", text.review.next, {
    "data-action": "next-waste",
    onclick: () => go(after() ?? 0),
  });

  /** @param {number} index */
  function go(index) {
    const moment = moments[index];
    slider.value = String(index);
    graph.mark(index);
    board.show(moment.board, moment.waste?.better);
    setText(caption, describe(moment, exact));
    update(back, { disabled: before() === undefined, hidden: !wasted.length });
    update(forward, { disabled: after() === undefined, hidden: !wasted.length });
  }
  go(wasted[0] ?? 0);

  const summary =
    first.to_go === null
      ? ""
      : exact
        ? text.review.exact(total, first.to_go, wasted.length)
        : text.review.estimated(total, first.to_go);
  return [
    element("p", { "data-exact": String(exact) }, summary),
    board.node,
    caption,
    graph.node,
    element("p", { class: "footnote" }, exact ? text.review.exactKey : text.review.estimatedKey),
    element("div", { class: "scrubber" }, back, slider, forward),
  ];
}

/** @type {(moment: Moment, exact: boolean) => string} */
function describe({ moves, to_go: toGo, played, waste }, exact) {
  if (waste && played !== null)
    return text.review.waste(moves + 1, moveName(played), moveName(waste.better), waste.cost);
  const left =
    toGo === null ? (exact ? text.outlooks.lost : text.gaveUp) : toGo === 0 ? text.solved : text.movesLeft(toGo, exact);
  return `${text.review.after(moves)} · ${left}`;
}
