// What a browser fetches, and offers to install, in the system's language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchSite } from "../../support/browser.js";
import { readLocaleFile } from "../../support/languages.js";

const cataloguesFetched = () =>
  performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/(?<=locales\/)[\w-]+/) ?? []);
const manifest = async () => (await fetch(document.querySelector('link[rel="manifest"]').href)).json();

test("a visit from Taiwan fetches one catalogue, and has a manifest in that language", async (t) => {
  const app = await launchSite(t);
  const userAgent = await app.run(() => navigator.userAgent);
  await app.devtools("Emulation.setUserAgentOverride", { userAgent, acceptLanguage: "zh-TW" });
  await app.devtools("Network.setBypassServiceWorker", { bypass: true });
  await app.reload();
  assert.deepEqual([...new Set(await app.run(cataloguesFetched))].sort(), ["index", "zh-Hant"]);
  const { name, lang } = await app.run(manifest);
  assert.deepEqual([name, lang], [readLocaleFile("zh-Hant").common.appName, "zh-Hant"]);
});
