/** @import { Kind, View } from "./rust.js" */
import { act, begin, settled } from "./backend.js";
import { element, setText } from "./dom.js";
import { barButton, icon } from "./icons.js";

import { slideBoard } from "./slide/board.js";
import { modeName, text } from "./text.js";
import { waterBoard } from "./water/board.js";

const SAMPLE_TUBES = [[1, 0, 2, 2], [3, 3, 3, 3], [0, 1, 1], [2, 2, 0, 0], [1]];
const SAMPLE_TILES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 11];

/** @param {"openDaily" | "openSettings"} name */
const opener = (name) => () => settled().then(async () => (await import("./inside.js"))[name]());

export function homeScreen() {
  const water = waterBoard();
  const slide = slideBoard();
  water.show({
    game: "water",
    capacity: 4,
    tubes: SAMPLE_TUBES.map((layers, index) => ({ layers, complete: index === 1 })),
  });
  slide.show({ game: "slide", size: [4, 3], tiles: SAMPLE_TILES, lanes: [] });
  const cards = [card("water", water.node), card("slide", slide.node)];
  const node = element(
    "main",
    { class: "home" },
    element("header", {}, element("h1", {}, text.title), element("p", { class: "muted" }, text.tagline)),
    element("div", { class: "games" }, ...cards.map((card) => card.node)),
    element(
      "footer",
      { class: "bar" },
      barButton("calendar", text.daily, { "data-open": "daily", onclick: opener("openDaily") }),
      barButton("photo", text.editor.title, {
        "data-open": "editor",
        onclick: () => act({ type: "edit", entry: null }),
      }),
      barButton("sliders", text.settings.title, { "data-open": "settings", onclick: opener("openSettings") }),
    ),
  );
  return { node, draw: (/** @type {View} */ view) => cards.forEach((card) => card.draw(view)) };
}

/**
 * @param {Kind} game
 * @param {HTMLElement} art
 */
function card(game, art) {
  const status = element("span", { class: "muted" });
  const name = element("span", {}, element("strong", {}, text.games[game]), status);
  const node = element(
    "button",
    { class: "game-card", "data-game": game, onclick: () => begin({ type: "open", game }) },
    art,
    element("span", { class: "caption" }, name, element("span", { class: "go" }, icon("play"))),
  );
  art.setAttribute("aria-hidden", "true");
  /** @param {View} view */
  const draw = (view) => {
    const { next, unfinished } = view.home[game];
    const resumes = JSON.stringify(unfinished[0]) === JSON.stringify(next);
    setText(status, resumes ? text.resume(modeName(next)) : modeName(next));
  };
  return { node, draw };
}
