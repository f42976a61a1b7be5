import { element } from "../core/dom.js";

/** Android gives a file the last of these types if it doesn't know its ending. */
export const TEXT_FILES = "text/*,application/json,application/octet-stream";

/**
 * A hidden chooser, for a button to click. Without `accept`, iOS would offer to film, which ends an app that has no
 * words for the microphone.
 * @type {(use: (file: File) => unknown, accept: string) => HTMLInputElement}
 */
export function fileChooser(use, accept) {
  const input = element("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    // Without this, choosing the same file again would fire no event.
    input.value = "";
    return file && use(file);
  });
  return input;
}
