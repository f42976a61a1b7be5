/** The ways in for a puzzle from elsewhere: a file chosen or dropped, a paste, or typed text. */
import { channel, query } from "../backend.js";
import { element } from "../dom.js";
import { clearProblem, showProblem } from "../notices.js";
import { closeAfter, openSheet, sheet } from "../sheets/sheet.js";
import { text } from "../text.js";
import { replaceEntry } from "./entry.js";

/** Enough for Rust to see that a file is past its limit, without the wait of sending a whole film. */
const MOST_BYTES = { picture: 200_000_000, other: 20_000_000 };

/** @param {Blob | ArrayBuffer} file */
export async function bring(file) {
  const most = (/** @type {Blob} */ { type }) => (type.startsWith("image/") ? MOST_BYTES.picture : MOST_BYTES.other);
  const bytes = new Uint8Array(file instanceof Blob ? await file.slice(0, most(file)).arrayBuffer() : file);
  const entry = await query("import", bytes);
  const isPicture = entry.notes.some((note) => note.code === "from_picture");
  await replaceEntry(entry, isPicture ? URL.createObjectURL(new Blob([bytes])) : null);
  clearProblem();
}

/** @param {Blob | ArrayBuffer} file */
const bringOverSheet = (file) => (sheet.open ? closeAfter(bring(file)) : bring(file));

export function openTyping() {
  const field = element("textarea", {
    class: "field",
    rows: 8,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: text.editor.example,
    "aria-label": text.editor.text,
  });
  const onclick = () => closeAfter(bring(new Blob([field.value])));
  openSheet(
    "typing",
    text.editor.text,
    field,
    element("p", { class: "footnote" }, text.editor.forms),
    element("button", { class: "button primary", "data-action": "read", onclick }, text.editor.read),
  );
  field.focus();
}

/** WebKitGTK leaves a pasted picture out of the event. */
async function pictureOnClipboard() {
  for (const item of (await navigator.clipboard?.read?.().catch(() => [])) ?? []) {
    const type = item.types.find((type) => type.startsWith("image/"));
    if (type) return item.getType(type);
  }
}

export function listenForPuzzles() {
  /** @type {(event: Event, data: DataTransfer | null) => Promise<unknown>} */
  async function receive(event, data) {
    const [attached, words] = [data?.files[0], data?.getData("text/plain")];
    const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (isTyping && words && !attached) return;
    event.preventDefault();
    const file = attached ?? (words ? new Blob([words]) : event.type === "paste" && (await pictureOnClipboard()));
    return file && bringOverSheet(file);
  }
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  /** @param {ArrayBuffer | import("../rust.js").Refusal} dropped */
  const onDrop = (dropped) => ("code" in dropped ? showProblem(dropped) : bringOverSheet(dropped));
  query("watch_drops", { channel: channel(onDrop) });
}
