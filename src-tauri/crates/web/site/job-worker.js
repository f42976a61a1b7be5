/** A worker that does one lane's slow work, a task at a time. */
/** @import { ModuleName } from "./modules.js" */
import { listen, tell } from "./messages.js";
import { buildTables, loadTables } from "./table-cache.js";

/** Asking takes a millisecond or so. */
const MS_BETWEEN_CHECKS = 30;

/** @typedef {typeof import("./jobs.js")} Jobs */
/** @typedef {{ jobs: Jobs, memory: WebAssembly.Memory }} Instance */

/** @type {(instance: Promise<Instance>) => void} */
let takeInstance;
/** A task may come before its module has arrived. @type {Promise<Instance>} */
const started = new Promise((resolve) => (takeInstance = resolve));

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

/** The outcome is `undefined` if it fails. @param {(jobs: Jobs) => unknown} task */
async function perform(task) {
  try {
    const { jobs, memory } = await started;
    tell(self, "done", await task(jobs), memory.buffer.byteLength);
  } catch (error) {
    console.error(error);
    // After a trap the module can't be trusted, and a worker that is too large is replaced.
    tell(self, "done", undefined, Infinity);
  }
}

/** @type {(name: ModuleName, module: WebAssembly.Module) => Promise<Instance>} */
async function instantiate(name, module) {
  /** The dealer's module has `runJob` alone, which is all that it is asked for. @type {Jobs} */
  const jobs = await import(`./${name}.js`);
  const { memory } = await jobs.default({ module_or_path: module });
  return { jobs, memory };
}

listen(self, {
  /** @type {(name: ModuleName, module: WebAssembly.Module) => void} */
  start: (name, module) => takeInstance(instantiate(name, module)),
  /** @type {(json: string, file: ArrayBuffer, ticket: string) => Promise<void>} */
  run: (json, file, ticket) => perform((jobs) => jobs.runJob(json, new Uint8Array(file), clientOf(ticket))),
  /** @param {string} name */
  loadTables: (name) => perform((jobs) => loadTables(jobs, name)),
  /** @param {string} name */
  buildTables: (name) => perform((jobs) => buildTables(jobs, name)),
});
