/** The sender of a link: their win beside the player's, and their moves. */
/** @import { GameView, View, WinScore } from "../../rust.js" */
import { query } from "../../core/backend.js";
import { element, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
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
  const decimals = duration(game.ms) === duration(rival.ms) || game.timed ? MS_DECIMALS : 0;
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

/** @type {(rival: WinScore, view: View) => Promise<void>} */
export async function openRivalMoves(rival, view) {
  const steps = await query("rival_steps");
  if (steps.length === 0) return;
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
