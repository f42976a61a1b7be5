/** @import { GameView, View, Win } from "./rust.js" */
import { begin } from "./backend.js";
import { element } from "./dom.js";
import { figures, stars } from "./figures.js";
import { openReview } from "./sheets/review.js";
import { duration, text } from "./text.js";

/** The result. It covers no control, so a fast player need not wait for it. @type {(game: GameView, win: Win, view: View) => HTMLElement} */
export function winCard(game, win, { settings, home }) {
  const time = (/** @type {number} */ ms) => duration(ms, settings.milliseconds ? 3 : 0);
  const notes = [
    game.helped && text.helped,
    win.new_best_time && text.newBestTime,
    win.new_best_moves && text.newBestMoves,
  ].filter(Boolean);
  /** @type {[string, string][]} */
  const results = [
    [text.moves, String(game.moves)],
    [text.time, time(game.ms)],
  ];
  if (game.par) results.splice(1, 0, [game.par.proven ? text.par : text.bestKnown, String(game.par.moves)]);
  else if (win.best_ms !== null) results.push([text.best, time(win.best_ms)]);
  if (win.tiles_per_second !== null && settings.milliseconds)
    results.push([text.tilesPerSecond, win.tiles_per_second.toFixed(2)]);
  if (game.mode.type === "daily") notes.push(text.streak(home[game.mode.game].streak));

  return element(
    "section",
    { class: "win", role: "status", "data-helped": game.helped },
    win.stars !== null && stars(win.stars),
    element(
      "div",
      {},
      element("h2", {}, win.perfect ? text.perfect : text.solved),
      element("p", { class: "muted" }, notes.join(" · ")),
    ),
    figures(results),
    element(
      "div",
      { class: "buttons" },
      element("button", { class: "button soft", "data-open": "review", onclick: openReview }, text.review.title),
      element(
        "button",
        { class: "button primary", "data-action": "next", onclick: () => begin({ type: "next" }) },
        text.next,
      ),
    ),
  );
}

/**
 * Moves the board up, and shrinks it if need be, so that the card leaves it in full view.
 * Returns a function that stops watching their sizes.
 * @type {(card: HTMLElement, stage: HTMLElement, board: HTMLElement) => () => void}
 */
export function makeRoom(card, stage, board) {
  const STARS_OVERHANG = 36;
  const observer = new ResizeObserver(() => {
    const room = card.offsetTop - stage.offsetTop - STARS_OVERHANG;
    const scale = Math.min(1, room / board.offsetHeight);
    const isBeside = card.offsetLeft >= stage.offsetLeft + stage.offsetWidth;
    board.style.transform =
      isBeside || scale < 0.4 ? "" : `translateY(${(room - stage.offsetHeight) / 2}px) scale(${scale})`;
  });
  observer.observe(stage);
  observer.observe(card);
  return () => observer.disconnect();
}
