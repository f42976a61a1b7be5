/** One chapter of the map: its banner, over its trail. */
/** @import { ChapterMap, Kind } from "../../rust.js" */
import { element } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../widgets/icons.js";
import { rewardBadge } from "./reward.js";
import { trail } from "./trail.js";

/** @type {(chapter: ChapterMap, kind: Kind) => HTMLElement} */
export const chapterSection = (chapter, kind) =>
  element(
    "section",
    { class: "chapter", "data-chapter": chapter.number, "data-world": chapter.world, "--index": chapter.number - 1 },
    banner(chapter),
    trail(chapter.stops, kind),
  );

/** @param {ChapterMap} chapter */
function banner({ number, world, stars, most_stars: most, rewards, stars_for_reward: needed, is_earned: isEarned }) {
  const count = element(
    "span",
    {
      class: "star-count",
      role: "img",
      "aria-label": t("journey.starsOf", { stars, count: most }),
      "data-stars": stars,
    },
    icon("star"),
    `${stars}/${most}`,
  );
  const toGo = isEarned ? t("journey.earned") : t("journey.starsToGo", { count: needed - stars });
  return element(
    "header",
    { "data-earned": isEarned },
    element("h3", {}, element("small", {}, t("journey.chapter", { number })), element("b", {}, t(`worlds.${world}`))),
    count,
    rewardBadge(rewards[0]),
    element("label", {}, toGo, element("progress", { max: needed, value: stars })),
  );
}
