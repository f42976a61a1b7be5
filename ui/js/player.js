/** The controls of Solve. Rust holds the solution; this only decides when to ask for its next move. */
/** @import { GameView, View } from "./rust.js" */
import { actionButton } from "./action-bar.js";
import { act, configure, currentView } from "./backend.js";
import { changeWatcher, element, setChildren, setText, update } from "./dom.js";
import { icon } from "./icons.js";
import { sheet } from "./sheets/sheet.js";
import { text } from "./text.js";

const SPEEDS = [0.5, 1, 2, 8];
const MS_PER_MOVE = { water: 800, slide: 260 };

/** @param {View} view */
export const playbackSpeed = (view) => (view.game?.solving ? SPEEDS[view.settings.solve_speed - 1] : 1);

export function playerBar() {
  // A puzzle from another game is followed there, a step at a time.
  const playsAtOnce = () => currentView().game?.mode.type !== "own";
  let playing = playsAtOnce();
  let timer = 0;
  const [toggled, scheduleChanged] = [changeWatcher(), changeWatcher()];

  /** @param {boolean} on */
  function setPlaying(on) {
    playing = on;
    const view = currentView();
    if (view.game) draw(view.game, view);
  }
  /** @param {"undo" | "step"} type */
  const byHand = (type) => () => {
    setPlaying(false);
    return act({ type });
  };
  const back = actionButton("back", "stepBack", text.player.back, byHand("undo"));
  const toggle = actionButton("pause", "pause", text.player.pause, () => setPlaying(!playing));
  const step = actionButton("step", "step", text.player.step, byHand("step"));
  const speed = actionButton("speed", "speed", "", () =>
    configure({ solve_speed: (currentView().settings.solve_speed % SPEEDS.length) + 1 }),
  );
  const stop = actionButton("stop", "close", text.player.stop, () => act({ type: "stop_solving" }));
  const node = element("div", { class: "bar" }, back, toggle, step, speed, stop);
  const close = () => clearTimeout(timer);

  /** @type {(game: GameView, view: View) => void} */
  function draw(game, view) {
    const ready = game.solving && game.advice?.type === "move";
    if (!game.solving) playing = playsAtOnce();
    // The bar that held the focus has just given way to this one.
    const takesFocus = game.solving && node.hidden && node.parentElement?.querySelector(".bar :focus");
    update(node, { hidden: !game.solving });
    if (takesFocus) stop.focus();
    update(back, { disabled: !game.can.undo });
    for (const button of [toggle, step]) update(button, { disabled: !ready });
    update(speed, { "aria-label": `${text.player.speed} ${playbackSpeed(view)}×` });
    setText(speed.children[1], `${playbackSpeed(view)}×`);
    const state = playing ? "pause" : "play";
    if (toggled(state)) setChildren(toggle, icon(state), element("span", {}, text.player[state]));
    const due = ready && playing && !sheet.open && !document.hidden;
    if (scheduleChanged([due, game.revision])) {
      close();
      if (due) timer = setTimeout(() => act({ type: "step" }), MS_PER_MOVE[game.board.game] / playbackSpeed(view));
    }
  }
  return { node, draw, close };
}
