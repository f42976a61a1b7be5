// A small saved game for each optional sorting rule, and for each named goal of the sliding puzzle.
import { Profile, slideGame, waterGame } from "./profile.js";

/** An untouched game is dropped when another opens, so each has had a hint. */
const BEGUN = { log: "0h" };

/** One game is kept for each mode, so each stands in for a level of its own. */
function sorting(number, tubes, rules) {
  const { start } = waterGame(tubes);
  return { ...BEGUN, mode: { type: "level", number }, start: { ...start, ...rules } };
}

function sliding(goal, rows, tiles) {
  const { start, mode } = slideGame(rows);
  return { ...BEGUN, mode: { ...mode, goal }, start: { ...start, goal: tiles } };
}

export const LEVELS = {
  balls: sorting(1, "AABB/BBAA/", { pour: "one" }),
  sizes: sorting(2, "AABBC/BAA/CA//", { capacity: 5, capacities: [5, 3, 2, 3, 2] }),
  locked: sorting(3, "AAAB/BBA/CCCB/C/", { special: [{ tube: 3, locked_by: 0 }] }),
  fixed: sorting(4, "AABB/BBA/A/", { special: [{ tube: 3, fixed: true }] }),
  only: sorting(5, "AABB/BBAA/", { special: [{ tube: 3, only: 1 }] }),
};

export const BOARDS = {
  blank_first: sliding("blank_first", "1 4 2/3 7 5/6 8 0", [0, 1, 2, 3, 4, 5, 6, 7, 8]),
  spiral: sliding("spiral", "2 8 3/1 6 4/7 0 5", [1, 2, 3, 8, 0, 4, 7, 6, 5]),
  snake: sliding("snake", "1 2 3/0 6 4/7 5 8", [1, 2, 3, 6, 5, 4, 7, 8, 0]),
};

/** Every sorting rule at once. */
export const MIXED = sorting(6, "ABCAB/CABC/DDA/BA/D//", {
  capacity: 5,
  pour: "one",
  capacities: [5, 4, 3, 3, 3, 4, 2],
  special: [
    { tube: 2, locked_by: 3 },
    { tube: 5, fixed: true },
    { tube: 6, only: 1 },
  ],
});

export const profileWith = (games, settings) => new Profile().with({ games, settings, progress: { level: 20 } });
