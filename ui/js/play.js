/** @import { GameView, View } from "./rust.js" */
import { actionBar } from "./action-bar.js";
import { act } from "./backend.js";
import { clockFace } from "./clock.js";
import { coachLine } from "./coach-line.js";
import { changeWatcher, element, setChildren, setText, update } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { playerBar } from "./player.js";
import { chooseGame } from "./sheets/choose.js";
import { openMenu } from "./sheets/menu.js";
import { slideGame } from "./slide/game.js";
import { feedback } from "./sound.js";
import { modeName, text } from "./text.js";
import { waterGame } from "./water/game.js";
import { makeRoom, winCard } from "./win.js";

/**
 * A board that takes input.
 * @typedef {{ node: HTMLElement, board: HTMLElement, draw: (game: GameView, view: View) => void }} LiveBoard
 */

export function playScreen() {
  const title = element("span");
  const moves = element("b");
  const par = element("span");
  const clock = clockFace();
  const parts = [coachLine(), actionBar(), playerBar()];
  const [gameChanged, winChanged, parChanged] = [changeWatcher(), changeWatcher(), changeWatcher()];
  /** @type {LiveBoard | undefined} */
  let live;
  /** @type {HTMLElement | undefined} */
  let win;
  let stopMakingRoom = () => {};

  const header = element(
    "header",
    { class: "top" },
    iconButton("back", text.home, { "data-action": "home", onclick: () => act({ type: "home" }) }),
    element(
      "h1",
      {},
      element(
        "button",
        { class: "button", "data-open": "choose", "aria-haspopup": "dialog", onclick: chooseGame },
        title,
        icon("down"),
      ),
    ),
    iconButton("more", text.menu, { "data-open": "menu", "aria-haspopup": "dialog", onclick: openMenu }),
    element("p", { class: "counters" }, element("span", {}, `${text.moves} `, moves), par, clock.node),
  );
  const node = element("main", { class: "play" }, header, ...parts.map((part) => part.node));

  /** @param {View} view */
  function draw(view) {
    const game = view.game;
    if (!game) return;
    const justWon = Boolean(game.win) && live?.board.dataset.state === "playing";
    if (justWon) feedback.win();
    if (gameChanged(game.id) || !live) {
      if (live?.node.contains(document.activeElement) || win?.contains(document.activeElement)) node.focus();
      live?.node.remove();
      live = game.board.game === "water" ? waterGame() : slideGame();
      header.after(live.node);
    }
    update(live.board, { "data-board": true, "data-state": game.win ? "solved" : "playing", "data-moves": game.moves });
    live.board.classList.toggle("paused", game.paused);
    live.draw(game, view);
    setText(title, modeName(game.mode));
    setText(moves, String(game.moves));
    if (parChanged(game.par)) {
      par.hidden = !game.par;
      setChildren(par, `${game.par?.proven ? text.par : text.bestKnown} `, element("b", {}, String(game.par?.moves)));
    }
    clock.draw(game, view);
    for (const part of parts) part.draw(game, view);
    if (winChanged([game.win, view.settings.milliseconds])) {
      win?.remove();
      node.classList.toggle("won", Boolean(game.win));
      win = game.win ? winCard(game, game.win, view) : undefined;
      stopMakingRoom();
      if (win) {
        live.node.after(win);
        stopMakingRoom = makeRoom(win, live.node, live.board);
      }
    }
  }

  const close = () => [clock, ...parts].forEach((part) => "close" in part && part.close());
  return { node, draw, close };
}
