/** @import { GameParts } from "../game.js" */
import { t } from "../../core/i18n.js";
import { toggle } from "../../widgets/controls.js";
import { choices } from "./choices.js";
import { waterEditor } from "./editor/index.js";
import { waterFollow } from "./follow/index.js";
import { openFreePlay } from "./free-play.js";
import { fixedKeys, keyResponse } from "./keys.js";
import { lessonsRow, principle } from "./lessons.js";
import { liveBoard } from "./live-board.js";
import { briefMove, coaching, moveName } from "./moves.js";
import { preview } from "./preview.js";
import { flawWords, reasonWords } from "./reasons.js";
import { isBusy, novelty, refusal, rulesOf, solvedBoard } from "./rules.js";
import { settingsRows, symbolsOffer } from "./settings.js";
import { tagIcons } from "./tags.js";

const TUBE_ICON = { path: "M3 3.5h10M4.5 3.5V17a3.5 3.5 0 0 0 7 0V3.5M4.5 12h7M18.5 9v6M15.5 12h6" };

/** @type {GameParts} */
export const parts = {
  liveBoard,
  preview,
  solvedBoard,
  rulesOf,
  firstSteps: () => t("water.pointers.pickUp"),
  refusal,
  novelty,
  misreading: () => t("water.misreading"),
  moveName,
  briefMove,
  reasonWords,
  flawWords,
  principle,
  freePlay: openFreePlay,
  menuRows: () => [lessonsRow()],
  msPerMove: { solve: 800, lab: 600 },
  coaching,
  keyResponse,
  fixedKeys,
  choices,
  tagIcons,
  settingsRows,
  symbolsOffer,
  isBusy,
  editor: waterEditor,
  follow: waterFollow,

  rescue: {
    name: "extra-tube",
    glyph: TUBE_ICON,
    label: () => t("water.oneTube"),
    fullLabel: () => t("water.extraTube"),
    action: { type: "add_spare" },
    change: { type: "add_tube" },
    isPossible: (game) => game.can.spare,
  },

  summaryRows: () => ({ level: t("water.summaryRows.level"), mystery: t("water.summaryRows.mystery") }),

  labRows(limits) {
    const caption = { name: "merge", label: t("water.merge") };
    return [toggle(caption, limits.merge, (on) => (limits.merge = on))];
  },
};
