/** @import { Direction } from "../../rust.js" */
/** @import { GameParts } from "../game.js" */
import { act } from "../../core/backend.js";
import { t } from "../../core/i18n.js";
import { indexOfLeast } from "../../core/numbers.js";

/** The digit keys, in the order of the tubes that they tap. Shift reaches as many more. */
const DIGITS = "1234567890";

export const fixedKeys = () => [
  ["1 – 9, 0", t("water.keys.digits")],
  [t("shortcuts.keys.Enter"), t("water.keys.enter")],
  [t("shortcuts.keys.Escape"), t("water.keys.escape")],
];

/** @type {GameParts["keyResponse"]} */
export function keyResponse(event, direction) {
  if (direction) return () => moveFocus(direction);
  if (event.code === "Escape") return () => act({ type: "put_down" });
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  if (!digit) return;
  const tube = DIGITS.indexOf(digit) + (event.shiftKey ? DIGITS.length : 0);
  return () => act({ type: "tap_tube", tube });
}

/** From tube to tube. @param {Direction} direction */
function moveFocus(direction) {
  const tubes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-tube]")]);
  const at = tubes.findIndex((tube) => tube === document.activeElement);
  const tube = at < 0 ? tubes[0] : (neighbour(tubes, at, direction) ?? tubes[at]);
  // Once the mouse has been used, :focus-visible no longer matches.
  tube.classList.add("keyed");
  tube.addEventListener("blur", () => tube.classList.remove("keyed"), { once: true });
  tube.focus();
}

/** Rows may differ in length, so up and down go by what is nearest. @type {(tubes: HTMLElement[], at: number, direction: Direction) => HTMLElement | undefined} */
function neighbour(tubes, at, direction) {
  if (direction === "left") return tubes[at - 1];
  if (direction === "right") return tubes[at + 1];
  const { offsetLeft, offsetTop } = tubes[at];
  const beyond = tubes.filter((tube) => (direction === "up" ? tube.offsetTop < offsetTop : tube.offsetTop > offsetTop));
  const distances = beyond.map((tube) => Math.hypot(tube.offsetLeft - offsetLeft, tube.offsetTop - offsetTop));
  return beyond[indexOfLeast(distances)];
}
