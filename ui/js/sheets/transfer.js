/** Export and import of all progress. @import { Summary } from "../rust.js" */
import { query } from "../backend.js";
import { element, setText } from "../dom.js";
import { forgetChanges } from "../editor/entry.js";
import { fileChooser } from "../file-chooser.js";
import { text } from "../text.js";
import { link } from "./controls.js";
import { openSheet, reportIn } from "./sheet.js";

/** Just past what Rust takes. */
const MOST_BYTES = 100_000_001;

export async function openTransfer() {
  const words = text.transfer;
  const backup = new Uint8Array(await query("last_backup"));
  const status = element("p", { role: "status" });
  const save = async () => setText(status, (await query("export_progress")) ? words.exported : "");
  const compareFile = async (/** @type {File} */ file) =>
    compare(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  const attempt = (/** @type {Promise<unknown>} */ work) => (setText(status, ""), reportIn(status, work));
  const chooser = fileChooser((file) => attempt(compareFile(file)));
  openSheet(
    "transfer",
    words.title,
    link({ name: "export", label: words.export, about: words.exportAbout }, "save", () => attempt(save())),
    link({ name: "import", label: words.import, about: words.importAbout }, "load", () => chooser.click()),
    backup.length > 0 && link({ name: "backup", label: words.backup }, "undo", () => attempt(compare(backup))),
    chooser,
    status,
  );
}

/** Shows what an import would replace. @param {Uint8Array} bytes */
async function compare(bytes) {
  const words = text.transfer;
  const sides = await query("compare_progress", bytes);
  /** @param {keyof Summary} name */
  const row = (name) =>
    element(
      "tr",
      { "data-summary": name },
      element("th", { scope: "row" }, words.rows[name]),
      ...sides.map((side) => element("td", {}, String(side[name]))),
    );
  const head = element(
    "tr",
    {},
    element("td"),
    ...[words.now, words.after].map((side) => element("th", { scope: "col" }, side)),
  );
  const names = /** @type {(keyof Summary)[]} */ (Object.keys(words.rows));
  async function onclick() {
    if (!(await reportIn(replace, query("import_progress", bytes)))) return;
    forgetChanges();
    openSheet("imported", text.transfer.import, element("p", { role: "status" }, text.transfer.imported));
  }
  const replace = element("button", { class: "button primary", "data-action": "replace", onclick }, words.replace);
  openSheet(
    "import",
    words.import,
    element("table", { class: "comparison" }, head, ...names.map(row)),
    element("p", { class: "footnote" }, words.warning),
    replace,
  );
}
