/** In place of the win card: one line under the board, and the way on. */
/** @import { GameView, View, Win } from "../../../rust.js" */
import { changeWatcher, element, setChildren, update } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { begin } from "../../../widgets/begin.js";
import { paceText, timeText } from "./numbers.js";

export function finish() {
  const line = element("p", { class: "speed-result", role: "status" });
  const next = element(
    "button",
    { class: "button go speed-next", "data-action": "next", "data-once": true, onclick: () => begin({ type: "next" }) },
    t("win.next"),
    element("kbd", {}, t("shortcuts.keys.Space")),
  );
  const prompt = element("p", { class: "speed-prompt" }, t("slide.speed.pointAtGap"));
  const winChanged = changeWatcher();

  /** @type {(game: GameView, view: View) => void} */
  function draw(game, { settings }) {
    // The coach has the same line.
    const isLineFree = !game.advice && !game.lesson && game.pointer === null && !game.can.previous;
    update(prompt, { hidden: !(settings.hover && game.moves === 0 && isLineFree) });
    if (!winChanged([game.id, game.win])) return;
    update(next, { hidden: !game.win });
    update(line, { "data-record": game.win?.new_best_time, "data-fault": game.win && faultOf(game) });
    setChildren(line, ...(game.win ? result(game, game.win) : []));
  }
  return { nodes: [prompt, line, next], draw };
}

/** Why a win sets no time. @param {GameView} game */
function faultOf({ helped, untimed }) {
  if (helped) return "helped";
  return untimed ? "restarted" : null;
}

/** @type {(game: GameView, win: Win) => HTMLElement[]} */
function result(game, { moves_per_second: pace, new_best_time: isRecord }) {
  const fault = faultOf(game);
  const [time, moves] = [timeText(game.ms), t("slide.speed.moves", { count: game.moves })];
  const [headline, ...details] = fault
    ? [t("slide.speed.unfinished"), `(${time})`, t(`slide.speed.faults.${fault}`), moves]
    : [time, moves, pace !== null && t("slide.speed.pace", { pace: paceText(pace) }), isRecord && t("win.newBestTime")];
  return [element("b", {}, headline), ...details.flatMap((detail) => (detail ? element("span", {}, detail) : []))];
}
