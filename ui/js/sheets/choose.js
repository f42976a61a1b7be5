/** Choosing what to play. @import { Home, Kind, Mode, Size } from "../rust.js" */
import { begin, currentView, refresh } from "../backend.js";
import { element } from "../dom.js";
import { modeName, text } from "../text.js";
import { heading, link, stepper } from "./controls.js";
import { openCustom } from "./custom.js";
import { openLevels } from "./levels.js";
import { closeAfter, openSheet } from "./sheet.js";

/** @param {Mode} mode */
const resume = (mode) => closeAfter(begin({ type: "resume", mode }));

export async function chooseGame() {
  await refresh();
  const { game, home } = currentView();
  if (!game) return;
  const waiting = home[game.board.game].unfinished.filter((mode) => JSON.stringify(mode) !== JSON.stringify(game.mode));
  openSheet(
    "choose",
    text.chooseGame,
    ...(game.board.game === "water" ? waterChoices(home) : slideChoices(home)),
    waiting.length > 0 && heading(text.inProgress),
    ...waiting.map((mode) => link({ name: "resume", label: modeName(mode) }, "play", () => resume(mode))),
  );
}

/** @param {Home} home */
function waterChoices(home) {
  return [
    link({ name: "levels", label: text.levels, about: text.level(home.level) }, "grid", () => openLevels("level")),
    link({ name: "mystery", label: text.mystery, about: text.mysteryAbout }, "mystery", () => openLevels("mystery")),
    daily(home, "water", text.daily),
    link({ name: "custom", label: text.custom, about: text.customAbout }, "sliders", () => openCustom(home.recipe)),
  ];
}

/** @param {Home} home */
function slideChoices(home) {
  /** @type {Size} */
  const size = [...home.size];
  const preset = (/** @type {number} */ side) => {
    const onclick = () => resume({ type: "scramble", size: [side, side] });
    return element("button", { class: "button soft row", "data-size": side, onclick }, `${side} × ${side}`);
  };
  return [
    element("div", { class: "buttons" }, ...[3, 4, 5].map(preset)),
    daily(home, "slide", text.daily),
    heading(text.otherSize),
    stepper({ name: "width", label: text.width }, size[0], [2, 10], (width) => (size[0] = width)),
    stepper({ name: "height", label: text.height }, size[1], [2, 10], (height) => (size[1] = height)),
    element(
      "button",
      { class: "button primary", "data-action": "start", onclick: () => resume({ type: "scramble", size }) },
      text.start,
    ),
  ];
}

export async function openDaily() {
  await refresh();
  const { home } = currentView();
  const games = /** @type {const} */ (["water", "slide"]).map((game) => daily(home, game, text.games[game]));
  openSheet(
    "daily",
    modeName({ type: "daily", game: "water", day: home.today }),
    ...games,
    element("p", { class: "footnote" }, text.dailyAbout),
  );
}

/** @type {(home: Home, game: Kind, label: string) => HTMLElement} */
function daily(home, game, label) {
  const { daily_won: won, streak, unfinished } = home[game];
  const begun = unfinished.some((mode) => mode.type === "daily" && mode.day === home.today);
  const status = text.dailyStates[won ? "won" : begun ? "begun" : "waiting"];
  const about = streak ? `${status} · ${text.streak(streak)}` : status;
  return link({ name: `daily-${game}`, label, about }, "calendar", () =>
    resume({ type: "daily", game, day: home.today }),
  );
}
