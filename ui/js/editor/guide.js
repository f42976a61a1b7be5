/** Leads the player through the pours that uncover a level's unknown layers in the other game. */
/** @import { Pour } from "../rust.js" */
import { begin, currentView, query } from "../backend.js";
import { element, setChildren, setText, update } from "../dom.js";
import { moveName } from "../move-name.js";
import { preview } from "../sheets/preview.js";
import { closeAfter, openSheet } from "../sheets/sheet.js";
import { text } from "../text.js";
import { changeEntry, changeWater, undoChange } from "./entry.js";
import { palette } from "./palette.js";

/** Kept with the entry, so that the guide can be closed and picked up again. @param {Pour[]} made */
const remember = (made) => changeEntry((entry) => (entry.made = made));

/** @param {boolean} solve what to do once every layer is known */
export async function openGuide(solve) {
  const words = text.guide;
  const board = preview("water");
  const caption = element("p", { class: "caption-line", "aria-live": "polite" });
  const controls = element("div", { class: "guide-controls" });
  const startAgain = () => remember([]).then(() => advance([]));
  const again = element("button", { class: "button soft", "data-action": "again", onclick: startAgain }, words.again);

  /** @type {(line: string, name: string, label: string, onclick: () => unknown) => void} */
  function offer(line, name, label, onclick) {
    const button = element("button", { class: "button primary", "data-action": name, onclick }, label);
    setText(caption, line);
    setChildren(controls, button);
    button.focus();
  }

  /** @type {(earlier: Pour[], guide: import("../rust.js").Guide, step: number) => void} */
  function show(earlier, guide, step) {
    const { boards, pours, ask, all_known: allKnown } = guide;
    const made = [...earlier, ...pours];
    update(again, { hidden: earlier.length + step === 0 });
    board.show(boards[step], pours[step]);
    board.node
      .querySelectorAll(".tube")
      .forEach((tube, index) =>
        update(/** @type {HTMLElement} */ (tube), { "data-asked": step === pours.length && index === ask?.[0] }),
      );
    if (step < pours.length) {
      offer(words.pour(moveName(pours[step])), "poured", words.done, () => {
        show(earlier, guide, step + 1);
        return remember(made.slice(0, earlier.length + step + 1));
      });
    } else if (ask) {
      const colours = palette((colour) => name(ask, colour, made));
      const { editor } = currentView();
      if (editor) colours.draw(editor);
      setText(caption, words.ask(ask[0] + 1));
      setChildren(controls, colours.node, element("p", { class: "footnote" }, words.carried));
      colours.node.querySelector("button")?.focus({ preventScroll: true });
    } else if (allKnown) {
      const label = solve ? text.actions.solve : text.editor.play;
      offer(words.known, "finish", label, () => closeAfter(begin({ type: "own", made, solve })));
    } else {
      setText(caption, words.stuck);
      setChildren(controls);
    }
  }

  /** @type {(spot: [number, number], colour: number, made: Pour[]) => Promise<void>} */
  async function name([tube, layer], colour, made) {
    controls.inert = true;
    await changeWater(({ tubes }) => (tubes[tube][layer] = colour));
    const fits = !currentView().editor?.problem;
    await (fits ? advance(made) : undoChange());
    if (!fits) setText(caption, `${words.impossible} ${words.ask(tube + 1)}`);
    controls.inert = false;
  }

  /** @param {Pour[]} made */
  async function advance(made) {
    const guide = await query("guide", { made });
    controls.inert = false;
    if (!guide.restart) return show(made, guide, 0);
    board.show(guide.boards[0]);
    update(again, { hidden: true });
    offer(words.restart, "restarted", words.done, startAgain);
  }

  openSheet("guide", words.title, board.node, caption, controls, again);
  await advance(currentView().editor?.entry.made ?? []);
}
