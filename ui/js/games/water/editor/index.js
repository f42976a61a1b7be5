/** @import { DraftRemarks, GameEditor } from "../../game.js" */
/** @import { Invalid, View } from "../../../rust.js" */
import { changeEntry } from "../../../core/backend.js";
import { explain } from "../../../core/explain.js";
import { t } from "../../../core/i18n.js";
import { link, stepper } from "../../../widgets/controls.js";
import { closeAfter } from "../../../widgets/sheet.js";
import { colourName, paintsOf } from "../colours.js";
import { finishToggle, pourChoice } from "../custom.js";
import { contextOf } from "../rules.js";
import { editorBoard } from "./board.js";
import { counting } from "./counting.js";
import { openGuide } from "./guide.js";
import { pictureBoard } from "./picture-board.js";

/** @type {GameEditor} */
export const waterEditor = {
  // The board follows any change of size, and so keeps its brush.
  shapeOf: () => null,
  board: editorBoard,
  pictureBoard,
  byHand: counting,
  openGuide,

  optionRows(draft, view) {
    if (draft.game !== "water") return [];
    /** @param {number} capacity */
    const setCapacity = (capacity) => changeEntry({ type: "capacity", capacity });
    const capacityCaption = { name: "capacity", label: t("water.capacity"), about: t("water.editor.capacityAbout") };
    const flip = () => closeAfter(changeEntry({ type: "flip" }));
    return [
      pourChoice(draft.pour, (pour) => changeEntry({ type: "pour_rule", pour })),
      stepper(capacityCaption, draft.capacity, view.constants.water.draft_capacity, setCapacity),
      finishToggle(draft.finish, (finish) => changeEntry({ type: "finish", finish })),
      link({ name: "flip", label: t("water.editor.flipAll", { context: contextOf(view) }) }, "flip", flip),
    ];
  },

  remarks({ counts, problem, unknowns }, view) {
    /** @type {DraftRemarks} */
    const remarks = { warnings: ["probes_forgotten", "bottom_first", "top_first", "columns"], obstacles: ["covered"] };
    if (counts.length === 0) remarks.prompt = t("water.editor.prompt");
    if (problem) remarks.problem = explainProblem(problem, view);
    if (unknowns > 0) remarks.unknown = t("water.editor.unknowns", { count: unknowns, context: contextOf(view) });
    return remarks;
  },
};

/** With the pieces and the colours that the player sees. @type {(problem: Invalid, view: View) => string} */
function explainProblem(problem, view) {
  const named = "place" in problem ? { ...problem, colour: colourName(problem.place, paintsOf(view)) } : problem;
  return explain({ ...named, context: contextOf(view) });
}
