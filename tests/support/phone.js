// The page in Chromium's phone emulation. A bridge on loopback hands its commands to the real app.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { launchApp } from "./app.js";
import { ANDROID_PHONE, BrowserPage, startChromium } from "./browser.js";
import { DOUBLE_TAP_MS } from "./page.js";
import { ROOT } from "./paths.js";
import { Profile } from "./profile.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const WEBVIEW =
  "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36";

/** Runs in Chromium, in place of Tauri's script. As on Android, only JSON travels. `window.sent` has each length. */
function standInForTauri() {
  const post = async (path, body) => (await fetch(path, { method: "POST", body: JSON.stringify(body) })).json();
  const listeners = [];
  class Channel {
    constructor(listener) {
      this.number = listeners.push(listener) - 1;
    }
  }
  async function invoke(command, payload = {}) {
    (window.sent ??= {})[command] = JSON.stringify(payload).length;
    const { answer, refusal } = await post("/invoke", [command, payload]);
    if (refusal) throw refusal;
    return answer;
  }
  window.__TAURI__ = { core: { invoke, Channel } };
  (async function poll() {
    for (const [number, message] of await post("/messages", [])) listeners[number](message);
    setTimeout(poll, 40);
  })();
}

/** These two run in the real app's own page. */
const RELAYS = {
  "/invoke": (command, payload) => {
    const { invoke, Channel } = window.__TAURI__.core;
    const number = payload.channel?.number;
    if (payload.channel) payload.channel = new Channel((message) => (window.messages ??= []).push([number, message]));
    const plain = (answer) => (answer instanceof ArrayBuffer ? [...new Uint8Array(answer)] : answer);
    return invoke(command, payload).then(
      (answer) => JSON.stringify({ answer: plain(answer) }),
      (refusal) => JSON.stringify({ refusal }),
    );
  },
  "/messages": () => JSON.stringify(window.messages?.splice(0) ?? []),
};

async function bridge(t, real) {
  const { app } = JSON.parse(await readFile(join(ROOT, "src-tauri/tauri.conf.json")));
  const policy = app.security.csp.replace(/connect-src [^;]+/, "connect-src 'self'");
  async function answer(request) {
    const { pathname } = new URL(request.url, "http://bridge");
    if (!(pathname in RELAYS)) return readFile(join(ROOT, "ui", pathname));
    return real.run(RELAYS[pathname], ...(await json(request)));
  }
  const server = createServer((request, response) => {
    const headers = {
      "Content-Type": TYPES[extname(request.url)] ?? "application/json",
      "Content-Security-Policy": policy,
    };
    answer(request).then(
      (body) => response.writeHead(200, headers).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/index.html`;
}

/** Opens the home screen on a phone of 360 × 740. */
export async function phone(t, save = {}) {
  const profile = new Profile().with(save);
  const address = await bridge(t, await launchApp(t, profile));
  const session = await startChromium(profile, { mobileEmulation: { ...ANDROID_PHONE, userAgent: WEBVIEW } });
  t.after(() => session.kill());
  const app = new Phone(session, profile);
  await app.devtools("Page.addScriptToEvaluateOnNewDocument", { source: `(${standInForTauri})()` });
  await session.send("POST", "/url", { url: address });
  await app.find("[data-game]");
  await app.settled();
  return app;
}

class Phone extends BrowserPage {
  /** Each step is "down", "up", a selector to move to, or the milliseconds to wait. */
  async finger(...steps) {
    const actions = [];
    for (const step of steps) {
      if (typeof step === "number") actions.push({ type: "pause", duration: step });
      else if (step === "down" || step === "up")
        actions.push({ type: step === "up" ? "pointerUp" : "pointerDown", button: 0 });
      else
        actions.push({
          type: "pointerMove",
          origin: await this.find(step),
          x: 0,
          y: 0,
          duration: actions.length && 80,
        });
    }
    const finger = { type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions };
    await this.session.send("POST", "/actions", { actions: [finger] });
    await this.settled();
  }

  async click(...selectors) {
    for (const selector of selectors) {
      await this.find(selector);
      await this.still();
      const isPiece = /data-(tube|tile)/.test(selector);
      await this.finger(selector, "down", "up", 60);
      if (!isPiece) await sleep(DOUBLE_TAP_MS);
    }
  }

  /** What Android's Back does to a webview. */
  async back() {
    await this.run(() => history.back());
  }
}
