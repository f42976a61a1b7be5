/** @import { Average, Best, GameView, View } from "../../rust.js" */
/** @import { Preview } from "../../widgets/preview.js" */
/** @import { Scramble } from "./modes.js" */
import { query } from "../../core/backend.js";
import { element } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { MS_DECIMALS, dateOf, duration } from "../../core/time.js";
import { softButton } from "../../widgets/buttons.js";
import { chart } from "../../widgets/chart.js";
import { footnote, heading, link, segments } from "../../widgets/controls.js";
import { figures } from "../../widgets/figures.js";
import { replayPlayer } from "../../widgets/replay.js";
import { openSheet } from "../../widgets/sheet.js";
import { scramble, scrambleName } from "./modes.js";
import { preview } from "./preview.js";
import { paceText } from "./speed/numbers.js";

const NONE = "–";

/** @param {number} ms */
const exactly = (ms) => duration(ms, MS_DECIMALS);

/** @param {Scramble} mode */
const idOf = ({ size, goal }) => (goal === "usual" ? size : [...size, goal]).join();

/** @param {Scramble} mode */
const nameOf = ({ size, goal }) => scrambleName(size, goal);

/** Records are kept for each size of board and goal. @type {(game: GameView) => Scramble | undefined} */
function scrambleLike({ board, mode }) {
  // On two rows, the snake and the spiral are one arrangement with two sets of records.
  if (mode.type === "scramble") return mode;
  if (board.game === "slide" && board.goal_name) return scramble(board.size, board.goal_name);
}

/** The menu's way to them, if this game can set any. @type {(game: GameView, view: View) => HTMLElement | undefined} */
export function recordsRow(game, view) {
  const mode = scrambleLike(game);
  const caption = { name: "records", label: t("slide.records.title") };
  return mode && link(caption, "chart", () => openRecords(mode, view));
}

/** @type {(mode: Scramble, view: View) => Promise<void>} */
async function openRecords(mode, view) {
  const records = await query("records", { mode });
  const { time, moves, pace, averages, history } = records;
  const played = records.played.filter((other) => other.type === "scramble");
  /** @param {Scramble} chosen */
  const reopen = (chosen) => openRecords(chosen, view);
  const names = Object.fromEntries(played.map((other) => [idOf(other), nameOf(other)]));
  const chooser = segments({ name: "size", label: t("slide.records.size") }, names, idOf(mode), (chosen) =>
    reopen(played.find((other) => idOf(other) === chosen) ?? mode),
  );

  /** @type {(name: string, label: string, best: Best | null, format: (best: Best) => string) => HTMLElement} */
  function recordRow(name, label, best, format) {
    const about = best ? t("slide.records.replayOf", { date: dateOf(best.day) }) : "";
    const replay = () => best && openReplay(best, preview(view), () => reopen(mode));
    const row = link({ name, label, about }, "play", replay, Boolean(best));
    row.append(element("span", { class: "value" }, best ? format(best) : NONE));
    return row;
  }
  const points = history.map((y, x) => ({ x, y, flawed: y === null }));

  openSheet(
    "records",
    `${t("slide.records.title")} · ${nameOf(mode)}`,
    played.length > 1 && element("div", { class: "sizes" }, chooser.lastElementChild),
    recordRow("time", t("slide.records.time"), time, (best) => exactly(best.ms)),
    recordRow("moves", t("slide.records.moves"), moves, (best) => String(best.moves)),
    recordRow("pace", t("slide.records.pace"), pace, (best) => paceText(best.moves_per_second)),
    heading(t("slide.records.current")),
    averagesRow(averages, "current"),
    heading(t("slide.records.best")),
    averagesRow(averages, "best"),
    history.length > 0 && heading(t("slide.records.history")),
    history.length > 0 && chart(points, { label: t("slide.records.history"), format: duration }),
    footnote(t("slide.records.rules")),
  );
}

/** @type {(averages: Average[], which: "current" | "best") => HTMLElement} */
function averagesRow(averages, which) {
  /** @param {Average} average */
  function format(average) {
    const ms = average[which];
    if (ms !== null) return exactly(ms);
    return average.full ? t("slide.records.unfinished") : NONE;
  }
  const row = figures(
    averages.map((average) => [t("slide.records.averageOf", { count: average.of }), format(average)]),
  );
  row.dataset.averages = which;
  return row;
}

/** @type {(best: Best, board: Preview, goBack: () => unknown) => Promise<void>} */
async function openReplay(best, board, goBack) {
  const frames = await query("replay", { id: best.id });
  if (!frames.length) return;
  const player = replayPlayer(frames, board);
  openSheet(
    "replay",
    t("slide.records.replay"),
    ...player.nodes,
    softButton("records", t("slide.records.title"), goBack),
  );
  player.play();
}
