/** The kind and the shape of the editor's puzzle. @import { Draft, Size } from "../rust.js" */
import { currentView } from "../backend.js";
import { link, segments, stepper, toggle } from "../sheets/controls.js";
import { openTexts } from "../sheets/share.js";
import { closeAfter, openSheet } from "../sheets/sheet.js";
import { text } from "../text.js";
import { changeWater, replaceEntry } from "./entry.js";

/** @type {(tubes: number, capacity: number) => Draft} */
const emptyTubes = (tubes, capacity) => ({
  game: "water",
  capacity,
  tubes: Array.from({ length: tubes }, () => []),
  finish: "strict",
  paints: [],
  columns: null,
});

/** @type {(size: Size) => Draft} */
function tilesInOrder(size) {
  const cells = size[0] * size[1];
  return { game: "slide", size: [...size], tiles: Array.from({ length: cells }, (_, cell) => (cell + 1) % cells) };
}

export function openOptions() {
  const draft = currentView().editor?.entry.draft;
  if (!draft) return;
  /** @type {Size} */
  const size = draft.game === "slide" ? [...draft.size] : [4, 4];
  const resize = (/** @type {0 | 1} */ axis) => (/** @type {number} */ cells) => {
    size[axis] = cells;
    return replaceEntry({ draft: tilesInOrder(size) });
  };
  const clear = () => {
    const now = currentView().editor?.entry.draft;
    return closeAfter(
      replaceEntry({ draft: now?.game === "water" ? emptyTubes(now.tubes.length, now.capacity) : tilesInOrder(size) }),
    );
  };
  openSheet(
    "options",
    text.editor.options,
    segments(
      { name: "kind", label: text.editor.kind },
      text.games,
      draft.game,
      (game) =>
        game === draft.game ||
        replaceEntry({ draft: game === "water" ? emptyTubes(7, 4) : tilesInOrder(size) }).then(openOptions),
    ),
    ...(draft.game === "water"
      ? [
          stepper({ name: "capacity", label: text.capacity }, draft.capacity, [1, 16], (capacity) =>
            changeWater((draft) => (draft.capacity = capacity)),
          ),
          toggle({ name: "loose", label: text.loose, about: text.looseAbout }, draft.finish === "loose", (on) =>
            changeWater((draft) => (draft.finish = on ? "loose" : "strict")),
          ),
          link({ name: "flip", label: text.editor.flipAll }, "flip", () => closeAfter(flip())),
        ]
      : [
          stepper({ name: "width", label: text.width }, size[0], [2, 10], resize(0)),
          stepper({ name: "height", label: text.height }, size[1], [2, 10], resize(1)),
        ]),
    link({ name: "share", label: text.share.title }, "copy", () =>
      openTexts({ puzzle: currentView().editor?.text ?? "", solution: null, steps: [] }),
    ),
    link({ name: "clear", label: text.editor.clear }, "erase", clear),
  );
}

/** Turns every tube's layers over, as if the text had been read the other way. */
export const flip = () =>
  changeWater(({ tubes }, entry) => {
    tubes.forEach((layers) => layers.reverse());
    entry.doubtful = entry.doubtful.map(([tube, layer]) => [tube, Math.max(0, tubes[tube].length - 1 - layer)]);
    entry.notes = entry.notes.map((note) =>
      note.code === "bottom_first"
        ? { code: "top_first" }
        : note.code === "top_first"
          ? { code: "bottom_first" }
          : note,
    );
  });
