// Goes round the screens, for a test that needs a state that would take long to click to.

/** The latest view that Rust has given the page. */
export const currentView = (app) => app.runWith("backend", ({ act }) => act(() => null));

/** Changes some settings, and waits until the change is painted. */
export async function configure(app, changes) {
  await app.runWith("backend", async ({ configure }, changes) => void (await configure(changes)), changes);
  await app.settled();
  await app.painted();
}

/** Opens the game of a mode, and deals it if none is saved. */
export const begin = (app, mode) =>
  app.runWith("begin", async ({ begin }, mode) => void (await begin({ type: "resume", mode })), mode);

/** Goes to a saved game, as its row under "In progress" does. */
export async function resume(app, { mode }) {
  await app.runWith("resume", async ({ resume }, mode) => void (await resume(mode)), mode);
  await app.find("[data-board]");
}

/** Replaces some fields of the puzzle in the editor, such as those that only the screenshot reader sets. */
export function amendEntry(app, fields) {
  async function amend({ act }, fields) {
    await act((view) => ({ type: "edit", entry: { ...view.editor.entry, ...fields } }));
  }
  return app.runWith("backend", amend, fields);
}
