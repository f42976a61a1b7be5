/** @import { Language, Mode, Notice, Refusal } from "./rust.js" */
import { en } from "./strings/en.js";
import { zh } from "./strings/zh.js";

/** The strings of the language in use. */
export let text = en;

/** Returns the language's tag. @param {Language} language */
export function useLanguage(language) {
  const isChinese = language === "system" ? /^zh\b/i.test(navigator.language) : language === "zh";
  text = isChinese ? zh : en;
  return isChinese ? "zh-Hans" : "en";
}

/**
 * @param {number} ms
 * @param {number} [decimals] digits after the seconds
 */
export function duration(ms, decimals = 0) {
  const seconds = Math.floor(ms / 1000);
  const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  const minutes = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  const fraction = String(Math.floor(ms) % 1000)
    .padStart(3, "0")
    .slice(0, decimals);
  return `${minutes}:${two(seconds)}${fraction && `.${fraction}`}`;
}

/** @param {Mode} mode */
export function modeName(mode) {
  switch (mode.type) {
    case "level":
      return text.level(mode.number);
    case "mystery":
      return text.mysteryLevel(mode.number);
    case "daily":
      return text.dailyOn(new Date(mode.day * 86_400_000));
    case "custom":
      return text.custom;
    case "own":
      return text.editor.title;
    case "scramble":
      return mode.size.join(" × ");
  }
}

/**
 * Words a code and its values from Rust. Anything else is shown as it came.
 * @param {Refusal | Notice | unknown} problem
 */
export function explain(problem) {
  const code = /** @type {{ code?: keyof typeof text.problems }} */ (problem)?.code;
  const words = /** @type {((values: unknown) => string) | undefined} */ (code && text.problems[code]);
  return words ? words(problem) : text.unexpected(String(problem));
}
