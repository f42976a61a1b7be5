/** The page's only link to Rust. @import { Action, Request, Settings, View } from "./rust.js" */
/** @import * as Rust from "./rust.js" */

const { invoke, Channel } = window.__TAURI__.core;

/** For a command to stream through. @type {<T>(onMessage: (message: T) => void) => object} */
export const channel = (onMessage) => new Channel(onMessage);

/** Async commands are not ordered, so each waits for the one before. @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {View} */
let latest;
/** @type {(view: View) => void} */
let draw;

export const currentView = () => latest;

/** Resolves once every action so far has been answered and drawn. */
export const settled = () => queue;

/** Actions wait until some work is done. @param {Promise<unknown>} work */
export const holdActions = (work) => (queue = queue.then(() => work));

/** @param {View} view */
function receive(view) {
  if (latest && view.serial < latest.serial) return;
  latest = view;
  draw(view);
}

/** @param {(view: View) => void} onView */
export async function connect(onView) {
  draw = onView;
  receive(await invoke("watch", { channel: channel(receive) }));
}

/**
 * Rejects with Rust's refusal, if there is one.
 * @param {Action | (() => Action | null)} action a function is called when the action's turn comes
 */
export function act(action) {
  const done = queue.then(async () => {
    const due = typeof action === "function" ? action() : action;
    if (due) receive(await invoke("act", { action: due }));
  });
  queue = done.catch(() => {});
  return done;
}

/**
 * @typedef {object} Answers
 * @property {Rust.LevelMark[]} level_marks
 * @property {Rust.Records} records
 * @property {Rust.Frame[]} replay
 * @property {Rust.Review | null} review
 * @property {Rust.Entry} import
 * @property {Rust.Guide} guide
 * @property {Rust.Shared | null} share
 * @property {Rust.Draft | null} take_position
 * @property {null} lab
 * @property {null} cancel_lab
 * @property {null} watch_drops
 * @property {boolean} export_progress
 * @property {[Rust.Summary, Rust.Summary]} compare_progress
 * @property {null} import_progress
 * @property {ArrayBuffer} last_backup
 * @property {ArrayBuffer} photo
 * @property {null} set_photo
 */

/**
 * A command that leaves the view as it is. It waits for earlier actions, but holds none up.
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object} [payload]
 * @returns {Promise<Answers[Name]>}
 */
export const query = (name, payload) => queue.then(() => invoke(name, payload));

/** Fetches the view anew, as the date may have changed since the last. */
export const refresh = () => act({ type: "show", visible: !document.hidden && !latest.game?.paused });

/** @param {Request} request */
export const begin = (request) => act({ type: "begin", request });

/** @param {Partial<Settings>} change */
export const configure = (change) => act(() => ({ type: "configure", settings: { ...latest.settings, ...change } }));

/** @param {"light" | "medium"} style */
export const nudgeIphone = (style) => invoke("plugin:haptics|impact_feedback", { style });
