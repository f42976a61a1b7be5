// The work of others that is in the app or in `tubetile`.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./paths.js";

export const NOTICES = join(ROOT, "packaging/third-party-notices.txt");

const TARGETS = `x86_64-unknown-linux-gnu x86_64-pc-windows-msvc aarch64-apple-darwin x86_64-apple-darwin
  aarch64-apple-ios aarch64-linux-android armv7-linux-androideabi i686-linux-android x86_64-linux-android
  wasm32-unknown-unknown`.split(/\s+/);

/** Each crate that any system may link, as "name version". Macros and build scripts are left out. */
export function shippedCrates() {
  const targets = TARGETS.flatMap((target) => ["--target", target]);
  const options = "--locked --quiet --workspace --exclude bindgen --edges normal,no-proc-macro --prefix none".split(
    " ",
  );
  const tree = execFileSync("cargo", ["tree", ...options, ...targets], { cwd: ROOT, encoding: "utf8" });
  // Our own crates are followed by their folders.
  const crates = [...tree.matchAll(/^(\S+) v(\S+)(?: \(\*\))?$/gm)].map(([, name, version]) => `${name} ${version}`);
  return [...new Set(crates)].sort();
}
