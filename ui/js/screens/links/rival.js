/** The sender of a link: their win beside the player's, and their moves. */
/** @import { GameView, Placing, View, WinScore } from "../../rust.js" */
import { query } from "../../core/backend.js";
import { element, setText } from "../../core/dom.js";
import { sentences, t } from "../../core/i18n.js";
import { clamp } from "../../core/numbers.js";
import { MS_DECIMALS, duration } from "../../core/time.js";
import { partsOf } from "../../games/index.js";
import { scrubber } from "../../widgets/scrubber.js";
import { openSheet } from "../../widgets/sheet.js";

/** A link has the whole time, and not that of each move. The replay keeps its mean pace, within these limits. */
const STEP_MS = { least: 120, most: 900 };

/** @type {(game: GameView, rival: WinScore) => HTMLElement} */
export function scoreTable(game, rival) {
  // The time decides between equal moves, so two that look alike get their fractions.
  const isClose = game.moves === rival.moves && duration(game.ms) === duration(rival.ms);
  const decimals = isClose ? MS_DECIMALS : 0;
  /** @type {(name: "you" | "them", score: WinScore, isAhead: boolean) => HTMLElement} */
  const row = (name, { moves, ms, helped }, isAhead) =>
    element(
      "tr",
      { "data-score": name, "data-ahead": isAhead },
      element("th", { scope: "row" }, t(`link.${name}`, { context: helped && "helped" })),
      element("td", {}, t("journey.movesTaken", { count: moves, par: null })),
      element("td", {}, duration(ms, decimals)),
    );
  const placing = game.win?.placing;
  return element(
    "table",
    { class: "scores" },
    row("you", game, placing === "ahead"),
    row("them", rival, placing === "behind"),
  );
}

/** For a puzzle that the player had won before its link came. @param {[WinScore, Placing]} earlier */
export function earlierWinWords([{ moves, ms, helped }, placing]) {
  const score = t("link.earlier", { count: moves, time: duration(ms) });
  return sentences([score, ...(helped ? [t("link.wasHelped")] : []), t(`link.earlierPlacings.${placing}`)]);
}

/** @param {View} view */
export async function openRivalMoves(view) {
  const rival = view.game?.rival;
  const steps = await query("rival_steps");
  if (!rival || steps.length === 0) return;
  const board = partsOf(steps[0].board).preview(view);
  const caption = element("p", { class: "caption-line" });
  const film = scrubber({
    frames: steps.length,
    label: t("common.moves"),
    show(index) {
      board.show(steps[index].board, steps[index].next);
      setText(caption, t("link.step", { moves: steps[index].moves, total: rival.moves }));
    },
    wait: () => clamp(rival.ms / steps.length, STEP_MS.least, STEP_MS.most),
  });
  openSheet("rival", t("link.theirMoves"), board.node, caption, film.node);
  film.go(0, true);
}
