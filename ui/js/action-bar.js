/** @import { GameView } from "./rust.js" */
/** @import { IconName } from "./icons.js" */
import { act, begin, currentView } from "./backend.js";
import { element, update } from "./dom.js";
import { barButton } from "./icons.js";
import { chooseGame } from "./sheets/choose.js";
import { text } from "./text.js";

/** Another deal of a random game. A numbered or daily one has none, so the player chooses. */
export const newGame = () => (currentView().game?.can.deal ? begin({ type: "next" }) : chooseGame());

/** @type {(name: string, glyph: IconName, label: string, onclick: () => unknown) => HTMLButtonElement} */
export const actionButton = (name, glyph, label, onclick) => barButton(glyph, label, { "data-action": name, onclick });

export function actionBar() {
  const names = /** @type {const} */ (["undo", "redo", "restart", "hint", "solve"]);
  const buttons = names.map((type) => actionButton(type, type, text.actions[type], () => act({ type })));
  const node = element("div", { class: "bar" }, ...buttons, actionButton("new", "plus", text.actions.new, newGame));

  for (const button of buttons.slice(-2)) button.title = text.countsAsHelp;

  /** @param {GameView} game */
  function draw({ can, solving }) {
    update(node, { hidden: solving });
    const enabled = [can.undo, can.redo, can.restart, can.help, can.help];
    buttons.forEach((button, index) => update(button, { disabled: !enabled[index] }));
  }
  return { node, draw };
}
