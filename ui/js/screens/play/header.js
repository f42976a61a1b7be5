/** @import { GameView, View } from "../../rust.js" */
import { act } from "../../core/backend.js";
import { element, setText, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { duration } from "../../core/time.js";
import { iconAction, iconOpener } from "../../widgets/buttons.js";
import { icon } from "../../widgets/icons.js";
import { titleOf } from "../rounds/words.js";
import { chooseGame } from "../sheets/choose.js";
import { openMenu } from "../sheets/menu.js";
import { clockFace } from "./clock.js";
import { starGauge } from "./star-gauge.js";

/** The way home, the game's name, the menu and the counters. */
export function playHeader() {
  const title = element("span");
  const moves = element("b");
  const allowance = element("span", { "data-until": true });
  const standing = element("small", { "data-standing": true, "aria-live": "polite" });
  const toBeat = element("small", { "data-rival": true });
  const rating = element("b");
  const ratingBadge = element("span", { "data-rating": true, title: t("progress.rating") }, icon("bolt"), rating);
  const gauge = starGauge();
  const clock = clockFace();
  const chooser = element(
    "button",
    { class: "button", "data-open": "choose", "aria-haspopup": "dialog", onclick: chooseGame },
    title,
    icon("down"),
  );
  const home = iconAction("home", "home", t("home.title"), () => act({ type: "home" }), "button game");
  const menu = iconOpener("menu", "more", t("menu.title"), openMenu, "button game");
  const count = element("span", {}, `${t("common.moves")} `, moves, allowance);
  const counters = element("p", { class: "counters" }, gauge.node, ratingBadge, count, clock.node, standing, toBeat);
  const plaque = element("div", { class: "plaque" }, element("h1", {}, chooser), counters);
  const node = element("header", { class: "top" }, home, plaque, menu);

  /** @type {(game: GameView, view: View) => void} */
  function draw(game, view) {
    // The clock, where it shows, takes the place of the moves allowed for the stars.
    const forStars = !game.timed && !game.rival && game.stars_in_reach?.until;
    const [made, until] = game.round?.spent ?? [game.moves, forStars];
    const playerRating = game.round?.type === "rated" && !game.win && view.home[game.board.game].rating;
    setText(title, titleOf(game, view));
    setText(moves, String(made));
    setText(rating, String(playerRating));
    update(ratingBadge, { hidden: !playerRating });
    setText(allowance, until ? ` / ${until}` : "");
    const marks = [game.helped && t("common.helped"), game.untimed && t("common.untimed")].filter(Boolean);
    const remarks = game.lesson || game.win?.lesson ? [t("lesson.lesson")] : marks;
    setText(standing, remarks.join(" · "));
    const { rival } = game;
    setText(toBeat, rival ? t("link.toBeat", { count: rival.moves, time: duration(rival.ms) }) : "");
    update(toBeat, { hidden: !rival });
    gauge.draw(game);
    // Hollow stars show the help already, so the words are left to screen readers.
    const isSaidByStars = !gauge.node.hidden && !game.untimed;
    update(standing, { hidden: remarks.length === 0, class: isSaidByStars && "unseen" });
    clock.draw(game, view);
  }
  return { node, draw, close: clock.close };
}
