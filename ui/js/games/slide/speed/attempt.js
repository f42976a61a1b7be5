/** One attempt of the session: its replay, its splits and its text. */
/** @import { Frame, View } from "../../../rust.js" */
import { query } from "../../../core/backend.js";
import { element } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { softButton } from "../../../widgets/buttons.js";
import { footnote } from "../../../widgets/controls.js";
import { copyable } from "../../../widgets/copyable.js";
import { figures } from "../../../widgets/figures.js";
import { asPreview } from "../../../widgets/preview.js";
import { replayPlayer } from "../../../widgets/replay.js";
import { openSheet } from "../../../widgets/sheet.js";
import { slideBoard } from "../board.js";
import { paceText, timeText } from "./numbers.js";
import { attemptSplits } from "./tables.js";

const TEXT_ROWS = 3;

/** @type {(id: string, view: View, goBack?: () => unknown) => Promise<void>} */
export async function openAttempt(id, view, goBack) {
  const record = await query("speed_attempt", { id });
  if (!record) return;
  const { number, fault, ms, moves, moves_per_second: pace } = record.attempt;
  const title = t("slide.speed.solve", { number });
  const time = timeText(ms);
  const player = record.frames.length > 0 && playerOf(record.frames, view);
  const copy = () => copyable({ name: "attempt", label: t("slide.speed.asText") }, record.text, TEXT_ROWS);
  openSheet(
    "attempt",
    fault ? `${title} · ${t(`slide.speed.faults.${fault}`)}` : title,
    figures([
      fault ? [t("slide.speed.timeNotCounted", { time }), t("slide.speed.unfinished")] : [t("common.time"), time],
      [t("common.moves"), String(moves)],
      [t("slide.tilesPerSecond"), paceText(pace)],
    ]),
    ...(player
      ? [...player.nodes, element("div", { class: "speed-copy" }, ...copy())]
      : [footnote(t("slide.speed.expired"))]),
    record.splits.length > 0 && attemptSplits(record.splits),
    goBack && softButton("session", t("slide.speed.session"), goBack, "back"),
  );
  if (player) player.play();
}

/** @type {(frames: Frame[], view: View) => ReturnType<typeof replayPlayer>} */
function playerOf(frames, view) {
  const { node, show } = slideBoard();
  const board = asPreview(node, (shown) => shown.game === "slide" && show(shown, view));
  return replayPlayer(frames, board);
}
