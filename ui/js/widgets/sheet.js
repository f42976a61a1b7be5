/** The one dialog that everything beyond the board opens in. */
/** @import { Child } from "../core/dom.js" */
import { act, isCancellation } from "../core/backend.js";
import { element, setChildren } from "../core/dom.js";
import { explain } from "../core/explain.js";
import { t } from "../core/i18n.js";
import { iconAction } from "./buttons.js";

export const sheet = element("dialog", { class: "sheet", "aria-labelledby": "sheet-title" });

/** The clock runs only while the board can be seen. */
export const reportVisibility = () => act(() => ({ type: "show", visible: !document.hidden && !sheet.open }));

sheet.addEventListener("close", () => {
  if (!sheet.open) {
    sheet.replaceChildren();
    document.body.classList.remove("resting");
  }
  reportVisibility();
});
sheet.addEventListener("pointerdown", (down) => {
  // The backdrop belongs to the dialog itself; everything else is in its children.
  if (down.target === sheet)
    sheet.addEventListener("click", (click) => click.target === sheet && sheet.close(), { once: true });
});

/**
 * @param {string} name for tests and styles
 * @param {string} title
 * @param {Child[]} content
 */
export function openSheet(name, title, ...content) {
  const heading = element("h2", { id: "sheet-title", class: "lettering", tabindex: -1 }, title);
  const close = iconAction("close", "close", t("common.close"), () => sheet.close(), "button go");
  sheet.dataset.sheet = name;
  delete sheet.dataset.address;
  document.body.classList.toggle("resting", name === "pause");
  setChildren(sheet, element("header", {}, heading, close), element("div", { class: "sheet-body" }, ...content));
  if (!sheet.open) {
    sheet.showModal();
    reportVisibility();
  }
  heading.focus();
}

/**
 * Says after `place` why some work failed, if it does. Returns whether it succeeded.
 * @type {(place: Element | null, work: Promise<unknown>) => Promise<boolean>}
 */
export async function reportIn(place, work) {
  sheet.querySelector(".problem")?.remove();
  try {
    await work;
    return true;
  } catch (problem) {
    if (isCancellation(problem)) return false;
    const message = element("p", { class: "problem", role: "alert" }, explain(problem));
    place?.after(message);
    message.scrollIntoView({ block: "nearest" });
    return false;
  }
}

/** `reportIn`, after the sheet's last row. @param {Promise<unknown>} work */
export function reportAtEnd(work) {
  const lastRow = sheet.querySelector(".sheet-body > :not(.problem):last-child, .sheet-body > :has(+ .problem)");
  return reportIn(lastRow, work);
}

/**
 * Closes the sheet if an action succeeds, and says why in it if not. Until then its controls do
 * nothing, since they are about a game that is on its way out.
 * @param {Promise<unknown>} action
 */
export async function closeAfter(action) {
  const body = sheet.querySelector(".sheet-body");
  /** @param {Event} click */
  const ignore = (click) => click.stopPropagation();
  body?.addEventListener("click", ignore, { capture: true });
  const succeeded = await reportAtEnd(action);
  body?.removeEventListener("click", ignore, { capture: true });
  if (succeeded) sheet.close();
}
