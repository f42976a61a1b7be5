/** Asking Rust for the session, and the sheet that shows it where the margins have no room. */
/** @import { SpeedSession, View } from "../../../rust.js" */
import { query } from "../../../core/backend.js";
import { t } from "../../../core/i18n.js";
import { heading } from "../../../widgets/controls.js";
import { openSheet } from "../../../widgets/sheet.js";
import { scrambleName } from "../modes.js";
import { attemptList } from "./attempt-list.js";
import { openAttempt } from "./attempt.js";
import { sessionButton, zoomRow } from "./controls.js";
import { averagesTable, sessionSplits } from "./tables.js";

/** @typedef {SpeedSession & { name: string }} NamedSession */

/** The session at the size and goal on the board, if that is a scramble. @type {(view: View, all: boolean) => Promise<NamedSession | null>} */
export async function fetchSession({ game }, all) {
  const mode = game?.mode;
  if (mode?.type !== "scramble") return null;
  const session = await query("speed_session", { mode, all });
  return session && { ...session, name: scrambleName(mode.size, mode.goal) };
}

/** @type {(view: View, all?: boolean) => Promise<void>} */
export async function openSession(view, all = false) {
  const session = await fetchSession(view, all);
  if (!session) return;
  const zoom = zoomRow();
  zoom.draw(view.speed);
  openSheet(
    "session",
    `${t("slide.speed.session")} · ${session.name}`,
    averagesTable(session),
    sessionSplits(session),
    zoom.node,
    sessionButton(session, openSession),
    session.count > 0 && heading(t("slide.speed.solved", { solved: session.solved, count: session.count })),
    attemptList(session, {
      open: (id) => openAttempt(id, view, () => openSession(view, all)),
      showAll: () => openSession(view, true),
    }),
  );
}
