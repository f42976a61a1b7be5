/** The panel that takes the bar's place after a win. */
/** @import { GameView, Settings, View, Win } from "../../rust.js" */
/** @import { Figure } from "../../widgets/figures.js" */
import { act } from "../../core/backend.js";
import { element } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { MS_DECIMALS, duration } from "../../core/time.js";
import { partsOf } from "../../games/index.js";
import { begin } from "../../widgets/begin.js";
import { gameButton, gameOpener, softButton } from "../../widgets/buttons.js";
import { figures, parFigure, stars } from "../../widgets/figures.js";
import { icon } from "../../widgets/icons.js";
import { lessonResult } from "../lesson/result.js";
import { openRivalMoves, scoreTable } from "../links/rival.js";
import { openGameLink } from "../links/share.js";
import { endWords } from "../rounds/words.js";
import { prizes } from "./prizes.js";

/**
 * The keys are there at once, so a fast player need not wait for the result above them.
 * @type {(game: GameView, win: Win, view: View, onReview: () => unknown) => HTMLElement}
 */
export function winPanel(game, win, view, onReview) {
  const next = element(
    "button",
    { class: "button go", "data-action": "next", "data-once": true, onclick: () => begin({ type: "next" }) },
    t("win.next"),
    icon("play"),
  );
  const again = gameButton("restart", "restart", t("win.again"), () => act({ type: "restart" }));
  const review = gameOpener("review", "chart", t("review.title"), onReview);
  const share = gameOpener("link", "share", t("link.short"), () => openGameLink(view));
  return element(
    "section",
    {
      class: "win",
      "data-helped": game.helped,
      "data-untimed": game.untimed,
      "data-grand": win.grand,
      "data-medal": win.lesson,
    },
    win.lesson ? lessonResult(game, win) : result(game, win, view),
    element("div", { class: "keys" }, again, next, review, share),
  );
}

/** @type {(game: GameView, win: Win, view: View) => HTMLElement} */
function result(game, win, view) {
  const { settings, home } = view;
  const { rival, round } = game;
  const outcome = round && endWords(round, game.moves, home[game.board.game]);
  const notes = [
    win.chapter && t("journey.chapterOpened", { number: win.chapter }),
    game.helped && !rival && !round && helpedNote(game, win),
    rival && win.perfect && t("win.perfect"),
    rival?.moves === game.moves && rival.helped === game.helped && t("link.byTime"),
    game.untimed && t("win.untimedWin"),
    win.new_best_time && t("win.newBestTime"),
    win.new_best_moves && t("win.newBestMoves"),
    game.mode.type === "daily" && t("daily.streak", { count: home[game.mode.game].streak }),
  ].filter(Boolean);
  return element(
    "div",
    { class: "result", role: "status" },
    win.stars !== null && (game.helped ? stars(0, win.stars) : stars(win.stars)),
    element(
      "div",
      // It takes the focus, so that keys can scroll it when the text is large.
      { class: "result-body", tabindex: 0 },
      element("h2", {}, headline(win)),
      outcome && element("p", { class: "outcome", "data-passed": round.end === "passed" }, outcome),
      notes.length > 0 && element("p", { class: "notes" }, notes.join(" · ")),
      rival ? scoreTable(game, rival) : figures(results(game, win, settings)),
      rival && rivalKeys(view),
      prizes(game, win),
    ),
  );
}

/** @param {View} view */
function rivalKeys(view) {
  return element(
    "div",
    { class: "link-keys" },
    softButton("rival-moves", t("link.theirMoves"), () => openRivalMoves(view), "play"),
    softButton("link-back", t("link.back"), () => openGameLink(view), "share"),
  );
}

/** @type {(game: GameView, win: Win) => string} */
function helpedNote(game, win) {
  if (win.chapter_kept_shut) return t("journey.chapterKeptShut", { number: win.chapter_kept_shut });
  return game.journey ? t("win.helpedWin") : t("common.helped");
}

/** @param {Win} win */
function headline(win) {
  if (win.placing) return t(`link.placings.${win.placing}`);
  if (win.completes_chapter) return t("win.chapterComplete");
  return win.perfect ? t("win.perfect") : t("win.solved");
}

/** @type {(game: GameView, win: Win, settings: Settings) => Figure[]} */
function results(game, win, settings) {
  const decimals = settings.milliseconds ? MS_DECIMALS : 0;
  /** @type {Figure[]} */
  const shown = [[t("common.moves"), String(game.moves)]];
  if (game.par) shown.push(parFigure(game.par));
  shown.push([t("common.time"), duration(game.ms, decimals)]);
  if (!game.par && win.best_ms !== null) shown.push([t("win.best"), duration(win.best_ms, decimals)]);
  const extras = partsOf(game.board).winFigures?.(win, settings) ?? [];
  return [...shown, ...extras];
}
