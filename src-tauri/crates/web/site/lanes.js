/** Runs the engine's jobs in their lanes, and keeps the solver's lane supplied with tables. */
/** @import { Task } from "./lane.js" */
import { openLane } from "./lane.js";
import { tell } from "./messages.js";

const KEPT_BYTES = 16_000_000;
/** With room for the tables. */
const SOLVER_KEPT_BYTES = 80_000_000;

/** @param {Worker} engine */
export function openLanes(engine) {
  /** The names of the tables that the cache is known to hold. @type {Set<string>} */
  const cached = new Set();
  /** @type {(name: string) => Task} */
  const loading = (name) => ({
    message: ["loadTables", name],
    onEnd: (isLoaded) => (isLoaded ? cached.add(name) : cached.delete(name)),
  });
  /** @type {Record<string, ReturnType<typeof openLane>>} */
  const lanes = {
    solver: openLane("jobs", SOLVER_KEPT_BYTES, () => [...cached].map(loading)),
    dealer: openLane("engine", KEPT_BYTES),
    lab: openLane("jobs", KEPT_BYTES),
    reader: openLane("jobs", 0),
    builder: openLane("jobs", 0),
  };
  lanes.dealer.warmUp();

  /** Where they can't be cached, searches make do with the quick tables. @param {string} name */
  function build(name) {
    lanes.builder.add({
      message: ["buildTables", name],
      onEnd: (isBuilt) => isBuilt && lanes.solver.add(loading(name)),
    });
  }

  return {
    /** @type {(job: number, lane: string, json: string, file: ArrayBuffer) => void} */
    startJob(job, lane, json, file) {
      lanes[lane].add({
        job,
        message: ["run", json, file],
        onResult: (result) => tell(engine, "takeResult", job, result),
        onEnd: () => tell(engine, "endJob", job),
      });
    },
    /** @param {number} job */
    stopJob: (job) => Object.values(lanes).forEach((lane) => lane.stop(job)),
    /** @param {string} name */
    prepareTables(name) {
      /** @param {unknown} isLoaded */
      function onEnd(isLoaded) {
        if (isLoaded) cached.add(name);
        else if (isLoaded === false) build(name);
      }
      lanes.solver.add({ message: ["loadTables", name], onEnd });
    },
    close: () => Object.values(lanes).forEach((lane) => lane.close()),
  };
}
