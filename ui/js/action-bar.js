/** @import { GameView } from "./rust.js" */
/** @import { IconName } from "./icons.js" */
import { act, begin, currentView } from "./backend.js";
import { element, update } from "./dom.js";
import { icon } from "./icons.js";
import { chooseGame } from "./sheets/choose.js";
import { text } from "./text.js";

/** Another deal of a random game. A numbered or daily one has none, so the player chooses. */
export function newGame() {
  const type = currentView().game?.mode.type;
  return type === "scramble" || type === "custom" ? begin({ type: "next" }) : chooseGame();
}

/** @type {(name: string, glyph: IconName, label: string, onclick: () => unknown) => HTMLButtonElement} */
export const barButton = (name, glyph, label, onclick) =>
  element("button", { class: "button", "data-action": name, onclick }, icon(glyph), element("span", {}, label));

export function actionBar() {
  const names = /** @type {const} */ (["undo", "redo", "restart", "hint", "solve"]);
  const buttons = names.map((type) => barButton(type, type, text.actions[type], () => act({ type })));
  const node = element("div", { class: "bar" }, ...buttons, barButton("new", "plus", text.actions.new, newGame));

  /** @param {GameView} game */
  function draw({ can, solving }) {
    update(node, { hidden: solving });
    const enabled = [can.undo, can.redo, can.restart, can.help, can.help];
    buttons.forEach((button, index) => update(button, { disabled: !enabled[index] }));
  }
  return { node, draw };
}
