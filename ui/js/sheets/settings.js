/** @import { Settings } from "../rust.js" */
import { configure, currentView } from "../backend.js";
import { fileChooser } from "../file-chooser.js";
import { hasHaptics } from "../haptics.js";
import { keepPhoto, pictureAddress } from "../slide/pictures.js";
import { text } from "../text.js";
import { heading, link, segments, toggle } from "./controls.js";
import { openSheet, reportIn, sheet } from "./sheet.js";
import { openTransfer } from "./transfer.js";

/** @typedef {{ [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings]} Switch */

export function openSettings() {
  const { settings, game } = currentView();
  const words = text.settings;

  /** @param {Switch} name */
  const flag = (name) => {
    const [label, about] = words.switches[name];
    return toggle({ name, label, about }, settings[name], (on) => configure({ [name]: on }));
  };
  /** Draws the sheet anew, and keeps the player's place in it. @param {string} name */
  const reopenAt = (name) => {
    openSettings();
    /** @type {HTMLElement | null} */ (sheet.querySelector(`[data-control="${name}"] [aria-pressed="true"]`))?.focus();
  };

  const file = fileChooser(async (photo) => {
    if (!(await reportIn(choosePhoto, keepPhoto(photo)))) return;
    await configure({ picture: "photo" });
    reopenAt("picture");
  }, "image/*");
  const choosePhoto = link({ name: "photo", label: words.choosePhoto }, "photo", () => file.click());

  const water = [heading(text.games.water), flag("symbols"), flag("early_warning"), flag("par_watch")];
  const slide = [
    heading(text.games.slide),
    segments(
      { name: "colouring", label: words.colouring, about: words.colouringAbout },
      words.colourings,
      settings.colouring,
      (colouring) => configure({ colouring }),
    ),
    segments({ name: "picture", label: words.picture }, words.pictures, settings.picture, async (picture) => {
      if (picture === "photo" && !(await pictureAddress(picture))) {
        reopenAt("picture");
        /** @type {HTMLElement | null} */ (sheet.querySelector("input[type=file]"))?.click();
      } else await configure({ picture });
    }),
    choosePhoto,
    file,
    flag("picture_numbers"),
    flag("hover"),
    flag("invert_keys"),
    flag("milliseconds"),
  ];
  openSheet(
    "settings",
    words.title,
    segments({ name: "theme", label: words.theme }, words.themes, settings.theme, (theme) => configure({ theme })),
    segments({ name: "language", label: words.language }, words.languages, settings.language, (language) =>
      configure({ language }).then(() => reopenAt("language")),
    ),
    flag("sound"),
    hasHaptics && flag("haptics"),
    flag("animation"),
    // The game on the board comes first.
    ...(game?.board.game === "slide" ? [...slide, ...water] : [...water, ...slide]),
    link({ name: "transfer", label: text.transfer.title, about: text.transfer.about }, "save", openTransfer),
  );
}
