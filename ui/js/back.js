/**
 * Android's Back closes a sheet, then goes home, then leaves. It walks the page's history and
 * leaves when there is none, so the history is kept one entry long for each step from home.
 */
import { act, currentView } from "./backend.js";
import { sheet } from "./sheets/sheet.js";

const HAS_BACK = /Android/.test(navigator.userAgent);
/** Whether the page itself is walking back. */
let retracing = false;

const entries = () => Number(history.state ?? 0);

function stepsFromHome() {
  const { game, editor } = currentView();
  return Number(Boolean(game ?? editor)) + Number(sheet.open);
}

export function matchHistory() {
  if (!HAS_BACK || retracing) return;
  const steps = stepsFromHome();
  for (let entry = entries() + 1; entry <= steps; entry++) history.pushState(entry, "");
  retracing = entries() > steps;
  if (retracing) history.go(steps - entries());
}

export function listenToBack() {
  new MutationObserver(matchHistory).observe(sheet, { attributeFilter: ["open"] });
  addEventListener("popstate", () => {
    const wasPressed = !retracing && entries() < stepsFromHome();
    retracing = false;
    if (!wasPressed) return matchHistory();
    return sheet.open ? sheet.close() : act({ type: "home" });
  });
}
