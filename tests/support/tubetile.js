// The command line, which tells the tests how to win.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { BIN, CACHE } from "./paths.js";

/** The JSON that `tubetile` prints for these arguments and this standard input. */
export function tubetile(args, input) {
  const env = { ...process.env, XDG_CACHE_HOME: CACHE };
  return JSON.parse(execFileSync(join(BIN, "tubetile"), args, { input, env }));
}

/** A shortest solution. */
export const solve = (puzzle) => tubetile(["solve", "--json"], JSON.stringify(puzzle)).moves;
