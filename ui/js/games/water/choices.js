/** @import { GameParts } from "../game.js" */
import { t } from "../../core/i18n.js";
import { link } from "../../widgets/controls.js";
import { openFreePlay } from "./free-play.js";
import { lessonsRow } from "./lessons.js";

/** @type {GameParts["choices"]} */
export function choices(view, daily) {
  const free = { name: "free", label: t("home.freePlay"), about: t("water.free.about") };
  return [link(free, "shuffle", () => openFreePlay(view)), daily, lessonsRow()];
}
