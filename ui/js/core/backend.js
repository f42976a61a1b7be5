/** The page's only link to Rust, and the only part of it that knows which shell it is in. */
/** @import { Action, Answers, Change, Channel as Stream, Payloads, Settings, View } from "../rust.js" */
import { appShell } from "./app-shell.js";

export const shell = window.__TAURI__ ? appShell(window.__TAURI__.core) : window.browserShell;
const { invoke } = shell;

/** Async commands are not ordered, so each waits for the one before. @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {View} */
let latest;
/** @type {(view: View) => void} */
let draw = () => {};

/** For a command to stream through. @type {<T>(onMessage: (message: T) => void) => Stream<T>} */
export const channel = (onMessage) => shell.channel(onMessage);

/** Resolves once every action so far has been answered and drawn. */
export async function settled() {
  const awaited = queue;
  await awaited;
  // Drawing a view may have had to wait for its world or its language.
  if (queue !== awaited) await settled();
}

/** Actions wait until some work is done. @param {Promise<unknown>} work */
export function holdActions(work) {
  queue = queue.then(() => work);
  return queue;
}

/** @param {View} view */
function receive(view) {
  if (latest && view.serial < latest.serial) return;
  latest = view;
  draw(view);
}

/** Asks Rust for its views, and resolves to the first. */
export async function connect() {
  receive(await invoke("watch", { channel: channel(receive) }));
  return latest;
}

/** Has the latest view drawn, and each one after it. @param {(view: View) => void} onView */
export function drawWith(onView) {
  draw = onView;
  redraw();
}

export const redraw = () => draw(latest);

/**
 * Resolves to the view that follows, once it is drawn, or rejects with Rust's refusal.
 * @param {Action | ((view: View) => Action | null)} action a function gets the latest view when its turn comes
 * @returns {Promise<View>}
 */
export function act(action) {
  const done = queue.then(async () => {
    const due = typeof action === "function" ? action(latest) : action;
    if (due) receive(await invoke("act", { action: due }));
    return latest;
  });
  const ignore = () => {};
  queue = done.then(ignore, ignore);
  return done;
}

/**
 * Any command but an action. It waits for earlier actions, but holds none up.
 * @type {<Name extends keyof Payloads>(
 *   name: Name,
 *   ...payload: Payloads[Name] extends undefined ? [] : [Payloads[Name]]
 * ) => Promise<Answers[Name]>}
 */
export const query = (name, payload = undefined) => queue.then(() => invoke(name, payload));

/** Resolves to false if the player thinks better of it. */
export const exportProgress = () => queue.then(shell.exportProgress);

/** Fetches the view anew. The date, for one, may have changed since the last. */
export const refresh = () => act((view) => ({ type: "show", visible: !document.hidden && !view.game?.paused }));

/** @param {Partial<Settings>} changes */
export const configure = (changes) =>
  act((view) => ({ type: "configure", settings: { ...view.settings, ...changes } }));

/** One step in the editor. @param {Change} change */
export const changeEntry = (change) => act({ type: "change", change });

/** Goes past the queue, which the pending `begin` holds up. */
export const cancelBegin = () => invoke("cancel_begin");

/** Whether an action was refused only because the player cancelled it. @param {unknown} problem */
export const isCancellation = (problem) => /** @type {{ code?: string } | null} */ (problem)?.code === "cancelled";
