// Measures where the buttons and pieces of a screen stand.

/** Windows from a small phone to a 4K monitor. */
export const SIZES = [
  [320, 568],
  [568, 320],
  [360, 740],
  [1280, 800],
  [3840, 2160],
];

/** Runs in the page. The pieces and buttons that stick out of the window, or lie under something else. */
export function misplaced() {
  const scrolls =
    document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth;
  const bad = [...document.querySelectorAll("main button:not(.palette *)")].filter((node) => {
    const { left, top, right, bottom, width } = node.getBoundingClientRect();
    const outside = left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    return width > 0 && (outside || !node.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2)));
  });
  return [...(scrolls ? ["the page scrolls"] : []), ...bad.map((node) => node.ariaLabel ?? node.textContent)];
}

/** Runs in the page. Each button under the board, as [action, left, top]. */
export function keyPlaces() {
  const keys = [...document.querySelectorAll(".play > .keys button")].filter((key) => key.getClientRects().length);
  return keys.map((key) => [
    key.dataset.action,
    key.offsetLeft + key.offsetParent.offsetLeft,
    key.offsetParent.offsetTop,
  ]);
}

export const keyNames = async (app) => (await app.run(keyPlaces)).map(([name]) => name);
