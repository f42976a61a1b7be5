/** The preset's switch, the zoom, and starting a session. */
/** @import { SpeedSession, SpeedView, View } from "../../../rust.js" */
import { act } from "../../../core/backend.js";
import { element, setText, update } from "../../../core/dom.js";
import { percentText, t } from "../../../core/i18n.js";
import { iconButton, softButton } from "../../../widgets/buttons.js";
import { rowLabel, toggle } from "../../../widgets/controls.js";

/** @type {(view: View, onChange: (view: View) => void) => HTMLElement} */
export function presetSwitch(view, onChange) {
  const caption = { name: "speed", label: t("slide.speed.preset"), about: t("slide.speed.presetAbout") };
  return toggle(caption, view.uses_speed, (on) => act({ type: "use_speed", on }).then(onChange));
}

/** Takes the board's size one step, if Rust offers one. @param {"smaller" | "larger"} way */
export const zoom = (way) =>
  act(({ speed }) => {
    const percent = speed?.[way];
    return percent ? { type: "zoom", percent } : null;
  });

export function zoomRow() {
  const output = element("output", { "aria-label": t("slide.speed.zoom") });
  /** @param {"smaller" | "larger"} way */
  const step = (way) => async () => draw((await zoom(way)).speed);
  const less = iconButton("minus", t("slide.speed.zoomOut"), { value: "less", onclick: step("smaller") });
  const more = iconButton("plus", t("slide.speed.zoomIn"), { value: "more", onclick: step("larger") });
  const stepper = element("div", { class: "stepper" }, less, output, more);
  const label = rowLabel({ label: t("slide.speed.zoom") });
  const node = element("div", { class: "row", "data-control": "zoom" }, label, stepper);

  /** @param {SpeedView | null} speed */
  function draw(speed) {
    if (!speed) return;
    setText(output, percentText(speed.zoom));
    update(less, { disabled: speed.smaller === null });
    update(more, { disabled: speed.larger === null });
  }
  return { node, draw };
}

/** A new session asks nothing, since it can be taken back. @type {(session: SpeedSession, after?: (view: View) => unknown) => HTMLElement | null} */
export function sessionButton({ next, previous }, after) {
  /** @param {number} number */
  const goTo = (number) => () => act({ type: "speed_session", number }).then(after);
  if (next !== null) return softButton("new-session", t("slide.speed.newSession"), goTo(next));
  if (previous !== null) return softButton("previous-session", t("slide.speed.previousSession"), goTo(previous));
  return null;
}
