/** Speed solves of 4×4 as version 1 of the save holds them, each with a log of the length that a real one has. */
export function speedResults(count) {
  const start = { width: 4, height: 4, tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 0, 14, 15] };
  const solve = (_, index) => {
    const pause = 100 + (index % 800);
    const log = `0t14${` ${pause}t14`.repeat(110)} ${pause}t15`;
    return { mode: { type: "scramble", size: [4, 4] }, moves: 112, ms: 111 * pause, session: 0, replay: [start, log] };
  };
  return Array.from({ length: count }, solve);
}
