/** One tube's size and special rule. */
/** @import { Change, Special, View } from "../../../rust.js" */
import { changeEntry } from "../../../core/backend.js";
import { element, setText, update } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { primaryButton } from "../../../widgets/buttons.js";
import { footnote, labelled, segments, stepper } from "../../../widgets/controls.js";
import { openSheet, sheet } from "../../../widgets/sheet.js";
import { draftTubes } from "../rules.js";
import { colourPicker } from "./colour-picker.js";

/** @type {(tube: number, view: View) => void} */
export function openTubeSheet(tube, view) {
  const draft = view.editor?.entry.draft;
  if (draft?.game !== "water") return;
  const { capacity, special } = draftTubes(draft)[tube];
  /** @type {Special["type"] | "plain"} */
  let rule = special?.type ?? "plain";
  let colour = special && "colour" in special ? special.colour : (view.editor?.counts[0]?.[0] ?? 0);
  const about = footnote("");
  const colours = colourPicker((chosen) => {
    colour = chosen;
    return setSpecial();
  });

  /** @returns {Special | null} */
  function chosenSpecial() {
    if (rule === "plain") return null;
    return rule === "locked" || rule === "only" ? { type: rule, colour } : { type: rule };
  }

  function draw() {
    setText(about, rule === "plain" ? "" : t(`water.furtherRules.${rule}`));
    update(colours.node, { hidden: rule !== "locked" && rule !== "only" });
    colours.draw(view, colour);
  }

  /** @param {Change} step */
  async function change(step) {
    view = await changeEntry(step);
    draw();
  }
  const setSpecial = () => change({ type: "special", tube, special: chosenSpecial() });
  /** @param {number} size */
  const setSize = (size) => change({ type: "tube_capacity", tube, capacity: size });

  const sizeCaption = { name: "tube-capacity", label: t("water.capacity") };
  const rules = labelled(["plain", "locked", "fixed", "only", "covered"], (name) => t(`water.editor.specials.${name}`));

  draw();
  openSheet(
    "tube",
    t("water.tube.name", { number: tube + 1 }),
    stepper(sizeCaption, capacity, view.constants.water.draft_capacity, setSize),
    segments({ name: "special", label: t("water.editor.special") }, rules, rule, (chosen) => {
      rule = chosen;
      return setSpecial();
    }),
    about,
    element("div", { class: "tube-colours" }, colours.node),
    primaryButton("done", t("editor.done"), () => sheet.close()),
  );
}
