/** The one line under the board in which the coach speaks. @import { GameView } from "./rust.js" */
import { act, begin } from "./backend.js";
import { element, setText, update } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { moveName } from "./move-name.js";
import { openShare } from "./sheets/share.js";
import { text } from "./text.js";

export function coachLine() {
  const words = element("p", { "aria-live": "polite" });
  const rewind = element(
    "button",
    { class: "button soft", "data-action": "rewind", onclick: () => act({ type: "rewind" }) },
    text.rewind,
  );
  const extra = element(
    "button",
    { class: "button soft", "data-action": "rescue", onclick: () => act({ type: "extra_tube" }) },
    icon("plus"),
    text.oneTube,
  );
  const previous = element(
    "button",
    { class: "button soft", "data-action": "previous", onclick: () => begin({ type: "previous" }) },
    text.previousGame,
  );
  const steps = iconButton("list", text.share.steps, {
    class: "button soft",
    "data-open": "steps",
    onclick: openShare,
  });
  const teach = element(
    "button",
    { class: "button soft", "data-action": "teach", onclick: () => act({ type: "teach" }) },
    text.teach,
  );
  const stop = iconButton("close", text.player.stop, {
    "data-action": "stop-lesson",
    onclick: () => act({ type: "stop_solving" }),
  });
  const node = element("div", { class: "coach" }, words, rewind, extra, previous, steps, teach, stop);

  /** @param {GameView} game */
  function draw(game) {
    const [message, tone] = speech(game);
    // While the coach looks, a good word stays rather than blink.
    if (game.outlook === "pending" && !message && words.dataset.tone === "good")
      return update(words, { "data-outlook": "pending" });
    setText(words, message);
    update(words, { "data-tone": tone, "data-advice": game.advice?.type, "data-outlook": game.outlook });
    const deadEnd = tone === "bad" && game.board.game === "water";
    update(rewind, { hidden: !deadEnd || !game.can.undo });
    update(teach, { hidden: game.board.game !== "slide" || game.advice?.type !== "move" || game.solving });
    update(previous, { hidden: !game.can.previous || Boolean(game.advice) });
    update(steps, { hidden: !game.solving || game.advice?.type !== "move" });
    update(stop, { hidden: game.advice?.type !== "lesson" });
    update(extra, { hidden: !deadEnd || !game.can.extra_tube });
  }
  return { node, draw };
}

/**
 * @param {GameView} game
 * @returns {[message: string, tone?: "advice" | "good" | "bad"]}
 */
function speech({ advice, outlook, pointer, selected, win, difficulty, moves }) {
  if (win) return [""];
  switch (advice?.type) {
    case "thinking":
      return [text.thinking];
    case "move":
      return [
        `${moveName(advice.next, advice.liquid)}${advice.liquid ? "\n" : " · "}${text.movesLeft(advice.left, advice.proven)}`,
        "advice",
      ];
    case "lesson":
      return [`${text.lesson(advice.tiles)} · ${moveName(advice.next)}${text.lessonTip(advice.tiles)}`, "advice"];
    case "lost":
      return [text.outlooks.lost, "bad"];
    case "gave_up":
      return [text.gaveUp, "advice"];
  }
  if (typeof pointer === "number") return [text.pointers.slide, "advice"];
  if (pointer) return [selected === null ? text.pointers.pickUp : text.pointers.pour, "advice"];
  if (!outlook && difficulty && moves === 0) return [text.difficulty(difficulty.rating / 10)];
  if (!outlook || outlook === "pending") return [""];
  return [text.outlooks[outlook], outlook === "lost" || outlook === "stuck" ? "bad" : "good"];
}

/** The move that the board should point at. @param {GameView} game */
export function pointedMove({ advice, pointer, selected }) {
  if (advice && "next" in advice) return advice.next;
  // The player has a plan of their own.
  return typeof pointer === "object" && selected !== null && selected !== pointer?.from ? null : pointer;
}
