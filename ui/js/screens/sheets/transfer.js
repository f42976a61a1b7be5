/** Export and import of all progress. */
/** @import { SummaryRow } from "../../games/game.js" */
/** @import { Answers, Summary } from "../../rust.js" */
import { query, redraw, settled } from "../../core/backend.js";
import { element, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { allGames, partsOf } from "../../games/index.js";
import { primaryButton } from "../../widgets/buttons.js";
import { footnote, heading, labelled, link } from "../../widgets/controls.js";
import { TEXT_FILES, fileChooser } from "../../widgets/file-chooser.js";
import { openSheet, reportIn } from "../../widgets/sheet.js";

/** A file goes to Rust in parts of this size, so that a phone can take one of any length. */
const PART_BYTES = 4_000_000;

export async function openTransfer() {
  const backups = await query("backups");
  const status = element("p", { role: "status" });
  let isBusy = false;

  async function save() {
    if (await query("export_progress")) setText(status, t("transfer.exported"));
  }
  /** One at a time, or the parts of two files would mix. @param {() => Promise<unknown>} work */
  async function attempt(work) {
    if (isBusy) return;
    isBusy = true;
    setText(status, t("transfer.working"));
    await reportIn(status, work());
    if (status.textContent === t("transfer.working")) setText(status, "");
    isBusy = false;
  }
  /** @param {Promise<unknown>} choosing */
  async function compare(choosing) {
    await choosing;
    const sides = await query("compare_progress");
    // The player may have closed the sheet meanwhile.
    if (status.isConnected) openComparison(sides);
  }
  /** @param {Answers["backups"][number]} backup */
  function backupRow({ number, made_at: madeAt, summary }) {
    const caption = {
      name: "backup",
      label: t("transfer.backupOf", { date: new Date(madeAt) }),
      about: inBrief(summary),
    };
    return link(caption, "undo", () => attempt(() => compare(query("choose_backup", { number }))));
  }
  const chooser = fileChooser((file) => attempt(() => compare(sendExport(file))), TEXT_FILES);
  const exporting = { name: "export", label: t("transfer.export"), about: t("transfer.exportAbout") };
  const importing = { name: "import", label: t("transfer.import"), about: t("transfer.importAbout") };
  openSheet(
    "transfer",
    t("transfer.title"),
    link(exporting, "save", () => attempt(save)),
    link(importing, "load", () => chooser.click()),
    chooser,
    status,
    backups.length > 0 && heading(t("transfer.backups")),
    ...backups.map(backupRow),
  );
}

/** @param {File} file */
async function sendExport(file) {
  /** @param {number} start */
  const partFrom = async (start) => new Uint8Array(await file.slice(start, start + PART_BYTES).arrayBuffer());
  await query("choose_export", await partFrom(0));
  for (let start = PART_BYTES; start < file.size; start += PART_BYTES) {
    await query("send_export_part", await partFrom(start));
  }
}

/** The name and the label of each row of a summary. */
function summaryRows() {
  const shared = labelled(["dailies", "finished", "in_progress", "editor"], (row) => t(`transfer.rows.${row}`));
  const labels = Object.assign({}, ...allGames.map(({ kind }) => partsOf({ game: kind }).summaryRows()), shared);
  return /** @type {[SummaryRow, string][]} */ (Object.entries(labels));
}

/** @param {number | boolean} value */
function valueText(value) {
  if (typeof value === "number") return String(value);
  return value ? t("transfer.yes") : t("transfer.no");
}

/** A summary on one line, without what there is none of. @param {Summary} summary */
function inBrief(summary) {
  const rows = summaryRows().filter(([name]) => summary[name]);
  return rows.map(([name, label]) => (summary[name] === true ? label : `${label} ${summary[name]}`)).join(" · ");
}

/** Shows what an import would replace. @param {[Summary, Summary]} sides */
function openComparison(sides) {
  /** @param {[SummaryRow, string]} row */
  const row = ([name, label]) =>
    element(
      "tr",
      { "data-summary": name },
      element("th", { scope: "row" }, label),
      ...sides.map((side) => element("td", {}, valueText(side[name]))),
    );
  const head = element(
    "tr",
    {},
    element("td"),
    ...[t("transfer.now"), t("transfer.after")].map((side) => element("th", { scope: "col" }, side)),
  );
  async function importProgress() {
    replace.disabled = true;
    setText(replace, t("transfer.working"));
    const imported = await reportIn(replace, query("import_progress"));
    replace.disabled = false;
    setText(replace, t("transfer.replace"));
    if (!imported) return;
    for (const { kind } of allGames) partsOf({ game: kind }).afterImport?.();
    redraw();
    // The imported settings may name another language, which has to load.
    await settled();
    openSheet("imported", t("transfer.import"), element("p", { role: "status" }, t("transfer.imported")));
  }
  const replace = primaryButton("replace", t("transfer.replace"), importProgress);
  openSheet(
    "import",
    t("transfer.import"),
    element("table", { class: "comparison" }, head, ...summaryRows().map(row)),
    footnote(t("transfer.warning")),
    replace,
  );
}
