/** IndexedDB, as promises. Each database has one store, of values by name. */

const STORE = "files";

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} name */
export async function openDatabase(name) {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return resultOf(request);
}

/**
 * Resolves to what `work` does, once all its changes are stored. If it fails, none is.
 * @type {<T>(database: IDBDatabase, work: (store: IDBObjectStore) => T | Promise<T>) => Promise<T>}
 */
export async function transact(database, work) {
  // That outlives a killed browser, and does not wait for the disk.
  const transaction = database.transaction(STORE, "readwrite", { durability: "relaxed" });
  const stored = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [result] = await Promise.all([work(transaction.objectStore(STORE)), stored]);
  return result;
}
