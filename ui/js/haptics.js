import { currentView, nudgeIphone } from "./backend.js";

const IS_IPHONE = /iPhone/.test(navigator.userAgent);

export const hasHaptics = IS_IPHONE || "vibrate" in navigator;

/** @param {number[]} pattern milliseconds on and off */
export function buzz(...pattern) {
  if (!currentView().settings.haptics) return;
  // A missed tick is not worth a message.
  if (IS_IPHONE) nudgeIphone(pattern[0] > 12 ? "medium" : "light").catch(() => {});
  else navigator.vibrate?.(pattern);
}
