/** The worker that holds the engine and the save. It runs no job, so it always answers a move at once. */
/** @import { Host } from "./engine.js" */
/** @import { Files } from "./files.js" */
import startModule, { WebEngine } from "./engine.js";
import { openFiles } from "./files.js";
import { listen, tell } from "./messages.js";

const MS_PER_MINUTE = 60_000;
const MS_PER_DAY = 86_400_000;

/** @type {WebEngine} */
let engine;
/** @type {Files} */
let files;

/** @type {Host} */
const host = {
  today() {
    const now = new Date();
    return Math.max(0, Math.floor((now.getTime() - now.getTimezoneOffset() * MS_PER_MINUTE) / MS_PER_DAY));
  },
  seed: () => crypto.getRandomValues(new BigUint64Array(1))[0],
  send: (channel, json) => tell(self, "message", channel, json),
  startJob: (number, lane, json, file) => tell(self, "startJob", number, lane, json, file.slice().buffer),
  stopJob: (number) => tell(self, "stopJob", number),
  prepareTables: (name) => tell(self, "prepareTables", name),
};

/** A failure goes as JSON: a refusal, or the words of an error. @type {(call: number, work: () => unknown) => Promise<void>} */
async function answer(call, work) {
  try {
    tell(self, "answer", call, await work());
  } catch (failure) {
    tell(self, "failure", call, typeof failure === "string" ? failure : JSON.stringify(String(failure)));
  }
}

listen(self, {
  /** @type {(call: number, module: WebAssembly.Module, locale: string, site: string) => Promise<void>} */
  start: (call, module, locale, site) =>
    answer(call, async () => {
      const opening = openFiles((news) => tell(self, "storage", news));
      await startModule({ module_or_path: module });
      files = await opening;
      engine = new WebEngine(host, files, locale, site);
      return "null";
    }),
  /** @type {(call: number, name: string, payload: string | Uint8Array) => Promise<void>} */
  command: (call, name, payload) =>
    answer(call, () =>
      typeof payload === "string" ? engine.callWithJson(name, payload) : engine.callWithBytes(name, payload),
    ),
  /** @param {number} call */
  exportProgress: (call) => answer(call, () => engine.exportProgress().buffer),
  /** @type {(job: number, json: string) => void} */
  takeResult: (job, json) => engine.takeResult(job, json),
  /** @param {number} job */
  endJob: (job) => engine.endJob(job),
  checkOwner: () => files?.catchUp(),
});
tell(self, "loaded");
