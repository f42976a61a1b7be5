/** Choosing among the looks: those that are free, and those that have been earned. */
/** @import { Offer, Reward, Settings, View } from "../../rust.js" */
import { configure, query } from "../../core/backend.js";
import { element, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { gameName } from "../../games/index.js";
import { footnote, heading } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { openSheet } from "../../widgets/sheet.js";
import { rewardName, rewardPicture } from "./reward.js";

/** @typedef {Exclude<Reward["type"], "trophy">} Group */

/** @type {Group[]} */
const GROUPS = ["world", "vessel", "shelf", "stopper", "material"];

/** @param {View} view */
export async function openLooks({ settings }) {
  const { offers, price } = await query("wardrobe");
  const sections = GROUPS.flatMap((group) => {
    const own = offers.filter(({ reward }) => reward.type === group);
    const cards = [...unchosenCards(group), ...own.map((offer) => offerCard(offer, price))];
    return [heading(t(`looks.groups.${group}`)), whereEarned(own), chooser(group, settings, cards)];
  });
  openSheet("looks", t("looks.title"), ...sections);
}

/** Nothing is said of what either game earns. @param {Offer[]} offers */
function whereEarned(offers) {
  const [game, ...others] = new Set(offers.flatMap(({ games }) => games));
  return others.length === 0 && footnote(t("looks.earnedIn", { game: gameName(game) }));
}

/** For leaving the choice to the journey, or to its world. A world has no stopper of its own. @param {Group} group */
function unchosenCards(group) {
  if (group === "stopper") return [];
  const isWorld = group === "world";
  const picture = element(
    "span",
    { class: "reward-picture", "data-reward": group, "aria-hidden": "true" },
    icon("map"),
  );
  const name = element("b", {}, isWorld ? t("looks.follow") : t("looks.worldsOwn"));
  return [element("button", { class: "look", value: "" }, picture, name)];
}

/** @type {(offer: Offer, price: number) => HTMLButtonElement} */
function offerCard({ reward, chapter, is_owned: isOwned }, price) {
  const picture = rewardPicture(reward);
  if (!isOwned) picture.append(icon("lock"));
  const terms = chapter === null ? t("looks.free") : !isOwned && t("looks.earnedBy", { count: price, chapter });
  return element(
    "button",
    { class: "look", value: "name" in reward && reward.name, disabled: !isOwned },
    picture,
    element("b", {}, rewardName(reward)),
    terms && element("small", {}, terms),
  );
}

/** @type {(group: Group, settings: Settings, cards: HTMLButtonElement[]) => HTMLElement} */
function chooser(group, settings, cards) {
  /** @param {Settings} shown */
  function mark(shown) {
    for (const card of cards) update(card, { "aria-pressed": String(card.value === (shown[group] ?? "")) });
  }
  for (const card of cards) {
    const onclick = async () => mark((await configure({ [group]: card.value || null })).settings);
    update(card, { onclick });
  }
  mark(settings);
  return element("div", { class: "looks", "data-control": group }, ...cards);
}
