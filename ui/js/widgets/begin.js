/** Starting a game. A deal can take seconds, so a slow one shows its progress and can be cancelled. */
/** @import { Request } from "../rust.js" */
import { act, cancelBegin } from "../core/backend.js";
import { element } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { softButton } from "./buttons.js";

const SHOW_PROGRESS_AFTER_MS = 300;

/** Rejects like any action, and also when the player cancels. @param {Request} request */
export async function begin(request) {
  const label = request.type === "own" ? t("common.opening") : t("common.dealing");
  let timer = 0;
  /** @type {HTMLDialogElement | undefined} */
  let progress;
  try {
    await act(() => {
      // Counted from its turn in the queue: until then Rust has nothing to cancel.
      timer = setTimeout(() => {
        progress = showProgress(label);
      }, SHOW_PROGRESS_AFTER_MS);
      return { type: "begin", request };
    });
  } finally {
    clearTimeout(timer);
    progress?.close();
    progress?.remove();
  }
}

/** A dialog of its own, since nothing else can lie over an open sheet. @param {string} label */
function showProgress(label) {
  const dialog = element(
    "dialog",
    { class: "pending", "data-progress": true, "aria-label": label, oncancel: cancelBegin },
    element("p", { role: "status" }, label),
    element("progress", { "aria-label": label }),
    softButton("cancel-begin", t("common.cancel"), cancelBegin),
  );
  // Shortcuts don't reach the game underneath, and Escape is left to cancel.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.prepend(dialog);
  dialog.showModal();
  return dialog;
}
