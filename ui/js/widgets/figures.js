/** @import { Par } from "../rust.js" */
import { element, update, vector } from "../core/dom.js";
import { listed, t } from "../core/i18n.js";
import { upTo } from "../core/numbers.js";
import { icon } from "./icons.js";

const MOST_STARS = 3;
/** The side of each of a star's points that the light falls on. */
const FACETS =
  "M12 12.4V2.5L9.1 8.6zM12 12.4l9.5-2.9-6.6-.9zM12 12.4L2.5 9.5l4.8 4.6zM12 12.4l5.9 8.3-1.2-6.6zM12 12.4l-5.9 8.3 5.9-3.2z";

/** @typedef {[label: string, value: string]} Figure */

/** @type {(par: Par) => Figure} */
export const parFigure = (par) => [par.proven ? t("common.par") : t("common.bestKnown"), String(par.moves)];

/** A row of labelled numbers. @param {Figure[]} pairs */
export function figures(pairs) {
  return element(
    "dl",
    { class: "figures" },
    ...pairs.map(([label, value]) => element("div", {}, element("dt", {}, label), element("dd", {}, value))),
  );
}

/** @param {"solid" | "hollow" | "missed"} look */
export function star(look) {
  const node = icon("star");
  node.classList.toggle("earned", look !== "missed");
  node.classList.toggle("hollow", look === "hollow");
  if (look === "solid") node.append(vector("path", { class: "facets", d: FACETS }));
  return node;
}

/** Stars won unaided are solid, and any more that were won with help are hollow. @type {(unaided: number, helped?: number) => HTMLElement} */
export function stars(unaided, helped = 0) {
  const icons = upTo(MOST_STARS).map((index) => {
    const unlessSolid = index < helped ? "hollow" : "missed";
    const node = star(index < unaided ? "solid" : unlessSolid);
    update(node, { "--index": index });
    return node;
  });
  const labels = [
    unaided > 0 && t("common.stars", { count: unaided }),
    helped > unaided && t("common.helpedStars", { count: helped }),
  ];
  const attributes = {
    class: "stars",
    role: "img",
    "aria-label": listed(labels) || t("common.stars", { count: 0 }),
    "data-stars": unaided || helped,
  };
  return element("span", attributes, ...icons);
}
