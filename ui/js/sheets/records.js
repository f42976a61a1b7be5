/** @import { Best, Size } from "../rust.js" */
import { query } from "../backend.js";
import { chart } from "../chart.js";
import { element, setText } from "../dom.js";
import { figures } from "../figures.js";

import { duration, modeName, text } from "../text.js";
import { heading, link, segments } from "./controls.js";
import { preview } from "./preview.js";
import { scrubber } from "./scrubber.js";
import { openSheet } from "./sheet.js";

const NONE = "–";
const exactly = (/** @type {number} */ ms) => duration(ms, 3);

/** @param {Size} size */
export async function openRecords(size) {
  const { sizes, time, moves, pace, averages, history } = await query("records", { size });
  const names = Object.fromEntries(sizes.map((size) => [size.join(), modeName({ type: "scramble", size })]));
  const chooser = segments({ name: "size", label: text.records.size }, names, size.join(), (chosen) =>
    openRecords(sizes.find((size) => size.join() === chosen) ?? size),
  );

  /** @type {(name: "time" | "moves" | "pace", best: Best | null, value: (best: Best) => string) => HTMLElement} */
  const record = (name, best, value) => {
    const about = best ? text.records.replayOf(new Date(best.day * 86_400_000)) : "";
    const row = link(
      { name, label: text.records[name], about },
      "play",
      () => best && openReplay(best, size),
      Boolean(best),
    );
    row.append(element("span", { class: "value" }, best ? value(best) : NONE));
    return row;
  };
  /** @param {"current" | "best"} which */
  const averagesRow = (which) => {
    const row = figures(
      averages.map(({ of, full, [which]: ms }) => [
        text.records.averageOf(of),
        ms === null ? (full ? text.records.unfinished : NONE) : exactly(ms),
      ]),
    );
    row.dataset.averages = which;
    return row;
  };
  const points = history.map((y, x) => ({ x, y, flawed: y === null }));

  openSheet(
    "records",
    `${text.records.title} · ${names[size.join()]}`,
    sizes.length > 1 && element("div", { class: "sizes" }, chooser.lastElementChild),
    record("time", time, (best) => exactly(best.ms)),
    record("moves", moves, (best) => String(best.moves)),
    record("pace", pace, (best) => best.tiles_per_second.toFixed(2)),
    heading(text.records.current),
    averagesRow("current"),
    heading(text.records.best),
    averagesRow("best"),
    history.length > 0 && heading(text.records.history),
    history.length > 0 && chart(points, { label: text.records.history, format: duration }).node,
    element("p", { class: "footnote" }, text.records.rules),
  );
}

/** Plays a record at the speed at which it was set. @type {(best: Best, size: Size) => Promise<void>} */
async function openReplay(best, size) {
  const frames = await query("replay", { id: best.id });
  if (!frames.length) return;
  const board = preview("slide");
  const caption = element("p", { class: "caption-line" });
  const film = scrubber({
    frames: frames.length,
    label: text.moves,
    show(index) {
      board.show(frames[index].board);
      setText(caption, `${text.moves} ${frames[index].moves} · ${exactly(frames[index].ms)}`);
    },
    // The first move starts the clock, so the scramble gets a moment of its own.
    wait: (index) => Math.min(3000, index ? frames[index + 1].ms - frames[index].ms : 700),
  });
  const back = element(
    "button",
    { class: "button soft", "data-action": "records", onclick: () => openRecords(size) },
    text.records.title,
  );
  openSheet("replay", text.records.replay, board.node, caption, film.node, back);
  film.go(0, true);
}
