/** Changes to the editor's puzzle, and the way back from each. Rust keeps the entry and judges it. */
/** @import { Draft, Entry, WaterDraft } from "../rust.js" */
import { act, currentView, settled } from "../backend.js";

const REMEMBERED = 500;
/** @type {{ entry: Entry, picture: string | null }[]} */
const earlier = [];
/** The address of the screenshot that the entry was read from. @type {string | null} */
export let picture = null;

export const canUndo = () => earlier.length > 0;

/** Drops the oldest changes, and frees the pictures that only they show. @param {number} count */
function forget(count) {
  for (const gone of earlier.splice(0, count)) {
    if (gone.picture && gone.picture !== (earlier[0]?.picture ?? picture)) URL.revokeObjectURL(gone.picture);
  }
}

/** For when the entry has been replaced behind the editor's back. */
export function forgetChanges() {
  if (picture) URL.revokeObjectURL(picture);
  picture = null;
  forget(earlier.length);
}

/** @type {(make: (entry: Entry) => Entry, source?: string | null) => Promise<void>} */
async function send(make, source) {
  /** @type {(typeof earlier)[number] | undefined} */
  let before;
  try {
    await act(() => {
      const entry = currentView().editor?.entry;
      if (!entry) return null;
      earlier.push((before = { entry, picture }));
      forget(earlier.length - REMEMBERED);
      if (source !== undefined) picture = source;
      return { type: "edit", entry: make(structuredClone(entry)) };
    });
  } catch (refusal) {
    if (before) picture = earlier.splice(earlier.indexOf(before), 1)[0].picture;
    throw refusal;
  }
}

/** @param {(entry: Entry) => void} change alters a copy of the entry */
export const changeEntry = (change) => send((entry) => (change(entry), entry));

/** @param {(draft: WaterDraft, entry: Entry) => void} change */
export const changeWater = (change) =>
  changeEntry((entry) => entry.draft.game === "water" && change(entry.draft, entry));

/**
 * Opens the editor on another puzzle.
 * @param {Partial<Entry> & { draft: Draft }} entry
 * @param {string | null} [source] the address of its screenshot
 */
export function replaceEntry(entry, source = null) {
  act({ type: "edit", entry: null });
  return send(() => ({ notes: [], doubtful: [], solution: [], made: [], ...entry }), source);
}

export async function undoChange() {
  await settled();
  const last = earlier.pop();
  if (!last) return;
  picture = last.picture;
  await act({ type: "edit", entry: last.entry });
}
