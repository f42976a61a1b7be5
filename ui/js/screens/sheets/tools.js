/** What can be done with a position besides playing it. */
/** @import { View } from "../../rust.js" */
import { act, query } from "../../core/backend.js";
import { t } from "../../core/i18n.js";
import { link } from "../../widgets/controls.js";
import { closeAfter, openSheet } from "../../widgets/sheet.js";
import { openLab } from "../lab/lab.js";
import { openShare } from "./share.js";

/** @param {View} view */
export function openTools(view) {
  const about = view.game?.win ? "" : t("coach.countsAsHelp");

  async function examine() {
    const draft = await query("take_position");
    if (draft) await openLab(draft, view);
  }
  const edit = () => closeAfter(act({ type: "edit_position" }));
  openSheet(
    "tools",
    t("menu.tools"),
    link({ name: "lab", label: t("lab.open"), about }, "lab", examine),
    link({ name: "edit", label: t("editor.open"), about }, "pencil", edit),
    link({ name: "share", label: t("share.title") }, "copy", () => openShare(view)),
  );
}
