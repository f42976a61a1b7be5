/** @import { Game } from "../game.js" */
import { t } from "../../core/i18n.js";

/** @type {Game} */
export const water = {
  kind: "water",
  load: () => import("./parts.js"),

  async homeBoard({ board, paints, columns }, { settings }) {
    const { waterBoard } = await import("./board.js");
    const { node, show } = waterBoard();
    if (board.game === "water") show(board, { symbols: settings.symbols, paints, columns });
    return node;
  },

  variantOf(report) {
    if ("layers" in report) return { count: report.layers };
    if (report.code === "uneven_unknowns") return { count: report.lacking };
    if (report.code === "unknown_layers") return { count: report.unknowns };
    if (report.code === "covered") return { count: report.tubes.length, context: "tappable" };
    if (report.code === "covered_tube") return { context: "tappable" };
  },

  modeName(mode) {
    if (mode.type === "level") return t("common.level", { number: mode.number });
    if (mode.type === "twist") return t("water.twist", { number: mode.number });
    if (mode.type === "mystery") return t("water.mysteryLevel", { number: mode.number });
    if (mode.type === "custom") return mode.recipe.pour === "one" ? t("water.ballSort") : t("water.custom");
  },
};
