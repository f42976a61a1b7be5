// The page as a player handles it, through WebDriver. Nothing here depends on what hosts the page.
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./driver.js";
import { MENU, action, tile, tube } from "./selectors.js";
import { solve } from "./tubetile.js";

/** The page's own modules that tests call into. `runWith` takes one of these names. */
const MODULES = {
  backend: "core/backend.js",
  begin: "widgets/begin.js",
  map: "screens/journey/map.js",
  notices: "widgets/notices.js",
  pictures: "games/slide/pictures.js",
  resume: "widgets/resume.js",
  world: "core/world.js",
};

/** WebDriver's codes for the keys that type no letter. */
export const KEY = {
  left: "\uE012",
  up: "\uE013",
  right: "\uE014",
  down: "\uE015",
  enter: "\uE007",
  escape: "\uE00C",
  end: "\uE010",
  backspace: "\uE003",
  tab: "\uE004",
  shift: "\uE008",
  control: "\uE009",
};

/** The window of a typical phone. */
export const PHONE = [360, 740];

/** The page takes two taps on one spot within this time for a double tap. */
export const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 4;
const MENU_ACTIONS = ["solve", "new"];

/** Runs in the page. Where a click on a node would land, or nothing while that is covered or moving. */
function aimAt(node) {
  const isOnTop = (document.querySelector("dialog[open]") ?? document).contains(node);
  const isMoving = document.getAnimations().some(({ effect }) => effect.target.contains(node) && !effect.pseudoElement);
  if (!isOnTop || isMoving) return null;
  node.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = node.getBoundingClientRect();
  const control = node.closest("[data-board]") ?? node;
  return { x: x + width / 2, y: y + height / 2, control, once: "once" in node.dataset };
}

function wouldDoubleTap(first, second) {
  if (!first || Math.hypot(first.x - second.x, first.y - second.y) > SAME_SPOT_PX) return false;
  return second.once || JSON.stringify(first.control) !== JSON.stringify(second.control);
}

export class Page {
  constructor(session, profile) {
    Object.assign(this, { session, profile, kill: session.kill });
  }

  /** Runs a function in the page. */
  run(script, ...args) {
    return this.session.send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** The same, with one of `MODULES` as the function's first argument. */
  runWith(name, script, ...args) {
    const address = `new URL(path, document.querySelector('script[src$="js/main.js"]').src)`;
    return this.run(`async (path, ...args) => (${script})(await import(${address}), ...args)`, MODULES[name], ...args);
  }

  /** The text of one of the save's files, or "" while there is none. */
  async saved(file = "save.json") {
    return this.profile.read(file);
  }

  /** Waits for an element that is laid out. */
  find(selector) {
    const visible = (selector) => [...document.querySelectorAll(selector)].find((node) => node.getClientRects().length);
    return until(() => this.run(visible, selector), selector);
  }

  count(selector) {
    return this.run(
      (selector) => [...document.querySelectorAll(selector)].filter((node) => node.getClientRects().length).length,
      selector,
    );
  }

  /** It is found and read in one step, as a view that Rust pushes may replace it at any time. */
  async text(selector) {
    function read(selector) {
      const node = [...document.querySelectorAll(selector)].find((node) => node.getClientRects().length);
      return node && [node.textContent];
    }
    const [text] = await until(() => this.run(read, selector), selector);
    return text;
  }

  async attribute(selector, name) {
    return this.run((node, name) => node.getAttribute(name), await this.find(selector), name);
  }

  /** The rectangle of each element that matches. It waits for one, so that no check on them all is of none. */
  async boxes(selector) {
    await this.find(selector);
    const measure = (selector) =>
      [...document.querySelectorAll(selector)].map((node) => node.getBoundingClientRect().toJSON());
    return this.run(measure, selector);
  }

  /** Waits until every command sent so far has been answered and drawn. */
  settled() {
    return this.runWith("backend", ({ settled }) => settled());
  }

  /** Waits until the page as it stands has been painted. */
  painted() {
    return this.run(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** Waits for the end of what is moving. */
  still() {
    return until(
      () => this.run(() => !document.getAnimations().length && !document.querySelector(".moving")),
      "stillness",
    );
  }

  async click(...selectors) {
    for (const selector of selectors) {
      const target = await this.find(selector);
      // A person, too, aims at a tile or a sheet once it has arrived.
      const aim = await until(() => this.run(aimAt, target), `${selector} to arrive`);
      if (wouldDoubleTap(this.lastClick, aim)) await sleep(DOUBLE_TAP_MS);
      await this.session.send("POST", `/element/${Object.values(target)[0]}/click`, {});
      this.lastClick = aim;
      await this.settled();
    }
  }

  /** Presses each button, by way of the menu if that is where it is kept. */
  async act(...names) {
    for (const name of names) {
      const button = action(name);
      const isInMenu = MENU_ACTIONS.includes(name) && (await this.count("[data-board]")) && !(await this.count(button));
      if (isInMenu) await this.click(MENU);
      await this.click(button);
    }
  }

  async open(game) {
    await this.click(`[data-game="${game}"]`);
    await this.find("[data-board]");
  }

  tubes(...numbers) {
    return this.click(...numbers.map(tube));
  }

  tiles(...numbers) {
    return this.click(...numbers.map(tile));
  }

  async press(...keys) {
    const actions = keys.flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    await this.session.send("POST", "/actions", { actions: [{ type: "key", id: "keys", actions }] });
    await this.settled();
  }

  async chord(modifier, value) {
    const actions = [
      ...[modifier, value].map((value) => ({ type: "keyDown", value })),
      ...[value, modifier].map((value) => ({ type: "keyUp", value })),
    ];
    await this.session.send("POST", "/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** Replaces what a field holds. */
  async type(selector, text) {
    const field = `/element/${Object.values(await this.find(selector))[0]}`;
    await this.session.send("POST", `${field}/clear`, {});
    await this.session.send("POST", `${field}/value`, { text });
    await this.settled();
  }

  /** Picks a file in the chooser that is on top. */
  async choose(path) {
    const input = await this.run(() => [...document.querySelectorAll("input[type=file]")].at(-1));
    await this.session.send("POST", `/element/${Object.values(input)[0]}/value`, { text: path });
  }

  /** Pastes or drops a text, or a file of these bytes. */
  transfer(how, content) {
    const send = (how, { text, bytes, type }) => {
      const data = { files: bytes ? [new File([new Uint8Array(bytes)], "file", { type })] : [], getData: () => text };
      const event = new Event(how, { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
    };
    return this.run(send, how, content);
  }

  /** Each step is "down", "up", a selector to move to, or a [dx, dy] to move by. */
  async mouse(...steps) {
    for (const step of steps) await this.sendMouse([step]);
    await this.settled();
  }

  /** Those steps, in one request. */
  async sendMouse(steps) {
    const BUTTON = { down: { type: "pointerDown", button: 0 }, up: { type: "pointerUp", button: 0 } };
    const actionOf = async (step) => {
      if (Array.isArray(step)) return { type: "pointerMove", origin: "pointer", x: step[0], y: step[1] };
      return BUTTON[step] ?? { type: "pointerMove", origin: await this.find(step), x: 0, y: 0 };
    };
    const actions = await Promise.all(steps.map(actionOf));
    await this.session.send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Two clicks on one spot, with time between them for the page to answer the first. */
  async doubleClick(selector, pauseMs = 120) {
    const target = await this.find(selector);
    await this.still();
    await sleep(DOUBLE_TAP_MS);
    const click = [
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    const actions = [
      { type: "pointerMove", origin: target, x: 0, y: 0 },
      ...click,
      { type: "pause", duration: pauseMs },
      ...click,
    ];
    await this.session.send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    await sleep(DOUBLE_TAP_MS);
    await this.settled();
  }

  /** The board in the short forms that `waterGame` and `slideGame` take, and its counters. */
  state() {
    return this.run(() => {
      const board = document.querySelector("[data-board]");
      const all = (selector) => [...board.querySelectorAll(selector)].map((node) => node.dataset);
      const letters = ({ layers }) =>
        layers.replace(/\d+/g, (colour) => String.fromCharCode(65 + Number(colour))).replaceAll(",", "");
      const columns = Number(board.style.getPropertyValue("--columns"));
      const tiles = Array(all("[data-tile]").length + 1).fill(0);
      for (const { tile, cell } of all("[data-tile]")) tiles[cell] = tile;
      const rows = tiles.map((tile, cell) => (cell === 0 ? "" : cell % columns ? " " : "/") + tile).join("");
      return {
        board: tiles.length > 1 ? rows : all("[data-tube]").map(letters).join("/"),
        moves: Number(board.dataset.moves),
        solved: board.dataset.state === "solved",
      };
    });
  }

  /** What the coach says under the board, or "" while it is silent. */
  coachLine() {
    return this.run(() => document.querySelector(".coach p").textContent);
  }

  /** What a screen reader says of a tube. */
  tubeLabel(number) {
    return this.attribute(tube(number), "aria-label");
  }

  /** The time at the last view, whether or not the clock is shown. */
  clock() {
    return this.run(() => Number(document.querySelector("[role=timer]").dataset.ms));
  }

  /** A shortest solution of the board on screen. */
  async solution(capacity = 4) {
    const { board } = await this.state();
    const rows = board.split("/");
    const puzzle = /\d/.test(board)
      ? { width: rows[0].split(" ").length, height: rows.length, tiles: board.split(/[ /]/).map(Number) }
      : { capacity, tubes: rows.map((tube) => [...tube].map((letter) => letter.charCodeAt(0) - 65)) };
    return solve(puzzle);
  }

  async play(moves) {
    for (const move of moves) await (Array.isArray(move) ? this.tubes(...move) : this.tiles(move));
  }

  setWindow(width, height) {
    return this.session.send("POST", "/window/rect", { width, height });
  }

  async resize(width, height) {
    await this.setWindow(width, height);
    await until(
      () => this.run((width, height) => innerWidth === width && innerHeight === height, width, height),
      `a ${width}×${height} window`,
    );
    await this.painted();
  }

  /** Sets the size of text as a system's setting does: "200%", say. */
  setTextSize(size) {
    return this.run((size) => void (document.documentElement.style.fontSize = size), size);
  }

  /** The last frame painted, as a PNG in base64. */
  screenshot() {
    return this.session.send("GET", "/screenshot");
  }
}
