import { element } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { primaryButton } from "../../widgets/buttons.js";

/** Another tab has taken the save, so nothing more can be done in this one until it takes it back. */
export function openElsewhere() {
  const dialog = element(
    "dialog",
    { class: "pending elsewhere", "data-storage": "elsewhere", "aria-label": t("storage.elsewhere") },
    element("p", {}, t("storage.elsewhere")),
    primaryButton("play-here", t("storage.playHere"), () => location.reload()),
  );
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => dialog.showModal());
  document.body.prepend(dialog);
  dialog.showModal();
}
