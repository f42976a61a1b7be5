/** Leads the player through the pours that uncover a level's unknown layers in the other game. */
/** @import { Change, Guide, Move, Pour, UnsettledPour, View, WaterBoard } from "../../../rust.js" */
import { changeEntry, query } from "../../../core/backend.js";
import { element, setChildren, setText, update } from "../../../core/dom.js";
import { sentences, t } from "../../../core/i18n.js";
import { begin } from "../../../widgets/begin.js";
import { primaryButton, softButton } from "../../../widgets/buttons.js";
import { footnote } from "../../../widgets/controls.js";
import { closeAfter, openSheet } from "../../../widgets/sheet.js";
import { solveToFollow } from "../../../widgets/solve-to-follow.js";
import { colourWord, paintsOf } from "../colours.js";
import { describePour } from "../moves.js";
import { preview } from "../preview.js";
import { contextOf } from "../rules.js";
import { colourPicker } from "./colour-picker.js";
import { waysToOpen } from "./covered.js";

/** @type {Change} */
const FORGET_POURS = { type: "made", made: [], moved: null };

/** The covered tubes, each with its index. @param {WaterBoard} board */
const coveredOn = (board) => [...board.tubes.entries()].filter(([, tube]) => tube.special?.type === "covered");

/**
 * @param {boolean} solve what to do once every layer is known
 * @param {View} view
 */
export async function openGuide(solve, view) {
  const context = contextOf(view);
  const board = preview(view);
  const caption = element("p", { class: "caption-line", "aria-live": "polite" });
  const controls = element("div", { class: "guide-controls" });
  const coveredTubes = element("div", { class: "buttons covered-tubes" });
  const back = softButton("back", t("player.back"), () => goOnAfter({ type: "undo" }));
  const again = softButton("again", t("water.guide.again"), startAgain);
  update(again, { "data-once": true });

  /** The pours made are kept with the entry, so that the guide can be closed and picked up again. @type {typeof changeEntry} */
  async function record(change) {
    view = await changeEntry(change);
    drawButtons();
    return view;
  }

  const madeSoFar = () => view.editor?.entry.made ?? [];

  const goBackLine = () => t("water.guide.goBack", { count: view.editor?.to_undo ?? 0, context });

  /** @param {Change} change */
  async function goOnAfter(change) {
    controls.inert = true;
    await record(change).finally(() => (controls.inert = false));
    await advance();
  }

  /** The first board may be from the middle of a level, so it is shown for the player to go back to. */
  async function startAgain() {
    const line = goBackLine();
    await record(FORGET_POURS);
    const guide = await query("guide", { made: [] });
    showBoard(guide.boards[0]);
    offer(
      line,
      primaryButton("restarted", t("water.guide.done"), () => show([], guide, 0)),
    );
  }

  /** @type {(shown: WaterBoard, pour?: Pour, asked?: number) => void} */
  function showBoard(shown, pour, asked) {
    board.show({ game: "water", ...shown }, pour);
    markAsked(asked);
    setChildren(coveredTubes);
    drawButtons();
  }

  function drawButtons() {
    update(again, { disabled: madeSoFar().length === 0 });
    update(back, { disabled: !view.editor?.can.back });
  }

  /** @type {(line: string, button: HTMLElement) => void} */
  function offer(line, button) {
    setText(caption, line);
    setChildren(controls, button);
    button.focus();
  }

  /** @type {(earlier: Move[], guide: Guide, step: number) => void} */
  function show(earlier, guide, step) {
    const { boards, ask } = guide;
    const pours = guide.pours.map(([pour]) => pour);
    const made = [...earlier, ...pours.slice(0, step)];
    // Once all is known, only a solution to copy needs more pours.
    if (step < pours.length && (solve || !guide.all_known)) {
      showBoard(boards[step], pours[step]);
      return askForPour(earlier, guide, step);
    }
    showBoard(boards[step], undefined, ask?.[0]);
    offerToOpen(boards[step]);
    if (ask) askForColour(ask, guide.choices);
    else if (guide.all_known) offerStart(made);
    else sayStuck(boards[step]);
  }

  /** Never beside a pour, which the player might have made and not yet confirmed. @param {WaterBoard} shown */
  function offerToOpen(shown) {
    /** @param {number} tube */
    function askWhatOpens(tube) {
      showBoard(shown, undefined, tube);
      const [isOpen, ...keys] = waysToOpen(tube, view, goOnAfter);
      offer(t("water.covered.ask", { tube: tube + 1 }), isOpen);
      controls.append(softButton("not-open", t("water.covered.notYet"), advance), ...keys);
    }
    const buttons = coveredOn(shown).map(([tube]) =>
      softButton(`open-${tube + 1}`, t("water.covered.open", { tube: tube + 1 }), () => askWhatOpens(tube)),
    );
    setChildren(coveredTubes, ...buttons);
  }

  /** @param {WaterBoard} shown */
  function sayStuck(shown) {
    if (coveredOn(shown).some(([, tube]) => tube.layers.length > 0)) {
      setText(caption, t("water.covered.inTheWay"));
      setChildren(controls);
      return coveredTubes.querySelector("button")?.focus();
    }
    const addTube = () => goOnAfter({ type: "add_tube" });
    const advice = view.editor?.entry.picture ? t("water.misreading") : t("water.guide.checkBoard");
    offer(
      sentences([t("water.guide.stuck", { context }), advice]),
      primaryButton("add-spare", t("water.extraTube"), addTube),
    );
  }

  /** @param {number | undefined} asked */
  function markAsked(asked) {
    const tubes = /** @type {NodeListOf<HTMLElement>} */ (board.node.querySelectorAll(".tube"));
    tubes.forEach((tube, index) => update(tube, { "data-asked": index === asked }));
  }

  /** @type {(earlier: Move[], guide: Guide, step: number) => void} */
  function askForPour(earlier, guide, step) {
    const [pour, carried] = guide.pours[step];
    function onPoured() {
      const made = [...earlier, ...guide.pours.slice(0, step + 1).map(([each]) => each)];
      /** @type {Change} */
      const change = { type: "made", made, moved: carried[1] };
      if (step + 1 === guide.pours.length && !guide.ask) return goOnAfter(change);
      const recording = record(change);
      show(earlier, guide, step + 1);
      return recording;
    }
    const move = describePour(pour, carried, view);
    offer(t("water.guide.pour", { move }), primaryButton("poured", t("water.guide.done"), onPoured));
  }

  /** @type {(spot: [number, number], choices: number[]) => void} */
  function askForColour([tube, layer], choices) {
    const colours = colourPicker((colour) => goOnAfter({ type: "reveal", tube, layer, colour }));
    colours.draw(view);
    colours.offer(choices);
    setText(caption, t("water.guide.ask", { tube: tube + 1 }));
    setChildren(controls, colours.node, footnote(t("water.guide.carried", { context })));
    const first = /** @type {HTMLElement | null} */ (colours.node.querySelector("button:not([hidden])"));
    first?.focus({ preventScroll: true });
  }

  /** In some games a hidden layer of the poured colour goes with it, and in others it stays. @type {(shown: WaterBoard, unsettled: UnsettledPour) => void} */
  function askIfCarried(shown, { pour, colour, moved, was_unseen, stays }) {
    const pouredOut = softButton("carried", t("water.guide.pouredOut"), () =>
      goOnAfter({ type: "carried", moved, was_unseen }),
    );
    if (stays) {
      showBoard(shown, pour);
      const repeated = primaryButton("poured", t("water.guide.done"), () => goOnAfter({ type: "repeated", moved }));
      offer(t("water.guide.pourAgain", { move: describePour(pour, null, view) }), repeated);
      controls.append(pouredOut);
    } else {
      showBoard(shown, undefined, pour.from);
      offer(
        t("water.guide.askIfCarried", { colour: colourWord(colour, paintsOf(view)), tube: pour.from + 1 }),
        pouredOut,
      );
      controls.append(softButton("stayed", t("water.guide.stayed"), () => goOnAfter({ type: "stayed" })));
    }
  }

  /** @param {Move[]} made */
  function offerStart(made) {
    const label = solve ? t("actions.solve") : t("editor.play");
    const start = () => closeAfter(solve ? solveToFollow(made) : begin({ type: "own", made, solve }));
    offer(t("water.guide.known", { context }), primaryButton("finish", label, start));
  }

  async function advance() {
    const made = madeSoFar();
    controls.inert = true;
    const guide = await query("guide", { made }).finally(() => (controls.inert = false));
    if (guide.unsettled) return askIfCarried(guide.boards[0], guide.unsettled);
    if (!guide.restart) return show(made, guide, 0);
    showBoard(guide.boards[0]);
    const restarted = primaryButton("restarted", t("water.guide.done"), () => goOnAfter(FORGET_POURS));
    offer(sentences([t("water.guide.deadEnd"), goBackLine()]), restarted);
  }

  const buttons = element("div", { class: "buttons" }, back, again);
  openSheet("guide", t("water.guide.title", { context }), board.node, caption, controls, coveredTubes, buttons);
  await advance();
}
