/** What a win brings besides its stars. */
/** @import { GameView, Reward, Settings, Tag, Win } from "../../rust.js" */
import { configure } from "../../core/backend.js";
import { element, setChildren } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { softButton } from "../../widgets/buttons.js";
import { icon } from "../../widgets/icons.js";
import { copyDailyResult } from "../journey/daily.js";
import { rewardBadge } from "../journey/reward.js";
import { tagIcon, tagName } from "../journey/tags.js";

/** @type {(game: GameView, win: Win) => HTMLElement} */
export function prizes({ mode, rival }, { rewards, twist }) {
  // Against a rival, Send back has the result.
  const isDaily = mode.type === "daily" || mode.type === "missed_daily";
  return element(
    "div",
    { class: "prizes" },
    rewards.length > 0 && earned(rewards),
    twist.length > 0 && twistAhead(twist),
    isDaily &&
      !rival &&
      softButton("share-result", t("win.shareResult"), () => copyDailyResult(mode.game, mode.day), "copy"),
  );
}

/** The first is the new look. @param {Reward[]} rewards */
function earned(rewards) {
  const [first] = rewards;
  const use = "name" in first && useButton({ [first.type]: first.name });
  const [badge, ...others] = rewards.map(rewardBadge);
  return element("div", { class: "earned-reward" }, element("small", {}, t("win.earned")), badge, use, ...others);
}

/** @param {Partial<Settings>} choice */
function useButton(choice) {
  const button = softButton("use-reward", t("win.useReward"), async () => {
    await configure(choice);
    setChildren(button, icon("check"), t("win.rewardInUse"));
  });
  return button;
}

/** @param {Tag[]} tags */
function twistAhead(tags) {
  const names = tags.map(tagName).join(" · ");
  return element("p", { class: "twist-ahead" }, ...tags.map(tagIcon), t("win.twistAhead", { names }));
}
