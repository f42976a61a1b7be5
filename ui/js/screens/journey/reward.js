/** @import { Reward, World } from "../../rust.js" */
import { element } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { loadWorld } from "../../core/world.js";
import { icon } from "../../widgets/icons.js";

/** @param {Reward} reward */
export function rewardPicture(reward) {
  const attributes = { class: "reward-picture", "aria-hidden": "true" };
  if (reward.type === "trophy") return element("span", attributes, icon("trophy"));
  if (reward.type === "stopper") return element("span", { ...attributes, "data-stopper": reward.stopper });
  loadWorld(reward.world);
  return element("span", { ...attributes, "data-world": reward.world });
}

/** @param {World} world */
export const worldName = (world) => element("b", {}, t(`worlds.${world}`));

/** @param {Reward} reward */
export function rewardName(reward) {
  if (reward.type === "world") return worldName(reward.world);
  return element("b", {}, reward.type === "trophy" ? t("journey.trophy") : t(`journey.stopperNames.${reward.stopper}`));
}

/** @param {Reward} reward */
export function rewardBadge(reward) {
  const words = element("span", {}, rewardName(reward), element("small", {}, t(`journey.rewardKinds.${reward.type}`)));
  return element("span", { class: "reward-badge", "data-reward": reward.type }, rewardPicture(reward), words);
}
