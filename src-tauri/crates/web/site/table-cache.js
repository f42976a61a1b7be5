/** The solvers' slow tables in IndexedDB. They are kept as blobs, which the worker never holds whole. */
import { openDatabase, resultOf, transact } from "./database.js";

const DATABASE = "tubes-and-tiles-tables";

/** @typedef {typeof import("./jobs.js")} Jobs */

/** Resolves to whether the cache held them whole. @type {(jobs: Jobs, name: string) => Promise<boolean>} */
export async function loadTables(jobs, name) {
  /** @type {Blob} */
  const cached = await transact(await openDatabase(DATABASE), (store) => resultOf(store.get(name)));
  if (!cached) return false;
  let position = 0;
  /** @param {Uint8Array} buffer */
  function read(buffer) {
    const part = new FileReaderSync().readAsArrayBuffer(cached.slice(position, position + buffer.length));
    buffer.set(new Uint8Array(part));
    position += part.byteLength;
    return part.byteLength;
  }
  return jobs.loadTables(name, { read });
}

/** @type {(jobs: Jobs, name: string) => Promise<true>} */
export async function buildTables(jobs, name) {
  /** @type {Blob[]} */
  const parts = [];
  jobs.buildTables(name, { write: (bytes) => void parts.push(new Blob([bytes])) });
  await transact(await openDatabase(DATABASE), (store) => void store.put(new Blob(parts), name));
  return true;
}
