import { element, setChildren } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { text } from "../text.js";

/**
 * A slider over some frames, with a button that plays them. It stops when it leaves the page.
 * @param {{ frames: number, label: string, show: (index: number) => void, wait: (index: number) => number }} film
 */
export function scrubber({ frames, label, show, wait }) {
  const last = frames - 1;
  let [at, timer] = [0, 0];
  /** @type {HTMLInputElement} */
  const slider = element("input", {
    type: "range",
    max: last,
    "aria-label": label,
    oninput: () => go(Number(slider.value)),
  });
  const toggle = iconButton("pause", "", {
    "data-action": "replay",
    onclick: () => go(timer || at < last ? at : 0, !timer),
  });
  const back = iconButton("stepBack", text.player.back, { value: "back", onclick: () => go(at - 1) });
  const step = iconButton("step", text.player.step, { value: "step", onclick: () => go(at + 1) });
  const node = element("div", { class: "scrubber" }, toggle, slider, back, step);

  /** @type {(index: number, playing?: boolean) => void} */
  function go(index, playing = false) {
    at = Math.max(0, Math.min(last, index));
    clearTimeout(timer);
    timer = playing && at < last ? setTimeout(() => node.isConnected && go(at + 1, true), wait(at)) : 0;
    slider.value = String(at);
    show(at);
    const state = timer ? "pause" : "play";
    if (toggle.title !== text.player[state]) setChildren(toggle, icon(state));
    toggle.setAttribute("aria-label", (toggle.title = text.player[state]));
  }
  return { node, go };
}
