/** A worker that does one lane's slow work, a task at a time. */
import { openDatabase, resultOf, transact } from "./database.js";
import startModule, { JobRunner } from "./engine.js";
import { listen, tell } from "./messages.js";

const TABLE_CACHE = "tubes-and-tiles-tables";
/** Asking takes a millisecond or so. */
const MS_BETWEEN_CHECKS = 30;

/** @type {Promise<{ runner: JobRunner, memory: WebAssembly.Memory }>} */
let started;

/**
 * A busy worker gets no message, and shares no memory in which to see a flag. But it can still fetch the
 * address of a blob, and the page revokes that to stop the job. Ending the worker would lose its tables.
 * @param {string} ticket
 */
function isRevoked(ticket) {
  const request = new XMLHttpRequest();
  request.open("GET", ticket, false);
  try {
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

/** @param {string} ticket */
function clientOf(ticket) {
  let hasLeft = false;
  let checkedAt = performance.now();
  return {
    /** @param {string} json */
    report: (json) => tell(self, "result", json),
    /** @param {number} now */
    hasLeft(now) {
      if (hasLeft || now - checkedAt < MS_BETWEEN_CHECKS) return hasLeft;
      hasLeft = isRevoked(ticket);
      checkedAt = performance.now();
      return hasLeft;
    },
  };
}

/** The outcome is `undefined` if it fails. @param {(runner: JobRunner) => unknown} task */
async function perform(task) {
  try {
    const { runner, memory } = await started;
    tell(self, "done", await task(runner), memory.buffer.byteLength);
  } catch (error) {
    console.error(error);
    // After a trap the module can't be trusted, and a worker that is too large is replaced.
    tell(self, "done", undefined, Infinity);
  }
}

listen(self, {
  /** @param {WebAssembly.Module} module */
  start(module) {
    started = startModule({ module_or_path: module }).then(({ memory }) => ({ runner: new JobRunner(), memory }));
  },
  /** @type {(json: string, file: ArrayBuffer, ticket: string) => Promise<void>} */
  run: (json, file, ticket) => perform((runner) => runner.run(json, new Uint8Array(file), clientOf(ticket))),
  /** Its outcome is whether the cache held them whole. @param {string} name */
  loadTables: (name) =>
    perform(async (runner) => {
      const cached = await transact(await openDatabase(TABLE_CACHE), (store) => resultOf(store.get(name)));
      return Boolean(cached) && runner.loadTables(name, new Uint8Array(cached));
    }),
  /** @param {string} name */
  buildTables: (name) =>
    perform(async (runner) => {
      const bytes = await new Blob(runner.buildTables(name)).arrayBuffer();
      await transact(await openDatabase(TABLE_CACHE), (store) => void store.put(bytes, name));
      return true;
    }),
});
