// The command line, which tells the tests how to win.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { BIN, CACHE } from "./paths.js";

/** The JSON that `tubetile` prints for these arguments and this standard input. */
export function tubetile(args, input) {
  const env = { ...process.env, XDG_CACHE_HOME: CACHE };
  return JSON.parse(execFileSync(join(BIN, "tubetile"), args, { input, env }));
}

/** The link of a puzzle, or of what `tubetile` deals for some arguments. */
export function linkOf(puzzle) {
  const input = JSON.stringify(Array.isArray(puzzle) ? tubetile(puzzle) : puzzle);
  return execFileSync(join(BIN, "tubetile"), ["link"], { input, encoding: "utf8" }).trim();
}

/** The `#` of a link, and what follows it. */
export const fragmentOf = (link) => new URL(link).hash;

/** A shortest solution. */
export const solve = (puzzle) => tubetile(["solve", "--json"], JSON.stringify(puzzle)).moves;
