/** Choosing what to play. @import { Home, Mode, Size } from "../rust.js" */
import { begin, currentView } from "../backend.js";
import { element } from "../dom.js";
import { modeName, text } from "../text.js";
import { heading, link, stepper } from "./controls.js";
import { openCustom } from "./custom.js";
import { closeAfter, openSheet } from "./sheet.js";

/** @param {Mode} mode */
export const resume = (mode) => closeAfter(begin({ type: "resume", mode }));

export function chooseGame() {
  const { game, home } = currentView();
  if (!game) return;
  const waiting = home[game.board.game].unfinished.filter((mode) => JSON.stringify(mode) !== JSON.stringify(game.mode));
  openSheet(
    "choose",
    text.chooseGame,
    ...(game.board.game === "water" ? waterChoices(home) : slideChoices(home)),
    waiting.length > 0 && heading(text.inProgress),
    ...waiting.map((mode) => link({ name: "resume", label: modeName(mode) }, "play", () => resume(mode))),
  );
}

/** @param {Home} home */
function waterChoices(home) {
  return [
    link({ name: "levels", label: text.levels, about: text.level(home.level) }, "grid", () =>
      resume({ type: "level", number: home.level }),
    ),
    link({ name: "custom", label: text.custom, about: text.customAbout }, "sliders", () => openCustom(home.recipe)),
  ];
}

/** @param {Home} home */
function slideChoices(home) {
  /** @type {Size} */
  const size = [...home.size];
  const preset = (/** @type {number} */ side) => {
    const onclick = () => resume({ type: "scramble", size: [side, side] });
    return element("button", { class: "button soft row", "data-size": side, onclick }, `${side} × ${side}`);
  };
  return [
    element("div", { class: "buttons" }, ...[3, 4, 5].map(preset)),
    heading(text.otherSize),
    stepper({ name: "width", label: text.width }, size[0], [2, 10], (width) => (size[0] = width)),
    stepper({ name: "height", label: text.height }, size[1], [2, 10], (height) => (size[1] = height)),
    element(
      "button",
      { class: "button primary", "data-action": "start", onclick: () => resume({ type: "scramble", size }) },
      text.start,
    ),
  ];
}
