/** Sets on the page what the styles go by: the world, the settings, and the system's preferences. */
/** @import { View } from "../rust.js" */
import { update } from "./dom.js";
import { languageInUse } from "./languages.js";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const contrastingSystem = matchMedia("(prefers-contrast: more), (forced-colors: active)");

/** @param {View} view */
export function drawAppearance({ look, settings }) {
  const { theme, contrast, text_size: textSize, animation, vessel, shelf, stopper, material } = settings;
  const { tag, font, wordBreak = null } = languageInUse();
  const systemTheme = darkSystem.matches ? "dark" : "light";
  update(document.documentElement, {
    lang: tag,
    "data-theme": theme === "system" ? systemTheme : theme,
    "data-high-contrast": contrast === "system" ? contrastingSystem.matches : contrast === "high",
    "data-text-size": textSize,
    "data-still": !animation || reducedMotion.matches,
    "data-world": look.world,
    "--text-size": textSize,
    "--script-font": font ? `"${font}"` : null,
    // Nunito is thin below 600, but a system's font is bold from there on.
    "--text-weight": font ? 500 : null,
    "--word-break": wordBreak,
  });
  // Inside the world, so that they override what it sets.
  update(document.body, {
    "data-vessel": vessel,
    "data-shelf": shelf,
    "data-stopper": stopper,
    "data-material": material,
  });
}

/** @param {() => void} listener */
export function watchSystemPreferences(listener) {
  for (const preference of [darkSystem, reducedMotion, contrastingSystem])
    preference.addEventListener("change", listener);
}
