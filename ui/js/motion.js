/** Whether the player or their system has turned animation off. */
export const isStill = () => document.documentElement.hasAttribute("data-still");

/** Says no. @param {HTMLElement} node */
export function shake(node) {
  if (isStill()) return;
  const frames = [0, -7, 6, -4, 2, 0].map((percent) => ({ translate: `${percent * 1.5}% 0` }));
  node.animate(frames, { duration: 300 });
}
