/** A link to send: as a QR code, to copy, and for the system's share sheet. */
/** @import { SharedLink, View } from "../../rust.js" */
/** @import { Child } from "../../core/dom.js" */
import { query } from "../../core/backend.js";
import { element, vector } from "../../core/dom.js";
import { sentences, t } from "../../core/i18n.js";
import { duration } from "../../core/time.js";
import { softButton } from "../../widgets/buttons.js";
import { footnote } from "../../widgets/controls.js";
import { copyable } from "../../widgets/copyable.js";
import { openSheet } from "../../widgets/sheet.js";

/** The light margin that a reader needs, in modules. */
const QUIET_ZONE = 4;
const FIELD_ROWS = 3;

/** The puzzle on the board. @param {View} view */
export async function openGameLink({ game }) {
  const link = await query("game_link");
  if (!game || !link) return;
  const carriesWin = game.win && !link.lacks_win;
  const score = { count: game.moves, time: duration(game.ms) };
  if (!carriesWin) return openPuzzleLink(link);
  const withHelp = game.helped ? [t("link.wasHelped")] : [];
  const about = sentences([t("link.withWin", score), ...withHelp]);
  const message = sentences([t("link.solvedIn", score), ...withHelp, t("link.dare")]);
  openSheet("link", t(game.rival ? "link.back" : "link.title"), ...linkRows(link, about, message));
}

/** With no score. @param {SharedLink} link */
export function openPuzzleLink(link) {
  const about = t(link.lacks_win ? "link.winTooLong" : "link.puzzleAlone");
  openSheet("link", t("link.title"), ...linkRows(link, about, t("link.invitation")));
}

/** @type {(link: SharedLink, about: string, message: string) => Child[]} */
export function linkRows(link, about, message) {
  const [field, copy] = copyable({ name: "link", label: t("link.address") }, link.address, FIELD_ROWS);
  return [
    element("p", { class: "caption-line" }, about),
    link.qr ? qrCode(link.qr) : footnote(t("link.noQr")),
    field,
    element("div", { class: "buttons" }, copy, sendButton(`${message}\n${link.address}`)),
    footnote(t(link.needs_app ? "link.opensInApp" : "link.opensAnywhere")),
  ];
}

/** Only where the system has a share sheet. @param {string} text */
export function sendButton(text) {
  // It rejects when the player closes that sheet.
  const send = () => navigator.share({ text }).catch(() => {});
  return "share" in navigator && softButton("send", t("link.send"), send, "share");
}

/** @param {boolean[][]} rows */
export function qrCode(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  const viewBox = [-QUIET_ZONE, -QUIET_ZONE, side, side].join(" ");
  const attributes = { class: "qr", viewBox, role: "img", "aria-label": t("link.qr"), "--modules": side };
  return vector("svg", attributes, vector("path", { d: squares.join("") }));
}
