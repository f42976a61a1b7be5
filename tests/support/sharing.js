// Steps in sending a link, and in moving progress.
import { control } from "./selectors.js";

/** The link on the sheet that is open. */
export const shownLink = (app) => app.text('[data-text="link"]');

/** From the home screen. */
export async function openTransfer(app) {
  await app.click('[data-open="settings"]', control("transfer"));
  await app.find(control("import"));
}

/** Merges an export in, from the home screen and back to it. */
export async function mergeFile(app, path) {
  await openTransfer(app);
  await app.choose(path);
  await app.act("merge");
  await app.find('[data-sheet="imported"]');
  await app.act("close");
}

/** A row of the import's comparison: now, in the file, merged, and the gain. */
export async function summaryRow(app, name) {
  const row = await app.find(`[data-summary="${name}"]`);
  return app.run((row) => [...row.querySelectorAll("td")].map((cell) => cell.textContent), row);
}
