/** Choosing among the worlds and stoppers that have been earned. */
/** @import { Offer, Reward, Settings, View } from "../../rust.js" */
import { configure, query } from "../../core/backend.js";
import { element, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { heading } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { openSheet } from "../../widgets/sheet.js";
import { rewardName, rewardPicture } from "./reward.js";

/** @typedef {"world" | "stopper"} Choice */

/** @param {View} view */
export async function openLooks({ settings }) {
  const { offers, price } = await query("wardrobe");
  /** @type {(choice: Choice) => HTMLButtonElement[]} */
  const cardsOf = (choice) =>
    offers.filter((offer) => offer.reward.type === choice).map((offer) => offerCard(offer, price));
  const follow = element(
    "button",
    { class: "look", value: "" },
    element("span", { class: "reward-picture", "aria-hidden": "true" }, icon("map")),
    element("b", {}, t("journey.follow")),
  );
  openSheet(
    "looks",
    t("journey.looks"),
    heading(t("journey.worlds")),
    chooser("world", settings, [follow, ...cardsOf("world")]),
    heading(t("journey.stoppers")),
    chooser("stopper", settings, cardsOf("stopper")),
  );
}

/** @param {Reward} reward */
function valueOf(reward) {
  if (reward.type === "world") return reward.world;
  return reward.type === "stopper" ? reward.stopper : "";
}

/** @type {(offer: Offer, price: number) => HTMLButtonElement} */
function offerCard({ reward, locked_until: chapter }, price) {
  const isLocked = chapter !== null;
  const picture = rewardPicture(reward);
  if (isLocked) picture.append(icon("lock"));
  return element(
    "button",
    { class: "look", value: valueOf(reward), disabled: isLocked },
    picture,
    rewardName(reward),
    isLocked && element("small", {}, t("journey.earnedBy", { count: price, chapter })),
  );
}

/** @type {(choice: Choice, settings: Settings, cards: HTMLButtonElement[]) => HTMLElement} */
function chooser(choice, settings, cards) {
  /** @param {Settings} shown */
  function mark(shown) {
    for (const card of cards) update(card, { "aria-pressed": String(card.value === (shown[choice] ?? "")) });
  }
  for (const card of cards) {
    const onclick = async () => mark((await configure({ [choice]: card.value || null })).settings);
    update(card, { onclick });
  }
  mark(settings);
  return element("div", { class: "looks", "data-control": choice }, ...cards);
}
