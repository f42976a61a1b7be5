/** @import { Moment, Review, View } from "../../rust.js" */
import { query } from "../../core/backend.js";
import { element, setText, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { partsOf } from "../../games/index.js";
import { iconAction } from "../../widgets/buttons.js";
import { chart } from "../../widgets/chart.js";
import { footnote } from "../../widgets/controls.js";
import { openSheet, sheet } from "../../widgets/sheet.js";

/** @param {View} view */
export async function openReview(view) {
  const waiting = element("p", { class: "caption-line muted", role: "status" }, t("review.working"));
  openSheet("review", t("review.title"), waiting);
  const review = await query("review");
  if (review && waiting.isConnected && sheet.open) waiting.replaceWith(...content(review, view));
}

/** @type {(review: Review, view: View) => (HTMLElement | SVGElement)[]} */
function content({ exact, moments, spare }, view) {
  const first = moments[0];
  const total = moments.at(-1)?.moves ?? 0;
  const wasted = moments.flatMap((moment, index) => (moment.waste ? [index] : []));
  const board = partsOf(first.board).preview(view);
  const caption = element("p", { class: "caption-line", "aria-live": "polite" });
  const points = moments.map(({ moves, to_go, waste }) => ({ x: moves, y: to_go, flawed: waste !== null }));
  // The dashes are perfect play where that is known, and else what the player went on to need.
  const guide = exact ? (first.to_go ?? 0) : total;
  const graph = chart(points, {
    label: t("review.chart"),
    format: String,
    guide: [
      { x: 0, y: guide },
      { x: Math.min(guide, total), y: Math.max(0, guide - total) },
    ],
    onPick: go,
  });
  /** @type {HTMLInputElement} */
  const range = element("input", {
    type: "range",
    max: moments.length - 1,
    "aria-label": t("common.moves"),
    oninput: () => go(Number(range.value)),
  });
  const before = () => wasted.filter((index) => index < Number(range.value)).at(-1);
  const after = () => wasted.find((index) => index > Number(range.value));
  const back = iconAction("previous-waste", "back", t("review.previous"), () => go(before() ?? 0));
  const forward = iconAction("next-waste", "forward", t("review.next"), () => go(after() ?? 0));

  /** @param {number} index */
  function go(index) {
    const moment = moments[index];
    range.value = String(index);
    graph.mark(index);
    board.show(moment.board, moment.waste?.better);
    setText(caption, describe(moment, exact));
    update(back, { disabled: before() === undefined, hidden: !wasted.length });
    update(forward, { disabled: after() === undefined, hidden: !wasted.length });
  }
  go(wasted[0] ?? 0);

  function summary() {
    if (first.to_go === null) return "";
    if (!exact) return t("review.estimated", { count: total, solver: first.to_go });
    if (wasted.length === 0) return t("review.flawless", { count: total });
    return t("review.astray", { moves: total, fewest: first.to_go, count: wasted.length });
  }
  return [
    element("p", { "data-exact": String(exact) }, summary()),
    board.node,
    caption,
    graph.node,
    element("div", { class: "scrubber" }, back, range, forward),
    footnote(exact ? t("review.exactKey") : t("review.estimatedKey")),
    ...(spare ? [footnote(t("review.spare"))] : []),
  ];
}

/** @type {(moment: Moment, exact: boolean) => string} */
function describe({ board, moves, to_go: toGo, played, waste }, exact) {
  const { moveName } = partsOf(board);
  if (waste && played !== null) {
    const names = { played: moveName(played, board), better: moveName(waste.better, board) };
    const cost = waste.cost === null ? { context: "fatal" } : { count: waste.cost };
    return t("review.waste", { number: moves + 1, ...names, ...cost });
  }
  const when = moves ? t("review.after", { count: moves }) : t("review.atStart");
  return `${when} · ${distance(toGo, exact)}`;
}

/** @type {(toGo: number | null, exact: boolean) => string} */
function distance(toGo, exact) {
  if (toGo === null) return exact ? t("coach.outlooks.lost") : t("coach.gaveUp");
  return toGo === 0 ? t("win.solved") : t("coach.movesLeft", { count: toGo, context: exact && "proven" });
}
