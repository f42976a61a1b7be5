/** Everything beyond the home screen. It loads just after that is painted, so that the app opens sooner. */
/** @import { View } from "./rust.js" */
import { liveRegion } from "./core/announce.js";
import { shell } from "./core/backend.js";
import { limitContextMenu } from "./core/context-menu.js";
import { loadParts, partsOf } from "./games/index.js";
import { listenForPuzzles } from "./screens/editor/import.js";
import { editorScreen } from "./screens/editor/screen.js";
import { followScreen } from "./screens/follow/screen.js";
import { listenToBack } from "./screens/navigation/back.js";
import { listenToKeys } from "./screens/navigation/keys.js";
import { playScreen } from "./screens/play/screen.js";
import { storageBanner } from "./screens/storage/banner.js";
import { reportVisibility, sheet } from "./widgets/sheet.js";

/** @typedef {Awaited<ReturnType<typeof startDeferred>>} DeferredPage */

/** @param {View} firstView */
export async function startDeferred(firstView) {
  await loadParts();
  document.body.append(sheet, liveRegion);
  document.addEventListener("visibilitychange", reportVisibility);
  limitContextMenu();
  listenForPuzzles(firstView.constants);
  const listeners = [listenToKeys(firstView), listenToBack()];
  if (shell.storage) {
    const banner = storageBanner(shell.storage);
    document.body.append(banner.node);
    listeners.push(banner);
  }

  /** @param {View} view */
  function draw(view) {
    for (const listener of listeners) listener.draw(view);
    document.body.classList.toggle("hushed", isBusy(view));
    // A reload has closed the sheet that paused the game, or a phone has woken the app.
    if (view.game?.paused && !sheet.open && !document.hidden) reportVisibility();
  }
  return { playScreen, editorScreen, followScreen, draw };
}

/** Whether the scenery should step back. @param {View} view */
function isBusy({ game, follow, editor }) {
  const board = (game ?? follow)?.board;
  return board ? (partsOf(board).isBusy?.(board) ?? false) : editor !== null;
}
