/**
 * Back, on Android or in a browser, closes a sheet, then goes home, then leaves. It walks the page's history and
 * leaves when there is none, so the history is kept one entry long for each step from home.
 */
/** @import { ScreenName, View } from "../../rust.js" */
import { act, shell } from "../../core/backend.js";
import { sheet } from "../../widgets/sheet.js";

/** Each entry holds its own count of steps from home. */
const entries = () => Number(history.state ?? 0);

/** @type {(view: View) => ScreenName} */
function screenOf({ game, editor, follow }) {
  if (game) return "board";
  if (editor) return "editor";
  return follow ? "follow" : "home";
}

export function listenToBack() {
  /** @type {ScreenName} */
  let screen = "home";
  /** Where Forward leads from home. @type {ScreenName} */
  let left = "home";
  /** Whether the page itself is walking back. */
  let retracing = false;
  const stepsFromHome = () => Number(screen !== "home") + Number(sheet.open);

  function matchHistory() {
    if (!shell.hasBack || retracing) return;
    const steps = stepsFromHome();
    for (let entry = entries() + 1; entry <= steps; entry++) history.pushState(entry, "");
    retracing = entries() > steps;
    if (retracing) history.go(steps - entries());
    else shell.showAddress?.((sheet.open && sheet.dataset.address) || "");
  }

  /** @param {PopStateEvent} event */
  function follow({ state }) {
    const wasPressed = !retracing;
    // An address that was typed over this one has an entry with no count. The shell opens it, and the entry goes.
    retracing = state === null;
    if (retracing) return history.back();
    if (wasPressed && entries() < stepsFromHome()) return sheet.open ? sheet.close() : act({ type: "home" });
    const isForward = wasPressed && stepsFromHome() === 0 && left !== "home";
    return isForward ? act({ type: "return_to", screen: left }) : matchHistory();
  }

  if (shell.hasBack) history.replaceState(entries(), "");
  new MutationObserver(matchHistory).observe(sheet, { attributeFilter: ["open", "data-address"] });
  addEventListener("popstate", follow);

  /** @param {View} view */
  function draw(view) {
    if (screen !== "home") left = screen;
    // The entry ahead is now a sheet's.
    else if (sheet.open) left = "home";
    screen = screenOf(view);
    matchHistory();
  }
  return { draw };
}
