/** What a win brings besides its stars. */
/** @import { GameView, Reward, Stopper, Tag, Win } from "../../rust.js" */
import { configure } from "../../core/backend.js";
import { element, setChildren } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { softButton } from "../../widgets/buttons.js";
import { icon } from "../../widgets/icons.js";
import { copyDailyResult } from "../journey/daily.js";
import { rewardBadge } from "../journey/reward.js";
import { tagIcon, tagName } from "../journey/tags.js";

/** @type {(game: GameView, win: Win) => HTMLElement} */
export function prizes({ mode, rival }, { reward, twist }) {
  // Against a rival, Send back has the result.
  const isDaily = mode.type === "daily" || mode.type === "missed_daily";
  return element(
    "div",
    { class: "prizes" },
    reward && earned(reward),
    twist.length > 0 && twistAhead(twist),
    isDaily &&
      !rival &&
      softButton("share-result", t("win.shareResult"), () => copyDailyResult(mode.game, mode.day), "copy"),
  );
}

/** @param {Reward} reward */
function earned(reward) {
  const use = reward.type === "stopper" && useButton(reward.stopper);
  return element("div", { class: "earned-reward" }, element("small", {}, t("win.earned")), rewardBadge(reward), use);
}

/** @param {Stopper} stopper */
function useButton(stopper) {
  const button = softButton("use-reward", t("win.useReward"), async () => {
    await configure({ stopper });
    setChildren(button, icon("check"), t("win.useReward"));
  });
  return button;
}

/** @param {Tag[]} tags */
function twistAhead(tags) {
  const names = tags.map(tagName).join(" · ");
  return element("p", { class: "twist-ahead" }, ...tags.map(tagIcon), t("win.twistAhead", { names }));
}
