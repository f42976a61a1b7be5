/** @import { Shortcut, View } from "../../rust.js" */
import { configure } from "../../core/backend.js";
import { bindings, keyOf } from "../../core/bindings.js";
import { element, focusOn, setText, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { keyName } from "../../core/key-name.js";
import { allGames, gameName, partsOf } from "../../games/index.js";
import { softButton } from "../../widgets/buttons.js";
import { footnote, heading, rowLabel } from "../../widgets/controls.js";
import { openSheet, sheet } from "../../widgets/sheet.js";

/** These are how the keyboard gets about, so they can't be given away. */
const RESERVED = /^(Escape|Tab|Enter|Shift|Control|Alt|Meta|$)/;

/** @param {View} view */
export function openShortcuts(view) {
  const keys = bindings(view);
  const speed = view.speed && view.game && partsOf(view.game.board).speed;
  const speedKeys = speed?.fixedKeys() ?? [];
  const gameKeys = allGames.flatMap(({ kind }) => partsOf({ game: kind }).fixedKeys?.() ?? []);
  const fixedKeys = [...speedKeys, ...gameKeys, ["?", t("shortcuts.thisList")]];
  const reset = () => configure({ keys: {} }).then(openShortcuts);
  openSheet(
    "shortcuts",
    t("shortcuts.title"),
    footnote(t("shortcuts.howToChange")),
    ...keys.map(([shortcut, code]) => row(shortcut, code, keys)),
    softButton("reset-keys", t("shortcuts.reset"), reset),
    heading(t("shortcuts.fixedTitle")),
    ...fixedKeys.map(([key, label]) => element("div", { class: "row" }, rowLabel({ label }), element("b", {}, key))),
  );
}

/** @type {(shortcut: Shortcut, code: string, keys: [Shortcut, string][]) => HTMLElement} */
function row(shortcut, code, keys) {
  const label = t(`shortcuts.names.${shortcut}`);
  /** @param {boolean} listening */
  const listen = (listening) => {
    update(button, { "aria-pressed": String(listening) });
    setText(button, listening ? t("shortcuts.press") : keyName(code));
    if (listening) button.focus();
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = async (event) => {
    if (button.getAttribute("aria-pressed") !== "true" || event.code === "Tab") return;
    event.preventDefault();
    if (RESERVED.test(event.code)) return listen(false);
    const pressed = keyOf(event);
    const owner = puzzleUsing(event);
    // The number pad only repeats other keys, so a puzzle can spare it.
    if (owner && !pressed.startsWith("Numpad")) {
      listen(false);
      return say("data-kept", t("shortcuts.kept", { key: keyName(pressed), puzzle: owner }));
    }
    // A key that is taken is swapped, so that every shortcut keeps one.
    const changed = Object.fromEntries(keys);
    const [loser] = keys.find(([other, held]) => other !== shortcut && held === pressed) ?? [];
    if (loser) changed[loser] = code;
    changed[shortcut] = pressed;
    openShortcuts(await configure({ keys: changed }));
    focusOn(sheet, `[data-shortcut="${shortcut}"]`);
    const key = keyName(pressed);
    if (loser) {
      const swap = { key, loser: t(`shortcuts.names.${loser}`), newKey: keyName(code) };
      say("data-swapped", t("shortcuts.swapped", swap));
    } else if (owner) {
      say("data-taken", t("shortcuts.taken", { key, puzzle: owner }));
    }
  };
  const attributes = {
    class: "button soft key",
    "data-shortcut": shortcut,
    "aria-label": t("shortcuts.binding", { action: label, key: keyName(code) }),
  };
  const button = element("button", {
    ...attributes,
    onclick: () => listen(true),
    onblur: () => listen(false),
    onkeydown,
  });
  listen(false);
  return element("div", { class: "row" }, rowLabel({ label }), button);
}

/** The name of a puzzle in which a key has a job of its own. @param {KeyboardEvent} event */
function puzzleUsing(event) {
  const user = allGames.find(({ kind }) => partsOf({ game: kind }).keyResponse(event));
  return user && gameName(user.kind);
}

/** Says it under the row that has the focus. @type {(attribute: string, words: string) => void} */
function say(attribute, words) {
  const message = element("p", { class: "problem", role: "alert", [attribute]: true }, words);
  sheet.querySelector(".problem")?.remove();
  document.activeElement?.closest(".row")?.after(message);
  message.scrollIntoView({ block: "nearest" });
}
