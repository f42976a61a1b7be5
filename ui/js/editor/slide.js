/** Swapping and typing tiles. A draft may have any numbers, so it is drawn by cell. */
/** @import { EditorView, Size } from "../rust.js" */
import { element, setChildren, setText, update } from "../dom.js";
import { segments } from "../sheets/controls.js";
import { text } from "../text.js";
import { changeEntry } from "./entry.js";

/** @param {(tiles: number[]) => void} change */
const changeTiles = (change) => changeEntry(({ draft }) => draft.game === "slide" && change(draft.tiles));

/** @param {Size} size */
export function slideEditor([columns, rows]) {
  const tray = element("span", { class: "tray", "--columns": columns, "--rows": rows });
  /** @type {number | null} */
  let held = null;
  let redraw = () => {};

  /** @param {number} cell */
  function swap(cell) {
    const other = held;
    held = other === null ? cell : null;
    if (other === null || other === cell) return redraw();
    return changeTiles((tiles) => ([tiles[cell], tiles[other]] = [tiles[other], tiles[cell]]));
  }

  /** @type {(cell: number, way: "swap" | "type") => HTMLElement} */
  function piece(cell, way) {
    const place = { class: "tile", "--x": cell % columns, "--y": Math.floor(cell / columns), "data-place": cell };
    if (way === "swap")
      return element("button", { ...place, onclick: () => swap(cell) }, element("span", { class: "face" }));
    const oninput = () => {
      const tile = Number((input.value = input.value.normalize("NFKC").replace(/\D/g, "")));
      return changeTiles((tiles) => (tiles[cell] = tile));
    };
    const select = () => input.select();
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      if (!["Enter", " ", ","].includes(event.key)) return;
      event.preventDefault();
      tray.children[cell + 1]?.querySelector("input")?.focus();
    };
    /** @type {HTMLInputElement} */
    const input = element("input", {
      class: "face",
      inputmode: "numeric",
      maxlength: 2,
      oninput,
      onkeydown,
      onfocus: select,
      onclick: select,
      onblur: () => redraw(),
    });
    return element("span", place, input);
  }

  /** @param {"swap" | "type"} way */
  function useWay(way) {
    held = null;
    setChildren(tray, ...Array.from({ length: columns * rows }, (_, cell) => piece(cell, way)));
    redraw();
  }

  /** @param {EditorView} editor */
  function draw(editor) {
    const { draft } = editor.entry;
    if (draft.game !== "slide") return;
    redraw = () => draw(editor);
    draft.tiles.forEach((tile, cell) => {
      const piece = /** @type {HTMLElement} */ (tray.children[cell]);
      const [face, shown] = [piece.children[0], tile ? String(tile) : ""];
      const label = text.tile(tile || text.editor.gap, Math.floor(cell / columns) + 1, (cell % columns) + 1);
      const isFaulty = editor.problem !== null && "tile" in editor.problem && editor.problem.tile === tile;
      update(piece, {
        "--tint": `var(--tint-${Math.max(0, Math.floor((tile - 1) / columns)) % 10})`,
        "data-number": tile,
        "data-faulty": isFaulty,
      });
      if (face instanceof HTMLInputElement) {
        update(face, { "aria-label": label });
        if (face !== document.activeElement) face.value = shown;
      } else {
        update(piece, { "aria-label": label, "aria-pressed": String(cell === held) });
        setText(face, shown);
      }
    });
  }
  useWay("swap");
  const tools = segments(
    { name: "way", label: text.editor.tiles, about: text.editor.waysAbout },
    text.editor.ways,
    "swap",
    useWay,
  );
  return { stage: element("span", { class: "stage" }, tray), tools, draw };
}
