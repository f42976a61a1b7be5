/** A journey's map. Only the chapters near the screen exist, so it is as quick at any level. */
/** @import { ChapterMap, Kind } from "../../rust.js" */
/** @import { Glyph } from "../../widgets/icons.js" */
import { query } from "../../core/backend.js";
import { element } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { clamp } from "../../core/numbers.js";
import { loadWorld } from "../../core/world.js";
import { gameName } from "../../games/index.js";
import { iconButton } from "../../widgets/buttons.js";
import { footnote } from "../../widgets/controls.js";
import { openSheet } from "../../widgets/sheet.js";
import { chapterSection } from "./chapter.js";

/** @type {(game: Kind, number: number | null) => Promise<ChapterMap | null>} */
async function fetchChapter(game, number) {
  const chapter = await query("chapter", { game, number });
  if (chapter) await loadWorld(chapter.world);
  return chapter;
}

/** Opens at the level reached. @param {Kind} kind */
export async function openMap(kind) {
  const current = await fetchChapter(kind, null);
  if (!current) return;
  const { chapters } = current;
  const home = chapterSection(current, kind);
  const land = element("div", { "--chapters": chapters }, home);
  const map = element("div", { class: "map" }, land);
  map.addEventListener("scroll", fillScreen);
  /** `null` while it is on its way. The player's own chapter stays. @type {Map<number, HTMLElement | null>} */
  const shown = new Map([[current.number, home]]);
  const chapterInView = () => Math.floor((map.scrollTop + map.clientHeight / 2) / home.offsetHeight) + 1;

  function fillScreen() {
    const middle = chapterInView();
    const near = [middle, middle - 1, middle + 1].filter((number) => number >= 1 && number <= chapters);
    for (const [number, section] of shown) {
      if (near.includes(number) || section === home) continue;
      section?.remove();
      shown.delete(number);
    }
    return Promise.all(near.filter((number) => !shown.has(number)).map(show));
  }

  /** @param {number} number */
  async function show(number) {
    shown.set(number, null);
    const chapter = await fetchChapter(kind, number);
    if (!chapter || shown.get(number) !== null) return;
    const section = chapterSection(chapter, kind);
    shown.set(number, section);
    // In the order of the map, for the Tab key.
    const next = [...land.children].find((other) => Number(other.getAttribute("data-chapter")) > number);
    land.insertBefore(section, next ?? null);
  }

  /** @param {number} number */
  const goTo = (number) => map.scrollTo(0, (clamp(number, 1, chapters) - 1) * home.offsetHeight);
  const here = home.querySelector("[aria-current]") ?? home;
  const goHome = () => here.scrollIntoView({ block: "center" });
  /** @type {(value: "first" | "earlier" | "later", glyph: Glyph, onclick: () => unknown) => HTMLElement} */
  const turnKey = (value, glyph, onclick) =>
    iconButton(glyph, t(`journey.pager.${value}`), { class: "button game", value, onclick });
  const pager = element(
    "div",
    { class: "pager" },
    turnKey("first", "stepBack", () => goTo(1)),
    turnKey("earlier", "back", () => goTo(chapterInView() - 1)),
    element("button", { class: "button go", value: "current", onclick: goHome }, t("journey.pager.current")),
    turnKey("later", "forward", () => goTo(chapterInView() + 1)),
  );
  const hasHollowStars = current.stops.some(({ stars }) => stars.helped > stars.unaided);
  const hasEarlier = current.number > 1;
  openSheet("map", gameName(kind), map, hasHollowStars && footnote(t("journey.mapAbout")), hasEarlier && pager);
  goHome();
  await fillScreen();
}
