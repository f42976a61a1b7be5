// The window, the webview and the system around them.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { promisify } from "node:util";
import { APP, environment } from "../../support/app.js";
import { copyPicture, windowOf, xdotool } from "../../support/desktop.js";
import { until } from "../../support/driver.js";
import { launch } from "../../support/edition.js";
import { Profile } from "../../support/profile.js";
import { drawScreenshot } from "../../support/screenshot.js";

const launchAgain = (app, env) =>
  promisify(execFile)(APP, { env: { ...process.env, ...environment(app.profile), ...env }, timeout: 20_000 });

test("a second launch brings the first to the front and leaves", async (t) => {
  const first = await launch(t);
  const window = await windowOf(first);
  const otherProfile = await launch(t);
  xdotool("windowfocus", "--sync", await windowOf(otherProfile));
  assert.notEqual(xdotool("getwindowfocus"), window);
  await launchAgain(first);
  await until(() => xdotool("getwindowfocus") === window, "the focus");
});

test("the window's title is in the player's language", async (t) => {
  const app = await launch(t, new Profile().with({ settings: { language: "de" } }));
  assert.ok(await windowOf(app, "^Kolben und Kacheln$"));
});

test("without a session bus, a second launch still keeps off the save", async (t) => {
  const app = await launch(t);
  await assert.rejects(launchAgain(app, { DBUS_SESSION_BUS_ADDRESS: "disabled:" }), /already running/);
});

for (const [fault, env] of [
  ["no display", {}],
  ["a display that can't be opened", { DISPLAY: "nonsense", WAYLAND_DISPLAY: "nonsense" }],
]) {
  test(`with ${fault}, the app says so in one line and points to tubetile`, async () => {
    const profile = new Profile();
    const headless = { DISPLAY: undefined, GDK_BACKEND: undefined, XDG_RUNTIME_DIR: profile.root, RUST_BACKTRACE: "1" };
    await assert.rejects(launchAgain({ profile }, { ...headless, ...env }), {
      code: 1,
      stdout: "",
      stderr: /^.*needs a display.*tubetile.*\n$/,
    });
  });
}

test("the window comes back at its size and place", async (t) => {
  const geometry = async (app) => xdotool("getwindowgeometry", await windowOf(app)).replace(/.*/, "");
  const app = await launch(t);
  await app.resize(500, 640);
  xdotool("windowmove", "--sync", await windowOf(app), 300, 200);
  const before = await geometry(app);
  assert.match(before, /Position: 300,200.*Geometry: 500x640/s);
  await until(() => /"x": ?300/.test(app.profile.read(".window-state.json")), "the window's state");
  await app.kill();
  const again = await launch(t, app.profile);
  await until(async () => (await geometry(again)) === before, before);
});

test("a picture is pasted from the real clipboard", async (t) => {
  const app = await launch(t);
  copyPicture(await drawScreenshot(app, "RBGR/BBGR/GRBG//"));
  xdotool("windowfocus", "--sync", await windowOf(app));
  await app.click('[data-open="editor"]');
  xdotool("key", "ctrl+v");
  await app.find('.editor [data-layers="0,1,3,0"]');
});

test("only a text field has the webview's context menu", async (t) => {
  const app = await launch(t);
  const hasMenu = async (selector) => {
    const ask = (node) => node.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
    return app.run(ask, await app.find(selector));
  };
  assert.equal(await hasMenu("[data-game]"), false);
  await app.click('[data-open="editor"]', '[data-action="type"]');
  assert.deepEqual([await hasMenu("textarea"), await hasMenu("#sheet-title")], [true, false]);
});

test("the content security policy is on", async (t) => {
  const app = await launch(t);
  const blocked = await app.run(
    () =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        document.body.setAttribute("style", "color: red");
      }),
  );
  assert.match(blocked, /^style-src/);
});
