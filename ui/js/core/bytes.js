/** How a file's bytes get to Rust without exhausting a phone's memory. */
import { shell } from "./backend.js";

/** A bridge that carries only JSON holds several copies of a message. A photo of 40 megapixels is about half of this. */
const MOST_BYTES_IN_JSON = 48_000_000;

/** Refuses a file of more than `limit` bytes before reading any of it. @type {(file: Blob, limit: number) => Promise<Uint8Array>} */
export async function readBytes(file, limit) {
  const most = shell.carriesOnlyJson ? Math.min(limit, MOST_BYTES_IN_JSON) : limit;
  if (file.size > most) throw { code: "file_too_large", megabytes: most / 1_000_000 };
  return new Uint8Array(await file.arrayBuffer().catch(refuseUnread));
}

/** A file may be moved or locked after it is chosen. @type {(error: DOMException) => never} */
function refuseUnread({ name }) {
  throw { code: "file_not_read", cause: { type: name === "NotFoundError" ? "missing" : "denied" } };
}
