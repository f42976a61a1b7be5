/** Everything beyond the home screen. It loads just after that is painted, so that the app opens sooner. */
import { liveRegion } from "./announce.js";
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
  listenForPuzzles();
}
