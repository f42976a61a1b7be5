// Starts the edition under test: the installed app, or the site in Chromium.
import { launchApp } from "./app.js";
import { launchSite } from "./browser.js";
import { until } from "./driver.js";
import { Profile } from "./profile.js";

export const IS_WEB = process.env.TUBES_AND_TILES_EDITION === "web";

/** Opens the home screen, and ends it all with the test `t`. */
export async function launch(t, profile = new Profile(), env = {}) {
  if (!IS_WEB) return launchApp(t, profile, env);
  const app = await launchSite(t, profile, { env });
  // A browser returns to the screen that it was on.
  if (!(await app.count("[data-game]")))
    await app.runWith("backend", async ({ act }) => void (await act({ type: "home" })));
  return app;
}

/** Starts on a prepared save and opens a game. */
export async function open(t, game, save = {}) {
  const app = await launch(t, new Profile().with(save));
  await app.open(game);
  return app;
}

/** Kills it once `file` holds the text `saved`, and starts it again. */
export async function relaunch(t, app, saved, file = "save.json") {
  await until(async () => (await app.saved(file)).includes(saved), `${saved} in ${file}`);
  await app.kill();
  return launch(t, app.profile);
}
