/** @import { View } from "../../rust.js" */
import { configure, settled } from "../../core/backend.js";
import { focusOn } from "../../core/dom.js";
import { hasHaptics } from "../../core/haptics.js";
import { language, t } from "../../core/i18n.js";
import { languageNames } from "../../core/languages.js";
import { allGames, gameName, partsOf } from "../../games/index.js";
import { heading, labelled, link, segments, settingToggle } from "../../widgets/controls.js";
import { openSheet, sheet } from "../../widgets/sheet.js";
import { openLooks } from "../journey/looks.js";
import { openAbout } from "./about.js";
import { openTransfer } from "./transfer.js";

/** @param {View} view */
export function openSettings(view) {
  const { settings } = view;
  /** @param {"sound" | "haptics" | "animation"} name */
  const switchFor = (name) => settingToggle(settings, name, t(`settings.switches.${name}.label`));
  const themes = labelled(["system", "light", "dark"], (theme) => t(`settings.themes.${theme}`));

  // Over a board, the other puzzles' settings would only be in the way.
  const concerned = allGames.filter(({ kind }) => !view.game || kind === view.game.board.game);
  const gameRows = concerned.flatMap((game) => [
    heading(gameName(game.kind)),
    ...partsOf({ game: game.kind }).settingsRows(view, reopenAt),
  ]);
  openSheet(
    "settings",
    t("settings.title"),
    link({ name: "looks", label: t("journey.looks"), about: t("journey.looksAbout") }, "palette", () =>
      openLooks(view),
    ),
    segments({ name: "theme", label: t("settings.theme") }, themes, settings.theme, (theme) => configure({ theme })),
    languageRow(settings.language),
    switchFor("sound"),
    hasHaptics && switchFor("haptics"),
    switchFor("animation"),
    ...gameRows,
    link({ name: "transfer", label: t("transfer.title"), about: t("transfer.about") }, "save", openTransfer),
    link({ name: "about", label: t("about.title") }, "question", openAbout),
  );
}

/** @param {string} setting */
function languageRow(setting) {
  /** @type {Record<string, string>} */
  const choices = { system: t("settings.systemLanguage"), ...languageNames };
  const chosen = setting === "system" ? setting : language;
  return segments({ name: "language", label: t("settings.language") }, choices, chosen, changeLanguage);
}

/** @param {string} choice */
async function changeLanguage(choice) {
  const view = await configure({ language: choice });
  // Its catalogue is still loading.
  await settled();
  reopenAt("language", view);
}

/** Draws the sheet anew, and keeps the player's place in it. @type {(control: string, view: View) => void} */
function reopenAt(control, view) {
  openSettings(view);
  const row = `[data-control="${control}"]`;
  focusOn(sheet, `${row}[role="switch"], ${row} [aria-pressed="true"]`);
}
