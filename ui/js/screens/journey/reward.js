/** @import { Reward } from "../../rust.js" */
import { element } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { loadWorld } from "../../core/world.js";
import { icon } from "../../widgets/icons.js";

/** Each puzzle's styles draw its own kinds. @param {Reward} reward */
export function rewardPicture(reward) {
  const attributes = { class: "reward-picture", "data-reward": reward.type, "aria-hidden": "true" };
  if (reward.type === "trophy") return element("span", attributes, icon("trophy"));
  if (reward.type === "world") loadWorld(reward.name);
  return element("span", { ...attributes, [`data-${reward.type}`]: reward.name }, element("i"));
}

/** @param {Reward} reward */
export function rewardName(reward) {
  switch (reward.type) {
    case "world":
      return t(`worlds.${reward.name}`);
    case "vessel":
      return t(`looks.vessels.${reward.name}`);
    case "shelf":
      return t(`looks.shelves.${reward.name}`);
    case "stopper":
      return t(`looks.stoppers.${reward.name}`);
    case "material":
      return t(`looks.materials.${reward.name}`);
    case "trophy":
      return t("looks.trophy");
  }
}

/** @param {Reward} reward */
export function rewardBadge(reward) {
  const words = element(
    "span",
    {},
    element("b", {}, rewardName(reward)),
    element("small", {}, t(`looks.kinds.${reward.type}`)),
  );
  return element("span", { class: "reward-badge" }, rewardPicture(reward), words);
}
