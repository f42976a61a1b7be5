// The X display, for what WebDriver can't reach: windows, native dialogs and the clipboard.
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { until } from "./driver.js";
import { ROOT } from "./paths.js";

export const xdotool = (...words) => spawnSync("xdotool", words.map(String), { encoding: "utf8" }).stdout.trim();

/** Waits for a window of the app whose title matches. */
export const windowOf = (app, title = "^Tubes and Tiles$") =>
  until(() => xdotool("search", "--all", "--onlyvisible", "--pid", app.session.pid, "--name", title), title);

/** Presses the window's close button. Xvfb has no window manager to draw one. */
export async function closeWindow(app) {
  const program = join(app.profile.root, "close-window");
  execFileSync("cc", ["-o", program, join(ROOT, "tests/support/close-window.c"), "-lX11"]);
  execFileSync(program, [await windowOf(app)]);
}

export const copyPicture = (path) =>
  spawnSync("xclip", ["-selection", "clipboard", "-target", "image/png", path], { stdio: "ignore" });

/** Answers the native Save dialog. It drops keys until it is ready, so they are typed until it goes. */
export async function saveAs(app, path) {
  const dialog = await windowOf(app, "Save");
  await until(() => {
    xdotool("windowfocus", dialog, "sleep", 1, "key", "ctrl+a", "type", path);
    xdotool("sleep", 0.5, "key", "Return", "sleep", 0.5);
    return !xdotool("search", "--onlyvisible", "--name", "Save");
  }, "the dialog to close");
}
