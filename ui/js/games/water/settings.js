/** @import { GameParts } from "../game.js" */
import { configure } from "../../core/backend.js";
import { element } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { upTo } from "../../core/numbers.js";
import { iconAction, softButton } from "../../widgets/buttons.js";
import { labelled, segments, settingToggle } from "../../widgets/controls.js";
import { colourFill, inPalette } from "./colours.js";

const SAMPLE_COLOURS = 6;

/** @type {GameParts["settingsRows"]} */
export function settingsRows({ settings }) {
  /** @param {"symbols" | "early_warning" | "par_watch"} name */
  const switchFor = (name) =>
    settingToggle(settings, name, t(`water.switches.${name}.label`), t(`water.switches.${name}.about`));
  const palettes = labelled(["standard", "colour_blind"], (palette) => t(`water.palettes.${palette}`));
  const speeds = labelled(["slow", "normal", "fast"], (speed) => t(`water.pourSpeeds.${speed}`));
  const paletteRow = segments({ name: "palette", label: t("water.palette") }, palettes, settings.palette, (palette) =>
    configure({ palette }),
  );
  for (const palette of /** @type {(keyof typeof palettes)[]} */ (Object.keys(palettes))) {
    const paints = inPalette([], { ...settings, palette });
    const dabs = upTo(SAMPLE_COLOURS).map((colour) => element("i", { "--colour": colourFill(colour, paints) }));
    paletteRow.querySelector(`[value="${palette}"]`)?.append(element("span", { class: "shades" }, ...dabs));
  }
  return [
    switchFor("symbols"),
    paletteRow,
    segments({ name: "pour-speed", label: t("water.pourSpeed") }, speeds, settings.pour_speed, (speed) =>
      configure({ pour_speed: speed }),
    ),
    switchFor("early_warning"),
    switchFor("par_watch"),
  ];
}

export function symbolsOffer() {
  const answer = (/** @type {boolean} */ symbols) => () => configure({ symbols, symbols_offered: true });
  return element(
    "div",
    { class: "together" },
    softButton("show-symbols", t("water.offerSymbols"), answer(true), "shapes"),
    iconAction("decline-symbols", "close", t("water.declineSymbols"), answer(false), "button soft"),
  );
}
