import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./paths.js";

/** The environment in which each of the app's syncs takes so many seconds. */
export function slowSyncs(profile, seconds) {
  const library = join(profile.root, "slow-sync.so");
  execFileSync("cc", [
    "-shared",
    "-fPIC",
    `-DSECONDS=${seconds}`,
    "-o",
    library,
    join(ROOT, "tests/support/slow-sync.c"),
  ]);
  return { LD_PRELOAD: library };
}
