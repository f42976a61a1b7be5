/** Home's offer to go on with a solution that is half followed. */
/** @import { View } from "../../rust.js" */
import { act } from "../../core/backend.js";
import { element, setText, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { iconAction } from "../../widgets/buttons.js";
import { icon } from "../../widgets/icons.js";

export function followOffer() {
  /** @param {"resume" | "stop"} type */
  const turn = (type) => () => act({ type: "turn", turn: { type } });
  const progress = element("small");
  const resume = element(
    "button",
    { class: "button go", "data-open": "follow", onclick: turn("resume") },
    icon("list"),
    element("span", {}, element("span", {}, t("follow.resume")), progress),
  );
  const forget = iconAction("forget", "close", t("follow.forget"), turn("stop"), "button quiet");
  const node = element("div", { class: "offer" }, resume, forget);

  /** @param {View} view */
  function draw({ home: { following } }) {
    update(node, { hidden: !following });
    if (following) setText(progress, t("follow.progress", { done: following[0], count: following[1] }));
  }
  return { node, draw };
}
