/** @import { View } from "../../rust.js" */
/** @import { Glyph } from "../../widgets/icons.js" */
import { configure } from "../../core/backend.js";
import { element, focusOn } from "../../core/dom.js";
import { hasHaptics } from "../../core/haptics.js";
import { percentText, t } from "../../core/i18n.js";
import { languageInUse } from "../../core/languages.js";
import { allGames, gameName, partsOf } from "../../games/index.js";
import { heading, labelled, link, segments, switchKey } from "../../widgets/controls.js";
import { openSheet, sheet } from "../../widgets/sheet.js";
import { openLooks } from "../journey/looks.js";
import { openAbout } from "./about.js";
import { openLanguages } from "./languages.js";
import { openTransfer } from "./transfer.js";

/** @param {View} view */
export function openSettings(view) {
  // Over a board, the other puzzles' settings would only be in the way.
  const concerned = allGames.filter(({ kind }) => !view.game || kind === view.game.board.game);
  const gameRows = concerned.flatMap((game) => [
    heading(gameName(game.kind)),
    ...partsOf({ game: game.kind }).settingsRows(view, reopenAt),
  ]);
  const chooseLanguage = () => openLanguages(view, (changed) => reopenAt("language", changed));
  openSheet(
    "settings",
    t("settings.title"),
    soundAndMotion(view),
    link({ name: "looks", label: t("looks.title"), about: t("looks.about") }, "palette", () => openLooks(view)),
    link({ name: "language", label: t("settings.language"), about: languageInUse().name }, "globe", chooseLanguage),
    heading(t("settings.groups.display")),
    ...displayRows(view),
    ...gameRows,
    heading(t("settings.groups.more")),
    link({ name: "transfer", label: t("transfer.title"), about: t("transfer.about") }, "save", openTransfer),
    link({ name: "about", label: t("about.title") }, "question", openAbout),
  );
}

/** @param {View} view */
function soundAndMotion({ settings }) {
  /** @type {(name: "sound" | "haptics" | "animation", glyph: Glyph) => HTMLElement} */
  const keyFor = (name, glyph) =>
    switchKey({ name, label: t(`settings.switches.${name}.label`) }, glyph, settings[name], (on) =>
      configure({ [name]: on }),
    );
  return element(
    "div",
    { class: "keys", role: "group", "aria-label": t("settings.groups.feel") },
    keyFor("sound", "sound"),
    hasHaptics && keyFor("haptics", "vibration"),
    keyFor("animation", "sparkle"),
  );
}

/** @param {View} view */
function displayRows({ settings, constants }) {
  const themes = labelled(["system", "light", "dark"], (theme) => t(`settings.themes.${theme}`));
  const contrasts = labelled(["system", "normal", "high"], (contrast) => t(`settings.contrasts.${contrast}`));
  // With a sign, since keys that are whole numbers would come before the first.
  const sizes = labelled(["system", ...constants.text_sizes.map((size) => `${size}%`)], (size) =>
    size === "system" ? t("settings.systemTextSize") : percentText(parseInt(size)),
  );
  const size = settings.text_size ? `${settings.text_size}%` : "system";
  return [
    segments({ name: "theme", label: t("settings.theme") }, themes, settings.theme, (theme) => configure({ theme })),
    segments({ name: "contrast", label: t("settings.contrast") }, contrasts, settings.contrast, (contrast) =>
      configure({ contrast }),
    ),
    segments({ name: "text-size", label: t("settings.textSize") }, sizes, size, changeTextSize),
  ];
}

/** @param {string} size */
async function changeTextSize(size) {
  await configure({ text_size: size === "system" ? null : parseInt(size) });
  // The rows above have grown or shrunk.
  sheet.querySelector('[data-control="text-size"]')?.scrollIntoView({ block: "nearest" });
}

/** Draws the sheet anew, and keeps the player's place in it. @type {(control: string, view: View) => void} */
function reopenAt(control, view) {
  openSettings(view);
  const row = `[data-control="${control}"]`;
  focusOn(sheet, `button${row}, ${row} [aria-pressed="true"]`);
}
