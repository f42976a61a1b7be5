/** The screenshot that an entry was read from. Rust keeps it, and the entry holds only its id. */
/** @import { Screenshot } from "../../widgets/cutout.js" */
import { query } from "../../core/backend.js";
import { loadImage } from "../../core/dom.js";

/** Resolves to nothing if the picture is gone. @type {(id: string) => Promise<Screenshot | null>} */
export async function loadScreenshot(id) {
  // The bytes come as a buffer or as a list, by platform.
  const bytes = new Uint8Array(await query("picture", { id }));
  const address = URL.createObjectURL(new Blob([bytes]));
  const image = await loadImage(address);
  const aspect = image && image.naturalWidth / image.naturalHeight;
  if (aspect) return { address, aspect };
  URL.revokeObjectURL(address);
  return null;
}

/** @param {Screenshot | null} screenshot */
export function release(screenshot) {
  if (screenshot) URL.revokeObjectURL(screenshot.address);
}
