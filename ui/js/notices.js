/** @import { Notice } from "./rust.js" */
import { act, currentView } from "./backend.js";
import { changeWatcher, element, setChildren } from "./dom.js";
import { iconButton } from "./icons.js";
import { explain, text } from "./text.js";

export const noticeBanner = element("aside", { class: "notice", role: "alert", hidden: true });
const changed = changeWatcher();

/** @param {Notice[]} notices */
export function drawNotices(notices) {
  if (changed([notices, text.title])) show(notices);
}

/** @param {unknown} problem */
export const showProblem = (problem) => show([...(currentView()?.notices ?? []), problem]);

/** What went wrong a moment ago no longer matters. */
export const clearProblem = () => show(currentView().notices);

/** @param {unknown[]} problems */
function show(problems) {
  const dismiss = () => {
    noticeBanner.hidden = true;
    return act({ type: "dismiss_notices" });
  };
  const lines = problems.map((problem) => element("p", {}, explain(problem)));
  setChildren(noticeBanner, element("div", {}, ...lines), iconButton("close", text.close, { onclick: dismiss }));
  noticeBanner.hidden = problems.length === 0;
}
