import { query } from "../../core/backend.js";
import { element } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { footnote, link, rowLabel } from "../../widgets/controls.js";
import { openSheet } from "../../widgets/sheet.js";

const BLANK_LINE = /\r?\n\r?\n/;
const LINE_BREAK = /\s*\n\s*/g;

export async function openAbout() {
  const version = t("about.version", { number: await query("version") });
  openSheet(
    "about",
    t("about.title"),
    element("div", { class: "row", "data-version": true }, rowLabel({ label: t("common.appName"), about: version })),
    footnote(t("about.terms")),
    link({ name: "licences", label: t("about.licences"), about: t("about.licencesAbout") }, "list", openLicences),
  );
}

async function openLicences() {
  const paragraphs = (await query("licences")).split(BLANK_LINE);
  const terms = paragraphs.map((paragraph) => element("p", {}, paragraph.replace(LINE_BREAK, " ")));
  // It takes the focus, so that the keyboard can scroll it.
  openSheet("licences", t("about.licences"), element("div", { class: "licences", lang: "en", tabindex: 0 }, ...terms));
}
