/**
 * Back, on Android or in a browser, closes a sheet, then goes home, then leaves. It walks the page's history and
 * leaves when there is none, so the history is kept one entry long for each step from home.
 */
/** @import { View } from "../../rust.js" */
import { act, shell } from "../../core/backend.js";
import { sheet } from "../../widgets/sheet.js";

const entries = () => Number(history.state ?? 0);

export function listenToBack() {
  let isHome = true;
  /** Whether the page itself is walking back. */
  let retracing = false;
  const stepsFromHome = () => Number(!isHome) + Number(sheet.open);

  function matchHistory() {
    if (!shell.hasBack || retracing) return;
    const steps = stepsFromHome();
    for (let entry = entries() + 1; entry <= steps; entry++) history.pushState(entry, "");
    retracing = entries() > steps;
    if (retracing) history.go(steps - entries());
    else shell.showAddress?.((sheet.open && sheet.dataset.address) || "");
  }

  new MutationObserver(matchHistory).observe(sheet, { attributeFilter: ["open", "data-address"] });
  addEventListener("popstate", ({ state }) => {
    // An address that was typed over this one. It is opened as a link, and the steps count from here.
    if (state === null && location.hash) return;
    const wasPressed = !retracing && entries() < stepsFromHome();
    retracing = false;
    if (!wasPressed) return matchHistory();
    return sheet.open ? sheet.close() : act({ type: "home" });
  });

  /** @param {View} view */
  function draw(view) {
    isHome = !view.game && !view.editor && !view.follow;
    matchHistory();
  }
  return { draw };
}
