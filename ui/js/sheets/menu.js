import { act, currentView, query } from "../backend.js";
import { element } from "../dom.js";
import { replaceEntry } from "../editor/entry.js";
import { openLab } from "../lab/lab.js";
import { text } from "../text.js";
import { link } from "./controls.js";
import { openRecords } from "./records.js";
import { openRules } from "./rules.js";
import { openSettings } from "./settings.js";
import { openShare } from "./share.js";
import { closeAfter, openSheet, sheet } from "./sheet.js";
import { openShortcuts } from "./shortcuts.js";

export function openMenu() {
  const { game } = currentView();
  if (!game) return;
  const { board, can, difficulty } = game;
  const ask = (/** @type {"extra_tube" | "teach"} */ type) => () => closeAfter(act({ type }));

  const about = game.win ? "" : text.countsAsHelp;
  /** @param {(draft: import("../rust.js").Draft) => unknown} use */
  const withPosition = (use) => () => query("take_position").then((draft) => draft && use(draft));
  const edit = withPosition((draft) => closeAfter(replaceEntry({ draft })));
  openSheet(
    "menu",
    text.menu,
    difficulty &&
      element(
        "p",
        { class: "muted" },
        `${text.difficulty(difficulty.rating / 10)}. ${text.stuckRate(difficulty.stuck)}`,
      ),
    board.game === "water" &&
      link(
        { name: "extra-tube", label: text.extraTube, about: text.countsAsHelp },
        "tube",
        ask("extra_tube"),
        can.extra_tube,
      ),
    board.game === "slide" &&
      link({ name: "teach", label: text.teach, about: text.teachAbout }, "teach", ask("teach"), can.help),
    board.game === "slide" &&
      link({ name: "records", label: text.records.title }, "chart", () => openRecords(board.size)),
    link({ name: "pause", label: text.player.pause }, "pause", openPause, !game.win),
    link({ name: "rules", label: text.rules.title }, "mystery", () => openRules(board)),
    link({ name: "share", label: text.share.title }, "copy", openShare, can.copy),
    link({ name: "lab", label: text.lab.open, about }, "lab", withPosition(openLab), can.copy),
    link({ name: "edit", label: text.editor.open, about }, "pencil", edit, can.copy),
    link({ name: "settings", label: text.settings.title }, "sliders", openSettings),
    link({ name: "shortcuts", label: text.shortcuts.title }, "keyboard", openShortcuts),
  );
}

/** Any sheet stops the clock. This one is there for nothing else. */
export function openPause() {
  const resume = element(
    "button",
    { class: "button primary", "data-action": "resume", onclick: () => sheet.close() },
    text.carryOn,
  );
  openSheet("pause", text.paused, resume);
  resume.focus();
}
