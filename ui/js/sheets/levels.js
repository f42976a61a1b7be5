import { begin, currentView, query } from "../backend.js";
import { element, setChildren, setText, update } from "../dom.js";
import { stars } from "../figures.js";
import { iconButton } from "../icons.js";
import { text } from "../text.js";
import { closeAfter, openSheet } from "./sheet.js";

const PAGE = 30;

/** The map of the campaign or of the mystery mode, open at the level reached. @param {"level" | "mystery"} type */
export async function openLevels(type) {
  const reached = currentView().home[type];
  const marks = new Map((type === "level" ? await query("level_marks") : []).map((mark) => [mark.number, mark]));
  const last = Math.floor((reached - 1) / PAGE);
  let page = last;
  const [range, grid] = [element("span", { "aria-live": "polite" }), element("div", { class: "level-map" })];
  const first = iconButton("stepBack", text.map.first, { value: "first", onclick: () => turn(0) });
  const earlier = iconButton("back", text.map.earlier, { value: "earlier", onclick: () => turn(page - 1) });
  const later = iconButton("forward", text.map.later, { value: "later", onclick: () => turn(page + 1) });
  const latest = iconButton("step", text.map.latest, { value: "latest", onclick: () => turn(last) });

  /** @param {number} number */
  function level(number) {
    const mark = marks.get(number);
    const attributes = {
      class: `button ${number === reached ? "primary" : "soft"}`,
      "data-level": number,
      "data-helped": mark?.helped,
      disabled: number > reached,
    };
    const onclick = () => closeAfter(begin({ type: "resume", mode: { type, number } }));
    return element(
      "button",
      { ...attributes, onclick },
      String(number),
      mark && stars(mark.stars),
      mark?.helped && element("span", { class: "unseen" }, text.helped),
    );
  }

  /** @param {number} to */
  function turn(to) {
    page = to;
    setText(range, `${page * PAGE + 1}–${(page + 1) * PAGE}`);
    setChildren(grid, ...Array.from({ length: PAGE }, (_, index) => level(page * PAGE + index + 1)));
    for (const button of [first, earlier]) update(button, { disabled: page === 0 });
    for (const button of [later, latest]) update(button, { disabled: page === last });
  }
  turn(last);

  openSheet(
    "levels",
    type === "level" ? text.levels : text.mystery,
    last > 0 && element("div", { class: "pager" }, first, earlier, range, later, latest),
    grid,
    element("p", { class: "footnote" }, type === "level" ? text.map.stars : text.mysteryAbout),
  );
}
