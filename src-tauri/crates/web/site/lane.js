/** One worker for slow work, and the tasks that wait for it. It is started when it is needed. */
/** @import { ModuleName } from "./modules.js" */
import { listen, tell } from "./messages.js";
import { moduleNamed } from "./modules.js";

/** WebAssembly's memory never shrinks, so a worker that has grown is ended once it has been idle so long. */
const IDLE_MS = 2000;

/**
 * @typedef {object} Task
 * @property {[name: string, ...values: unknown[]]} message for `job-worker.js`
 * @property {number} [job] the number by which it can be stopped
 * @property {(json: string) => void} [onResult]
 * @property {(outcome: unknown) => void} [onEnd] called once, also if it is stopped or fails
 */

/**
 * @param {ModuleName} moduleName
 * @param {number} keptBytes the most memory with which an idle worker is kept. With 0, each task has a new one.
 * @param {() => Task[]} [firstTasks] what each new worker begins with
 */
export function openLane(moduleName, keptBytes, firstTasks = () => []) {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {Task[]} */
  const waiting = [];
  /** @type {Task | undefined} */
  let running;
  /** Revoking it stops the job that is running. */
  let ticket = URL.createObjectURL(new Blob());
  let idleTimer = 0;

  function startWorker() {
    const started = new Worker(new URL("job-worker.js", import.meta.url), { type: "module" });
    listen(started, { result: (/** @type {string} */ json) => running?.onResult?.(json), done: finish });
    const fail = () => started === worker && finish(undefined, Infinity);
    started.onerror = fail;
    moduleNamed(moduleName).then((module) => tell(started, "start", moduleName, module), fail);
    waiting.unshift(...firstTasks());
    return started;
  }

  function endWorker() {
    worker?.terminate();
    worker = undefined;
  }

  /** @type {(outcome: unknown, bytes: number) => void} */
  function finish(outcome, bytes) {
    const ended = running;
    running = undefined;
    if (bytes === Infinity || keptBytes === 0) endWorker();
    else if (bytes > keptBytes) idleTimer = setTimeout(endWorker, IDLE_MS);
    ended?.onEnd?.(outcome);
    runNext();
  }

  function runNext() {
    if (running || waiting.length === 0) return;
    clearTimeout(idleTimer);
    worker ??= startWorker();
    running = waiting.shift();
    if (running) tell(worker, ...running.message, ticket);
  }

  return {
    /** @param {Task} task */
    add(task) {
      waiting.push(task);
      runNext();
    },
    /** @param {number} job */
    stop(job) {
      const index = waiting.findIndex((task) => task.job === job);
      if (index >= 0) waiting.splice(index, 1)[0].onEnd?.(undefined);
      if (running?.job !== job) return;
      URL.revokeObjectURL(ticket);
      ticket = URL.createObjectURL(new Blob());
    },
    /** So that the first task need not wait for it. */
    warmUp() {
      worker ??= startWorker();
    },
    close: endWorker,
  };
}
