import { element, setChildren, setText, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { upTo } from "../../core/numbers.js";
import { iconButton } from "../../widgets/buttons.js";
import { footnote } from "../../widgets/controls.js";
import { resume } from "../../widgets/resume.js";
import { openSheet } from "../../widgets/sheet.js";

const PAGE_SIZE = 30;

/** The levels of the mystery mode, open at the one reached. @param {number} reached */
export function openMystery(reached) {
  const last = Math.floor((reached - 1) / PAGE_SIZE);
  let page = last;
  const range = element("span", { "aria-live": "polite" });
  const grid = element("div", { class: "level-map" });
  const first = iconButton("stepBack", t("water.map.first"), { value: "first", onclick: () => turn(0) });
  const earlier = iconButton("back", t("water.map.earlier"), { value: "earlier", onclick: () => turn(page - 1) });
  const later = iconButton("forward", t("water.map.later"), { value: "later", onclick: () => turn(page + 1) });
  const latest = iconButton("step", t("water.map.latest"), { value: "latest", onclick: () => turn(last) });

  /** @param {number} number */
  function level(number) {
    const attributes = {
      class: `button ${number === reached ? "primary" : "soft"}`,
      "data-level": number,
      disabled: number > reached,
      onclick: () => resume({ type: "mystery", number }),
    };
    return element("button", attributes, String(number));
  }

  /** @param {number} to */
  function turn(to) {
    page = to;
    setText(range, `${page * PAGE_SIZE + 1}–${(page + 1) * PAGE_SIZE}`);
    setChildren(grid, ...upTo(PAGE_SIZE).map((index) => level(page * PAGE_SIZE + index + 1)));
    for (const button of [first, earlier]) update(button, { disabled: page === 0 });
    for (const button of [later, latest]) update(button, { disabled: page === last });
  }
  turn(last);

  openSheet(
    "levels",
    t("water.mystery"),
    last > 0 && element("div", { class: "pager" }, first, earlier, range, later, latest),
    grid,
    footnote(t("water.mysteryAbout")),
  );
}
