/** What sets a level apart. Each puzzle draws its own tags. */
/** @import { Tag } from "../../rust.js" */
import { t } from "../../core/i18n.js";
import { allGames, partsOf } from "../../games/index.js";
import { icon } from "../../widgets/icons.js";

/** @param {Tag} tag */
export const tagName = (tag) => t(`tags.${tag}`);

/** @param {Tag} tag */
export function tagIcon(tag) {
  const glyphs = allGames.map((game) => partsOf({ game: game.kind }).tagIcons[tag]);
  return icon(glyphs.find(Boolean) ?? "star");
}
