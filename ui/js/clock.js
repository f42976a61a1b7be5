/** @import { GameView, View } from "./rust.js" */
import { element, setText } from "./dom.js";
import { duration, text } from "./text.js";

/** Shows Rust's clock, and runs it on between views. */
export function clockFace() {
  const node = element("b", { role: "timer", "aria-label": text.time });
  let timer = 0;
  const close = () => clearTimeout(timer);

  /** @type {(game: GameView, view: View) => void} */
  function draw({ ms, clock_running: running }, { settings }) {
    const seenAt = performance.now();
    const [period, decimals] = settings.milliseconds ? [100, running ? 1 : 3] : [1000, 0];
    const tick = () => {
      const now = running ? ms + performance.now() - seenAt : ms;
      setText(node, duration(now, decimals));
      if (running) timer = setTimeout(tick, period - (now % period));
    };
    close();
    node.dataset.ms = String(ms);
    tick();
  }
  return { node, draw, close };
}
