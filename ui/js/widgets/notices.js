/** @import { Notice } from "../rust.js" */
import { act, isCancellation } from "../core/backend.js";
import { changeWatcher, element, setChildren } from "../core/dom.js";
import { explain } from "../core/explain.js";
import { language, t } from "../core/i18n.js";
import { iconButton } from "./buttons.js";

export const noticeBanner = element("aside", { class: "notice", role: "alert", hidden: true });
const noticesChanged = changeWatcher();
/** Rust's notices stay on the banner while problems come and go. @type {Notice[]} */
let standing = [];

/** @param {Notice[]} notices */
export function drawNotices(notices) {
  standing = notices;
  if (noticesChanged([notices, language])) show(notices);
}

/** @param {unknown} problem */
export function showProblem(problem) {
  if (!isCancellation(problem)) show([...standing, problem]);
}

/** What went wrong a moment ago no longer matters. */
export const clearProblem = () => show(standing);

function dismiss() {
  noticeBanner.hidden = true;
  return act({ type: "dismiss_notices" });
}

/** @param {unknown[]} problems */
function show(problems) {
  const lines = problems.map((problem) => element("p", {}, explain(problem)));
  setChildren(
    noticeBanner,
    element("div", { tabindex: 0 }, ...lines),
    iconButton("close", t("common.close"), { onclick: dismiss }),
  );
  noticeBanner.hidden = problems.length === 0;
}
