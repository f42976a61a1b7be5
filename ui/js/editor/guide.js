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

/** @param {boolean} solve what to do once every layer is known */
export async function openGuide(solve) {
  const words = text.guide;
  const board = preview("water");
  const caption = element("p", { class: "caption-line", "aria-live": "polite" });
  const controls = element("div", { class: "guide-controls" });
  let changes = 0;
  /** Kept with the entry, so that the guide can be closed and picked up again. @param {Pour[]} made */
  const remember = (made) => (changes++, changeEntry((entry) => (entry.made = made)));
  const resume = () => advance(currentView().editor?.entry.made ?? []);
  const goBack = () => (changes--, undoChange().then(resume));
  const back = element("button", { class: "button soft", "data-action": "back", onclick: goBack }, text.player.back);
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
    update(again, { disabled: earlier.length + step === 0 });
    update(back, { disabled: changes === 0 });
    board.show(boards[step], pours[step]);
    board.node
      .querySelectorAll(".tube")
      .forEach((tube, index) =>
        update(/** @type {HTMLElement} */ (tube), { "data-asked": step === pours.length && index === ask?.[0] }),
      );
    if (step < pours.length) {
      offer(words.pour(moveName(pours[step], guide.liquids[step])), "poured", words.done, () => {
        const kept = remember(made.slice(0, earlier.length + step + 1));
        show(earlier, guide, step + 1);
        return kept;
      });
    } else if (ask) {
      const colours = palette((colour) => name(ask, colour, made));
      const { editor } = currentView();
      if (editor) colours.draw(editor);
      colours.offer(guide.choices);
      setText(caption, words.ask(ask[0] + 1));
      setChildren(controls, colours.node, element("p", { class: "footnote" }, words.carried));
      /** @type {HTMLElement | null} */ (colours.node.querySelector("button:not([hidden])"))?.focus({
        preventScroll: true,
      });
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
    changes++;
    await advance(made);
  }

  /** @param {Pour[]} made */
  async function advance(made) {
    const guide = await query("guide", { made });
    controls.inert = false;
    if (!guide.restart) return show(made, guide, 0);
    board.show(guide.boards[0]);

    offer(words.restart, "restarted", words.done, startAgain);
  }

  openSheet("guide", words.title, board.node, caption, controls, element("div", { class: "buttons" }, back, again));
  await resume();
}
