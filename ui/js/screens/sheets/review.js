/** @import { Moment, Review, View } from "../../rust.js" */
import { query } from "../../core/backend.js";
import { element, setText, update } from "../../core/dom.js";
import { sentences, t } from "../../core/i18n.js";
import { partsOf } from "../../games/index.js";
import { begin } from "../../widgets/begin.js";
import { iconAction, primaryButton } from "../../widgets/buttons.js";
import { footnote } from "../../widgets/controls.js";
import { closeAfter, openSheet, sheet } from "../../widgets/sheet.js";
import { progressRow } from "../rounds/progress.js";

/** @param {View} view */
export async function openReview(view) {
  const waiting = element("p", { class: "caption-line muted", role: "status" }, t("review.working"));
  openSheet("review", t("review.title"), waiting);
  const review = await query("review");
  if (review && waiting.isConnected && sheet.open) waiting.replaceWith(...content(review, view));
}

/** @type {(review: Review, view: View) => HTMLElement[]} */
function content({ exact, moments, spare, mistakes }, view) {
  const first = moments[0];
  const total = moments.at(-1)?.moves ?? 0;
  const wasted = moments.flatMap((moment, index) => (moment.waste ? [index] : []));
  const board = partsOf(first.board).preview(view);
  const caption = element("p", { class: "caption-line", "aria-live": "polite" });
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
    board.show(moment.board, moment.waste?.better, moment.waste);
    setText(caption, describe(moment, exact, view));
    update(back, { disabled: before() === undefined, hidden: !wasted.length });
    update(forward, { disabled: after() === undefined, hidden: !wasted.length });
  }
  go(wasted[0] ?? 0);

  function summary() {
    if (first.to_go === null) return "";
    if (moments.at(-1)?.to_go !== 0)
      return t("review.unsolved", { count: wasted.length, context: !wasted.length && "flawless" });
    if (!exact) return t("review.estimated", { count: total, solver: first.to_go });
    if (wasted.length === 0) return t("review.flawless", { count: total, context: mistakes > 0 && "undone" });
    return t("review.astray", { moves: total, fewest: first.to_go, count: wasted.length });
  }
  const retry = primaryButton("retry", t("review.retry", { count: mistakes }), () =>
    closeAfter(begin({ type: "retry" })),
  );
  return [
    element("p", { "data-exact": String(exact) }, summary()),
    board.node,
    caption,
    element("div", { class: "scrubber" }, back, range, forward),
    ...(mistakes > 0 ? [retry] : []),
    progressRow(first.board.game),
    ...(spare ? [footnote(t("review.spare"))] : []),
  ];
}

/** @type {(moment: Moment, exact: boolean, view: View) => string} */
function describe({ board, moves, to_go: toGo, waste, takes_back: takesBack }, exact, view) {
  const { briefMove, flawWords, reasonWords } = partsOf(board);
  if (waste) {
    const cost = waste.cost === null ? { context: "fatal" } : { count: waste.cost };
    return sentences([
      t("review.waste", { number: moves + 1, move: briefMove(waste.played), ...cost }),
      ...(waste.flaw ? [flawWords(waste.flaw, view)] : []),
      t("review.better", { move: briefMove(waste.better), context: takesBack && "back" }),
      ...(waste.reason ? [reasonWords(waste.reason, view)] : []),
    ]);
  }
  const when = moves ? t("review.after", { count: moves }) : t("review.atStart");
  return `${when} · ${distance(toGo, exact)}`;
}

/** @type {(toGo: number | null, exact: boolean) => string} */
function distance(toGo, exact) {
  if (toGo === null) return exact ? t("coach.outlooks.lost") : t("coach.gaveUp");
  return toGo === 0 ? t("win.solved") : t("coach.movesLeft", { count: toGo, context: exact && "proven" });
}
