/** @import { Direction, Settings, Shortcut } from "./rust.js" */
import { newGame } from "./action-bar.js";
import { act, begin, currentView } from "./backend.js";
import { openPause } from "./sheets/menu.js";
import { sheet } from "./sheets/sheet.js";
import { openShortcuts } from "./sheets/shortcuts.js";

/** @type {Record<Shortcut, string>} */
const DEFAULT_KEYS = {
  up: "ArrowUp",
  left: "ArrowLeft",
  down: "ArrowDown",
  right: "ArrowRight",
  undo: "KeyZ",
  redo: "KeyY",
  restart: "KeyR",
  hint: "KeyH",
  solve: "KeyS",
  new: "KeyN",
  pause: "KeyP",
};

/** Each shortcut and its `KeyboardEvent.code`. @param {Settings} settings */
export const bindings = (settings) =>
  /** @type {[Shortcut, string][]} */ (Object.entries({ ...DEFAULT_KEYS, ...settings.keys }));

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const response = event.altKey ? undefined : sheet.open ? resumption(event) : responseTo(event);
    if (!response) return;
    event.preventDefault();
    response();
  });
}

/** The key that pauses also resumes. @param {KeyboardEvent} event */
function resumption(event) {
  const isPause = bindings(currentView().settings).some(([name, code]) => name === "pause" && code === event.code);
  return isPause && sheet.dataset.sheet === "pause" ? () => sheet.close() : undefined;
}

/** @type {(event: KeyboardEvent) => (() => unknown) | undefined} */
function responseTo(event) {
  const { game, settings } = currentView();
  if (event.target instanceof HTMLInputElement) return;
  if (event.key === "?") return openShortcuts;
  if (!game) return;
  if (event.ctrlKey || event.metaKey) {
    const key = event.key.toLowerCase();
    return key === "z" || key === "y"
      ? () => act({ type: key === "z" && !event.shiftKey ? "undo" : "redo" })
      : undefined;
  }
  const [shortcut] = bindings(settings).find(([, code]) => code === event.code) ?? [];
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code);
  switch (shortcut) {
    case "up":
    case "left":
    case "down":
    case "right":
      return () => (game.board.game === "slide" ? act({ type: "arrow", direction: shortcut }) : moveFocus(shortcut));
    case "new":
      return () => event.repeat || (game.win ? begin({ type: "next" }) : newGame());
    case "pause":
      return openPause;
    case "solve":
      return () => act({ type: game.solving ? "stop_solving" : "solve" });
    case undefined:
      break;
    default:
      return () => act({ type: shortcut });
  }
  if (digit) return () => act({ type: "tap_tube", tube: ((Number(digit[1]) + 9) % 10) + (event.shiftKey ? 10 : 0) });
  if (event.code === "Escape") return () => act({ type: game.solving ? "stop_solving" : "put_down" });
}

/** From tube to tube. @param {Direction} direction */
function moveFocus(direction) {
  const tubes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-tube]")]);
  const columns = tubes.filter((tube) => tube.offsetTop === tubes[0].offsetTop).length;
  const at = tubes.findIndex((tube) => tube === document.activeElement);
  const next = at < 0 ? 0 : at + { left: -1, right: 1, up: -columns, down: columns }[direction];
  const tube = tubes[Math.min(next < 0 ? at : next, tubes.length - 1)];
  // Once the mouse has been used, :focus-visible no longer matches.
  tube.classList.add("keyed");
  tube.addEventListener("blur", () => tube.classList.remove("keyed"), { once: true });
  tube.focus();
}
