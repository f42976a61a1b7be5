/** @import { Kind, Mode } from "../rust.js" */
import { t } from "../core/i18n.js";
import { dateOf } from "../core/time.js";
import { games } from "./index.js";

/** @type {(mode: Mode, kind: Kind) => string} */
export function modeName(mode, kind) {
  if (mode.type === "daily" || mode.type === "missed_daily") return t("daily.on", { date: dateOf(mode.day) });
  if (mode.type === "own") return t("editor.title");
  if (mode.type === "challenge") return t("link.challenge");
  if (mode.type === "quick" || mode.type === "streak" || mode.type === "placement" || mode.type === "retry")
    return t(`rounds.names.${mode.type}`);
  return games[kind].modeName(/** @type {never} */ (mode));
}

/** @type {(one: Mode | undefined, other: Mode) => boolean} */
export const isSameMode = (one, other) => JSON.stringify(one) === JSON.stringify(other);
