import { element, update } from "./dom.js";
import { icon } from "./icons.js";
import { text } from "./text.js";

/** A row of labelled numbers. @param {[label: string, value: string][]} pairs */
export function figures(pairs) {
  return element(
    "dl",
    { class: "figures" },
    ...pairs.map(([label, value]) => element("div", {}, element("dt", {}, label), element("dd", {}, value))),
  );
}

/** @param {number} earned */
export function stars(earned) {
  const icons = [0, 1, 2].map((index) => {
    const star = icon("star");
    star.classList.toggle("earned", index < earned);
    update(star, { "--index": index });
    return star;
  });
  return element(
    "span",
    { class: "stars", role: "img", "aria-label": text.stars(earned), "data-stars": earned },
    ...icons,
  );
}
