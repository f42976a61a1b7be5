/** The screen for a puzzle of the player's own. @import { EditorView, Note, View } from "../rust.js" */
import { actionButton } from "../action-bar.js";
import { act, begin, currentView } from "../backend.js";
import { changeWatcher, element, setChildren, setText, update } from "../dom.js";
import { fileChooser } from "../file-chooser.js";
import { icon, iconButton } from "../icons.js";
import { openLab } from "../lab/lab.js";
import { openSheet } from "../sheets/sheet.js";
import { explain, text } from "../text.js";
import { colourName } from "../water/colours.js";
import { bring, openTyping } from "./bring.js";
import { canUndo, changeEntry, picture, undoChange } from "./entry.js";
import { openGuide } from "./guide.js";
import { flip, openOptions } from "./options.js";
import { slideEditor } from "./slide.js";
import { waterEditor } from "./water.js";

/** Any more would be too thin to paint. */
const MOST_LAYERS_IN_VIEW = 120;

/** @param {boolean} solve */
function start(solve) {
  const { editor } = currentView();
  return editor?.unknowns || editor?.entry.made.length ? openGuide(solve) : begin({ type: "own", made: [], solve });
}

/** @type {(name: string, glyph: import("../icons.js").IconName, label: string, onclick: () => unknown) => HTMLElement} */
const softButton = (name, glyph, label, onclick) =>
  element("button", { class: "button soft", "data-action": name, onclick }, icon(glyph), label);

export function editorScreen() {
  const words = text.editor;
  const chooser = fileChooser(bring);
  const image = element("img", { alt: words.picture });
  const enlarge = () => openSheet("picture", words.picture, element("img", { src: picture, alt: words.picture }));
  const source = element("button", { class: "source", onclick: enlarge }, image);
  const [work, tools] = [element("div", { class: "work" }), element("div", { class: "tools" })];
  const status = element("p", { "aria-live": "polite" });
  const turn = softButton("flip", "flip", words.flip, flip);
  const confirm = softButton("confirm", "check", words.confirm, () => changeEntry((entry) => (entry.doubtful = [])));
  const undo = actionButton("undo", "undo", text.actions.undo, undoChange);
  const lab = actionButton("lab", "lab", text.lab.short, () => {
    const draft = currentView().editor?.entry.draft;
    return draft && openLab(draft);
  });
  const play = actionButton("play", "play", words.play, () => start(false));
  const solve = actionButton("solve", "solve", text.actions.solve, () => start(true));
  solve.classList.add("primary");
  const node = element(
    "main",
    { class: "editor" },
    element(
      "header",
      { class: "top" },
      iconButton("back", text.home, { "data-action": "home", onclick: () => act({ type: "home" }) }),
      element("h1", {}, words.title),
      iconButton("more", words.options, { "data-open": "options", "aria-haspopup": "dialog", onclick: openOptions }),
    ),
    element(
      "div",
      { class: "buttons ways-in" },
      softButton("choose", "photo", words.choose, () => chooser.click()),
      softButton("type", "paste", words.text, openTyping),
      chooser,
    ),
    work,
    element("div", { class: "coach" }, status, turn, confirm),
    tools,
    element("div", { class: "bar" }, undo, lab, play, solve),
  );
  const shapeChanged = changeWatcher();
  /** @type {ReturnType<typeof waterEditor> | undefined} */
  let part;

  /** @param {View} view */
  function draw({ editor, settings }) {
    if (!editor) return;
    const { draft, notes, doubtful } = editor.entry;
    if (shapeChanged(draft.game === "water" ? draft.capacity : draft.size) || !part) {
      part = draft.game === "water" ? waterEditor(draft.capacity) : slideEditor(draft.size);
      setChildren(work, source, part.stage);
      setChildren(tools, part.tools);
    }
    part.draw(editor, settings);
    work.classList.toggle(
      "scrolling",
      draft.game === "water" && draft.tubes.length * draft.capacity > MOST_LAYERS_IN_VIEW,
    );
    update(image, { src: picture });
    update(source, { hidden: !picture });
    const [message, tone] = verdict(editor);
    setText(status, message);
    update(status, { "data-tone": tone, "data-problem": editor.problem?.code });
    update(turn, { hidden: !notes.some(({ code }) => ["bottom_first", "top_first", "columns"].includes(code)) });
    update(confirm, { hidden: !doubtful.length || editor.problem !== null });
    update(undo, { disabled: !canUndo() });
    update(lab, { disabled: editor.problem !== null || editor.unknowns > 0 });
    for (const button of [play, solve]) update(button, { disabled: editor.problem !== null });
  }
  return { node, draw };
}

/** @type {(editor: EditorView) => [message: string, tone?: "advice" | "good" | "bad"]} */
function verdict({ entry: { draft, notes, doubtful }, problem, unknowns, counts }) {
  const words = text.editor;
  if (problem?.code === "already_solved" && !counts.length && !notes.length)
    return [words.prompts[draft.game], "advice"];
  const say = (/** @type {Note} */ note) => /** @type {(note: Note) => string} */ (text.notes[note.code])(note);
  const skipped = notes.filter(({ code }) => code === "skipped").map(say);
  if (problem) return [[explain(named(problem)), ...skipped].join(" "), "bad"];
  if (doubtful.length) return [words.doubtful(doubtful.length), "bad"];
  const said = notes.map(say);
  if (unknowns) said.push(words.unknowns(unknowns));
  return [said.join(" ") || words.ready, "good"];
}

/** @param {import("../rust.js").Invalid} problem */
const named = (problem) => ("place" in problem ? { ...problem, colour: colourName(problem.place) } : problem);
