/** Everything beyond the home screen. It loads just after that is painted, so that the app opens sooner. */
import { liveRegion } from "./announce.js";
import { listenToBack, matchHistory } from "./back.js";
import { listenForPuzzles } from "./editor/bring.js";
import { listenToKeys } from "./keys.js";
import { reportVisibility, sheet } from "./sheets/sheet.js";

export { editorScreen } from "./editor/screen.js";
export { playScreen } from "./play.js";
export { openDaily } from "./sheets/choose.js";
export { openSettings } from "./sheets/settings.js";

export function start() {
  document.body.append(sheet, liveRegion);
  document.addEventListener("visibilitychange", reportVisibility);
  listenToKeys();
  listenToBack();
  listenForPuzzles();
}

/** @param {import("./rust.js").View} view */
export function afterDraw(view) {
  matchHistory();
  // A reload has closed the sheet that paused the game, or a phone has woken the app.
  if (view.game?.paused && !sheet.open && !document.hidden) reportVisibility();
}
