/** The page's only link to Rust. @import { Action, Request, Settings, View } from "./rust.js" */

const { invoke, Channel } = window.__TAURI__.core;

/** Async commands are not ordered, so each waits for the one before. @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {View} */
let latest;
/** @type {(view: View) => void} */
let draw;

export const currentView = () => latest;

/** Resolves once every action so far has been answered and drawn. */
export const settled = () => queue;

/** @param {View} view */
function receive(view) {
  if (latest && view.serial < latest.serial) return;
  latest = view;
  draw(view);
}

/** @param {(view: View) => void} onView */
export async function connect(onView) {
  draw = onView;
  receive(await invoke("watch", { channel: new Channel(receive) }));
}

/**
 * Rejects with Rust's refusal, if there is one.
 * @param {Action | (() => Action)} action a function is called when the action's turn comes
 */
export function act(action) {
  const done = queue.then(async () =>
    receive(await invoke("act", { action: typeof action === "function" ? action() : action })),
  );
  queue = done.catch(() => {});
  return done;
}

/** @param {Request} request */
export const begin = (request) => act({ type: "begin", request });

/** @param {Partial<Settings>} change */
export const configure = (change) => act(() => ({ type: "configure", settings: { ...latest.settings, ...change } }));
