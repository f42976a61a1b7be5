/** The controls of Solve. Rust holds the solution; this only decides when to ask for its next move. */
/** @import { Action, GameView, View } from "../../rust.js" */
import { act } from "../../core/backend.js";
import { changeWatcher, element, setChildren, setText, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { playbackSpeed } from "../../core/motion.js";
import { partsOf } from "../../games/index.js";
import { gameButton } from "../../widgets/buttons.js";
import { icon } from "../../widgets/icons.js";
import { sheet } from "../../widgets/sheet.js";

/** A puzzle from another game is followed there, a step at a time. @param {GameView} game */
const playsAtOnce = (game) => game.mode.type !== "own";

/** @type {(view: View) => Action} */
function nextSpeed({ settings, constants }) {
  const speed = (settings.solve_speed % constants.solve_speeds.length) + 1;
  return { type: "configure", settings: { ...settings, solve_speed: speed } };
}

export function solveBar() {
  /** Unset until the player chooses. @type {boolean | undefined} */
  let wantsPlaying;
  let playing = false;
  let timer = 0;
  let drawAgain = () => {};
  const playingChanged = changeWatcher();
  const scheduleChanged = changeWatcher();

  /** @param {boolean} on */
  function setPlaying(on) {
    wantsPlaying = on;
    drawAgain();
  }
  /** @param {"undo" | "step"} type */
  const byHand = (type) => () => {
    setPlaying(false);
    return act({ type });
  };
  const back = gameButton("back", "stepBack", t("player.back"), byHand("undo"));
  const toggle = gameButton("pause", "pause", t("player.pause"), () => setPlaying(!playing));
  const step = gameButton("step", "step", t("player.step"), byHand("step"));
  const speed = gameButton("speed", "speed", "", () => act(nextSpeed));
  const stop = gameButton("stop", "close", t("player.stop"), () => act({ type: "stop_help" }));
  const node = element("div", { class: "keys player" }, back, toggle, step, speed, stop);
  const close = () => clearTimeout(timer);

  /** @type {(game: GameView, view: View) => void} */
  function draw(game, view) {
    drawAgain = () => draw(game, view);
    if (!game.solving) wantsPlaying = undefined;
    playing = wantsPlaying ?? playsAtOnce(game);
    const ready = game.solving && game.advice?.type === "move";
    const multiplier = playbackSpeed(view);

    // The bar that held the focus has just given way to this one.
    const takesFocus = game.solving && node.hidden && node.parentElement?.querySelector(".keys :focus");
    update(node, { hidden: !game.solving });
    if (takesFocus) stop.focus();
    update(back, { disabled: !game.can.undo });
    for (const button of [toggle, step]) update(button, { disabled: !ready });
    update(speed, { "aria-label": t("player.speed", { multiplier }) });
    setText(speed.children[1], `${multiplier}×`);
    const offered = playing ? "pause" : "play";
    if (playingChanged(playing)) setChildren(toggle, icon(offered), element("span", {}, t(`player.${offered}`)));

    const due = ready && playing && !sheet.open && !document.hidden;
    if (!scheduleChanged([due, game.revision])) return;
    clearTimeout(timer);
    const wait = partsOf(game.board).msPerMove.solve / multiplier;
    if (due) timer = setTimeout(() => act({ type: "step" }), wait);
  }
  return { node, draw, close };
}
