import { element } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { footnote } from "../../widgets/controls.js";
import { openSheet } from "../../widgets/sheet.js";

/** Has the browser offer to install the site, or else says how it is done. @param {ShellStorage} storage */
export async function install(storage) {
  if (await storage.install()) return;
  openSheet(
    "install",
    t("storage.install"),
    element("p", {}, t("storage.howToInstall")),
    footnote(t("storage.ownSave")),
  );
}
