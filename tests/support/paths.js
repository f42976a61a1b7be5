// Where the sources and the built programs are.
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");

/** The folder that holds the app and `tubetile`. */
export const BIN = process.env.TUBES_AND_TILES_BIN ?? join(TARGET, "debug");

/** What `scripts/package web` has written. */
export const SITE = process.env.TUBES_AND_TILES_WEB ?? join(TARGET, "web");

/** One cache for all tests, so that the 4×4 tables are built once. */
export const CACHE = join(TARGET, "test-cache");

/** A player's progress, exported in version 1 of the format. */
export const EXPORT = join(ROOT, "src-tauri/crates/play/tests/fixtures/export-1.json");
