/** @import { Constants, NamedGoal, Size } from "../../rust.js" */
/** @import { GameParts } from "../game.js" */
import { element } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { primaryButton } from "../../widgets/buttons.js";
import { heading, labelled, segments, stepper } from "../../widgets/controls.js";
import { resume } from "../../widgets/resume.js";
import { scramble, sizeName } from "./modes.js";
import { pictureChoice } from "./picture-choice.js";

const PRESET_SIDES = [3, 4, 5];

/** @type {(start: Size, constants: Constants, onChange: (size: Size) => unknown) => HTMLElement[]} */
export function sizeSteppers([width, height], constants, onChange) {
  const size = { width, height };
  /** @param {"width" | "height"} name */
  const sideRow = (name) =>
    stepper({ name, label: t(`slide.${name}`) }, size[name], constants.slide.side, (cells) => {
      size[name] = cells;
      return onChange([size.width, size.height]);
    });
  return [sideRow("width"), sideRow("height")];
}

/** None is pressed for a goal with no name. @type {(goal: NamedGoal | null, constants: Constants, onChange: (goal: NamedGoal) => unknown) => HTMLElement} */
export function goalChoice(goal, constants, onChange) {
  /** @type {Record<string, string>} */
  const names = labelled(constants.slide.goals, (name) => t(`slide.goals.${name}`));
  return segments({ name: "goal", label: t("slide.goal") }, names, goal ?? "", (name) =>
    onChange(/** @type {NamedGoal} */ (name)),
  );
}

/** @type {(side: number, start: (size: Size) => unknown) => HTMLElement} */
function presetButton(side, start) {
  /** @type {Size} */
  const size = [side, side];
  const onclick = () => start(size);
  return element("button", { class: "button soft row", "data-size": side, onclick }, sizeName(size));
}

/** @type {GameParts["choices"]} */
export function choices({ home, constants, settings }, daily) {
  let { size, goal } = home;
  /** @param {Size} chosen */
  const start = (chosen) => resume(scramble(chosen, goal));
  return [
    goalChoice(goal, constants, (chosen) => (goal = chosen)),
    pictureChoice(settings),
    element("div", { class: "buttons" }, ...PRESET_SIDES.map((side) => presetButton(side, start))),
    daily,
    heading(t("slide.otherSize")),
    ...sizeSteppers(size, constants, (chosen) => (size = chosen)),
    primaryButton("start", t("choose.start"), () => start(size)),
  ];
}
