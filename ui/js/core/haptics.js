import { shell } from "./backend.js";

const IS_ANDROID = /Android/.test(navigator.userAgent);
/** An iPhone takes no pattern, only a strength. */
const LONGEST_LIGHT_MS = 12;

/** Windows' webview has `navigator.vibrate` too, though it does nothing there. */
export const hasHaptics = Boolean(shell.nudge) || (IS_ANDROID && "vibrate" in navigator);

/** @param {number[]} pattern milliseconds on and off */
export function vibrate(pattern) {
  // A missed tick is not worth a message.
  if (shell.nudge) shell.nudge(pattern[0] > LONGEST_LIGHT_MS ? "medium" : "light").catch(() => {});
  else navigator.vibrate?.(pattern);
}
