/**
 * The save's files. The engine reads and writes them in memory, and IndexedDB follows a moment behind, in
 * transactions that each take it from one whole state to another.
 *
 * The tab that opened them last owns them. A write by any other is refused inside its transaction, so
 * even a tab that was frozen can't overwrite what it never saw.
 */
import { openDatabase, resultOf, transact } from "./database.js";

const DATABASE = "tubes-and-tiles";
/** The key of the owner's token. No file has this name. */
const OWNER = ".owner";
const RETRY_AFTER_MS = 2000;
const PATIENCE_MS = 5000;

/** @typedef {{ bytes: Uint8Array, writtenAt: number }} StoredFile */
/** @typedef {Awaited<ReturnType<typeof openFiles>>} Files */

/** @param {(news: StorageNews) => void} report */
export async function openFiles(report) {
  const token = crypto.getRandomValues(new Uint32Array(4)).join();
  const tabs = new BroadcastChannel(DATABASE);
  /** @type {Map<string, StoredFile>} */
  const files = new Map();
  /** The names that IndexedDB is behind on, and whether each may be done without. @type {Map<string, boolean>} */
  let changed = new Map();
  /** @type {IDBDatabase | undefined} */
  let database;
  let isOwner = false;
  let isStoring = false;

  /** @param {IDBObjectStore} store */
  async function takeOver(store) {
    store.delete(OWNER);
    const [names, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    names.forEach((name, index) => files.set(String(name), values[index]));
    store.put(token, OWNER);
  }

  /** Stores these files as they are now, unless another tab has taken over. @param {string[]} names */
  async function write(names) {
    const versions = names.map((name) => ({ name, file: files.get(name) }));
    database ??= await openDatabase(DATABASE);
    await transact(database, async (store) => {
      const owner = await resultOf(store.get(OWNER));
      // The browser has cleared the site's storage, so all of it has to be written again.
      if (owner === undefined) return restore(store);
      isOwner = owner === token;
      if (!isOwner) return report("elsewhere");
      for (const { name, file } of versions) {
        if (file) store.put(file, name);
        else store.delete(name);
      }
    });
  }

  /** @param {IDBObjectStore} store */
  function restore(store) {
    for (const [name, file] of files) store.put(file, name);
    store.put(token, OWNER);
  }

  async function writeChanges() {
    const batch = [...changed];
    changed = new Map();
    /** @param {boolean} wanted */
    const names = (wanted) => batch.filter(([, isExpendable]) => isExpendable === wanted).map(([name]) => name);
    try {
      await write(names(false));
    } catch (error) {
      changed = new Map([...batch, ...changed]);
      throw error;
    }
    // One that does not fit stays in memory, and does not keep the save from being written.
    if (names(true).length > 0) await write(names(true)).catch(() => {});
  }

  /** Returns whether it succeeded. @param {boolean} isRetry */
  async function tryToWrite(isRetry) {
    const stalled = setTimeout(report, PATIENCE_MS, "failing");
    try {
      await writeChanges();
      if (isOwner) report("saving");
      return true;
    } catch (error) {
      // Safari loses its connection in the background, which a new one mends unseen.
      database?.close();
      database = undefined;
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      if (isRetry) report(isFull ? "full" : "failing");
      return false;
    } finally {
      clearTimeout(stalled);
    }
  }

  /** With no change to store, it still finds out whether another tab has taken over. */
  async function catchUp() {
    if (isStoring || !isOwner) return;
    isStoring = true;
    // The engine finishes its step first, so that all that it changes is stored together.
    await null;
    let failures = 0;
    do {
      failures = (await tryToWrite(failures > 0)) ? 0 : failures + 1;
      if (failures > 1) await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
    } while (changed.size > 0 && isOwner);
    isStoring = false;
  }

  try {
    database = await openDatabase(DATABASE);
    await transact(database, takeOver);
    isOwner = true;
    tabs.postMessage(token);
    tabs.onmessage = catchUp;
  } catch {
    // There may be a save that could not be read, so nothing is ever written.
    report("refused");
  }

  return {
    catchUp,
    names: () => [...files.keys()],
    /** @param {string} name */
    get: (name) => files.get(name),
    /** `bytes` lie in the engine's memory. @type {(name: string, bytes: Uint8Array, isExpendable: boolean) => void} */
    put(name, bytes, isExpendable) {
      files.set(name, { bytes: bytes.slice(), writtenAt: Date.now() });
      changed.set(name, isExpendable);
      catchUp();
    },
    /** @param {string} name */
    delete(name) {
      files.delete(name);
      changed.set(name, false);
      catchUp();
    },
  };
}
