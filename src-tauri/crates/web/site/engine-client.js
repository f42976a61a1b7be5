/** The page's end of the engine's worker. */
import { openLanes } from "./lanes.js";
import { listen, tell } from "./messages.js";
import { moduleNamed } from "./modules.js";

/** @typedef {{ call: (name: string, ...values: unknown[]) => Promise<any>, close: () => void }} EngineClient */

/** Asks for all the page's modules at once. Left to their imports, they would come a level at a time. */
function preloadPage() {
  const links = /** @type {HTMLTemplateElement} */ (document.getElementById("page-modules"));
  document.head.append(links.content);
}

/** A tab that opens in the background must not take the save from the one in use. */
async function untilSeen() {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

/** @type {(onStorage: (news: StorageNews) => void, onMessage: (channel: number, json: string) => void) => Promise<EngineClient>} */
export async function startEngine(onStorage, onMessage) {
  const worker = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
  const { close: closeLanes, ...jobHandlers } = openLanes(worker);
  const crashed = new Promise((_, reject) => (worker.onerror = (event) => reject(new Error(event.message))));
  // Its first message, "loaded", mostly comes before the module does.
  listen(worker, { loaded: preloadPage });
  const [module] = await Promise.race([
    Promise.all([moduleNamed("engine"), untilSeen()]),
    /** @type {Promise<never>} */ (crashed),
  ]);
  /** @type {Map<number, { resolve: (answer: unknown) => void, reject: (failure: unknown) => void }>} */
  const calls = new Map();
  let latestCall = 0;

  /** @param {number} number */
  function takeCall(number) {
    const call = calls.get(number);
    calls.delete(number);
    return call;
  }

  /** @type {EngineClient["call"]} */
  const call = (name, ...values) =>
    new Promise((resolve, reject) => {
      calls.set(++latestCall, { resolve, reject });
      tell(worker, name, latestCall, ...values);
    });

  listen(worker, {
    ...jobHandlers,
    loaded: preloadPage,
    storage: onStorage,
    message: onMessage,
    /** @type {(number: number, answer: string | ArrayBuffer) => void} */
    answer: (number, answer) => takeCall(number)?.resolve(typeof answer === "string" ? JSON.parse(answer) : answer),
    /** @type {(number: number, json: string) => void} */
    failure: (number, json) => takeCall(number)?.reject(JSON.parse(json)),
  });
  document.addEventListener("visibilitychange", () => tell(worker, "checkOwner"));
  const site = new URL(".", location.href).href;
  await Promise.race([call("start", module, navigator.language, site), crashed]);
  // A fault between commands, such as in a write, must not pass in silence.
  worker.onerror = () => onStorage("failing");
  return {
    call,
    close() {
      worker.terminate();
      closeLanes();
    },
  };
}
