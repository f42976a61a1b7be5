// Links of the app's own scheme, as a desktop hands them over.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { APP, environment, startSession } from "../../support/app.js";
import { until } from "../../support/driver.js";
import { Page } from "../../support/page.js";
import { ROOT } from "../../support/paths.js";
import { Profile } from "../../support/profile.js";
import { linkOf } from "../../support/tubetile.js";

test("a link starts the app on its puzzle, and another reaches the app that is running", async (t) => {
  const [first, second] = [
    [0, 1, 2, 4, 5, 3],
    [1, 2, 3, 0, 4, 5],
  ].map((tiles) => linkOf({ width: 3, height: 2, tiles }));
  const entry = readFileSync(join(ROOT, "packaging/linux/tubes-and-tiles.desktop"), "utf8");
  assert.ok(entry.includes(`%u\nMimeType=x-scheme-handler/${new URL(first).protocol.slice(0, -1)};`));

  const profile = new Profile();
  const session = await startSession(APP, environment(profile), [first]);
  t.after(() => session.kill());
  const app = new Page(session, profile);
  await app.find("[data-board]");
  assert.equal((await app.state()).board, "0 1 2/4 5 3");
  execFileSync(APP, [second], { env: { ...process.env, ...environment(profile) } });
  await until(async () => (await app.state()).board === "1 2 3/0 4 5", "the second puzzle");
});
