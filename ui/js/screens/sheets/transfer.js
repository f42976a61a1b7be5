/** Export, import and merging of all progress. */
/** @import { SummaryRow } from "../../games/game.js" */
/** @import { Answers, Comparison, Summary } from "../../rust.js" */
import { exportProgress, query, redraw, settled, shell } from "../../core/backend.js";
import { element, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { allGames, partsOf } from "../../games/index.js";
import { primaryButton, softButton } from "../../widgets/buttons.js";
import { footnote, heading, labelled, link } from "../../widgets/controls.js";
import { TEXT_FILES, fileChooser } from "../../widgets/file-chooser.js";
import { openSheet, reportAtEnd, reportIn, sheet } from "../../widgets/sheet.js";
import { install } from "../storage/install.js";

/** A file goes to Rust in parts of this size, so that a phone can take one of any length. */
const PART_BYTES = 4_000_000;

export async function openTransfer() {
  const backups = await query("backups");
  const status = element("p", { role: "status" });
  let isBusy = false;

  async function save() {
    if (await exportProgress()) setText(status, t("transfer.exported"));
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
    const comparison = await query("compare_progress");
    // The player may have closed the sheet meanwhile.
    if (status.isConnected) openComparison(comparison);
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
  const installing = { name: "install", label: t("storage.install"), about: t("storage.installAbout") };
  const afresh = { name: "afresh", label: t("transfer.afresh"), about: t("transfer.afreshAbout") };
  const { storage } = shell;
  openSheet(
    "transfer",
    t("transfer.title"),
    link(exporting, "save", () => attempt(save)),
    link(importing, "load", () => chooser.click()),
    chooser,
    status,
    storage && !storage.isInstalled() && link(installing, "install", () => install(storage)),
    link(afresh, "restart", openAfresh),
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
  const shared = labelled(["stars", "dailies", "finished", "in_progress", "editor"], (row) =>
    t(`transfer.rows.${row}`),
  );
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
  return rows
    .map(([name, label]) => (summary[name] === true ? label : t("join.labelled", { label, value: summary[name] })))
    .join(" · ");
}

/** @type {(now: number | boolean, merged: number | boolean) => string} */
const gainText = (now, merged) => (typeof now === "number" && Number(merged) > now ? `+${Number(merged) - now}` : "");

/** Shows what a merge would gain, and what the file holds. @param {Comparison} comparison */
function openComparison({ now, merged, replaced }) {
  /** @param {[SummaryRow, string]} row */
  const row = ([name, label]) =>
    element(
      "tr",
      { "data-summary": name },
      element("th", { scope: "row" }, label),
      ...[now, replaced].map((side) => element("td", {}, valueText(side[name]))),
      element("td", { "data-merged": true }, valueText(merged[name])),
      element("td", { "data-gain": true }, gainText(now[name], merged[name])),
    );
  const sides = [t("transfer.now"), t("transfer.inFile")].map((side) => element("th", { scope: "col" }, side));
  const head = element(
    "tr",
    {},
    element("td"),
    ...sides,
    element("th", { scope: "col", colspan: 2 }, t("transfer.merged")),
  );
  openSheet(
    "import",
    t("transfer.import"),
    element("table", { class: "comparison" }, head, ...summaryRows().map(row)),
    committing(primaryButton, "merge", t("transfer.merge"), "merge_progress"),
    footnote(t("transfer.mergeAbout")),
    element(
      "div",
      { class: "link-keys" },
      committing(softButton, "replace", t("transfer.replace"), "import_progress"),
      softButton("afresh", t("transfer.afresh"), openAfresh),
    ),
    footnote(t("transfer.warning")),
  );
}

function openAfresh() {
  openSheet(
    "afresh",
    t("transfer.afresh"),
    element("p", {}, t("transfer.afreshWarning")),
    committing(primaryButton, "start-afresh", t("transfer.afresh"), "start_afresh"),
  );
}

/**
 * A button that changes all progress, and then says that it has.
 * @param {typeof primaryButton} makeButton
 * @param {string} action
 * @param {string} label
 * @param {"merge_progress" | "import_progress" | "start_afresh"} command
 */
function committing(makeButton, action, label, command) {
  async function commit() {
    const choices = [...sheet.querySelectorAll(".sheet-body button")];
    for (const choice of choices) choice.toggleAttribute("disabled", true);
    setText(button, t("transfer.working"));
    const isDone = await reportAtEnd(query(command));
    for (const choice of choices) choice.toggleAttribute("disabled", false);
    setText(button, label);
    if (!isDone) return;
    for (const { kind } of allGames) partsOf({ game: kind }).afterImport?.();
    redraw();
    // The imported settings may name another language, which has to load.
    await settled();
    openSheet("imported", t("transfer.title"), element("p", { role: "status" }, t(`transfer.done.${command}`)));
  }
  const button = makeButton(action, label, commit);
  button.toggleAttribute("data-once", true);
  return button;
}
