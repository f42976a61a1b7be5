// Starts the Tauri app on a profile of its own.
import { join } from "node:path";
import { drive } from "./driver.js";
import { Page } from "./page.js";
import { BIN, CACHE } from "./paths.js";
import { Profile } from "./profile.js";

export const APP = join(BIN, "tubes-and-tiles");

/** Undoes the runner's choice of a quicker renderer, under which WebDriver's screenshots hang. */
export const USUAL_RENDERER = { WEBKIT_DISABLE_DMABUF_RENDERER: undefined };

export const environment = (profile) => ({
  LANGUAGE: "en",
  LC_ALL: "C.UTF-8",
  XDG_DATA_HOME: profile.root,
  XDG_CONFIG_HOME: profile.root,
  XDG_CACHE_HOME: CACHE,
});

/** Starts any Tauri program under WebKit's driver. */
export const startSession = (binary, env, args = []) =>
  drive(
    "WebKitWebDriver",
    { "webkitgtk:browserOptions": { binary, args } },
    { TAURI_WEBVIEW_AUTOMATION: "true", NO_AT_BRIDGE: "1", ...env },
  );

/** Starts the app, and ends it with the test `t`. */
export async function launchApp(t, profile = new Profile(), env = {}) {
  const session = await startSession(APP, { ...environment(profile), ...env });
  t?.after(() => session.kill());
  const app = new Page(session, profile);
  await app.find("[data-game]");
  await app.settled();
  return app;
}
