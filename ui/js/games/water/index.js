/** @import { WaterMode } from "../../rust.js" */
/** @import { Game } from "../game.js" */
import { t } from "../../core/i18n.js";

const NUMBERED = /** @type {const} */ ({ level: "common.level", twist: "water.twist", mystery: "water.mysteryLevel" });

/** @type {Game} */
export const water = {
  kind: "water",
  load: () => import("./parts.js"),

  async homeBoard({ board, paints, columns }, { settings }) {
    const [{ waterBoard }, { inPalette }] = await Promise.all([import("./board.js"), import("./colours.js")]);
    const { node, show } = waterBoard();
    if (board.game === "water")
      show(board, { symbols: settings.symbols, paints: inPalette(paints, settings), columns });
    return node;
  },

  variantOf(report) {
    if ("layers" in report) return { count: report.layers };
    if (report.code === "uneven_unknowns") return { count: report.lacking };
    if (report.code === "unknown_layers") return { count: report.unknowns };
    if (report.code === "covered") return { count: report.tubes.length, context: "tappable" };
    if (report.code === "covered_tube") return { context: "tappable" };
  },

  /** @type {(mode: WaterMode) => string} */
  modeName(mode) {
    if (mode.type === "custom") return mode.recipe.pour === "one" ? t("water.ballSort") : t("water.custom");
    if (mode.type === "free") return t(`water.free.names.${mode.choice.hardness}`);
    if (mode.type === "lesson") return t(`water.lessons.${mode.tactic}.name`);
    return t(NUMBERED[mode.type], { number: mode.number });
  },
};
