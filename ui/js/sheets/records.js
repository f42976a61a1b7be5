/** @import { Best, Size } from "../rust.js" */
import { query } from "../backend.js";
import { chart } from "../chart.js";
import { element, setChildren, setText } from "../dom.js";
import { figures } from "../figures.js";
import { icon, iconButton } from "../icons.js";
import { duration, modeName, text } from "../text.js";
import { heading, link, segments } from "./controls.js";
import { preview } from "./preview.js";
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
    text.records.title,
    element("div", { class: "sizes" }, chooser.lastElementChild),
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
  /** @type {HTMLInputElement} */
  const slider = element("input", {
    type: "range",
    max: frames.length - 1,
    "aria-label": text.moves,
    oninput: () => go(Number(slider.value), false),
  });
  const toggle = iconButton("pause", "", {
    "data-action": "replay",
    onclick: () => go(timer ? Number(slider.value) : Number(slider.value) % (frames.length - 1), !timer),
  });
  let timer = 0;

  /** @type {(index: number, playing: boolean) => void} */
  function go(index, playing) {
    const [{ board: shown, ms, moves }, next] = [frames[index], frames[index + 1]];
    clearTimeout(timer);
    // The first move starts the clock, so the scramble gets a moment of its own.
    const wait = next ? Math.min(3000, index ? next.ms - ms : 700) : 0;
    timer = playing && next ? setTimeout(() => board.node.isConnected && go(index + 1, true), wait) : 0;
    slider.value = String(index);
    board.show(shown);
    setText(caption, `${text.moves} ${moves} · ${exactly(ms)}`);
    const state = timer ? "pause" : "play";
    if (toggle.title !== text.player[state]) setChildren(toggle, icon(state));
    toggle.setAttribute("aria-label", (toggle.title = text.player[state]));
  }
  const back = element(
    "button",
    { class: "button soft", "data-action": "records", onclick: () => openRecords(size) },
    text.records.title,
  );
  openSheet(
    "replay",
    text.records.replay,
    board.node,
    caption,
    element("div", { class: "scrubber" }, toggle, slider),
    back,
  );
  go(0, true);
}
