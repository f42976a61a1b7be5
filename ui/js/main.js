/** Views from Rust come in here and are drawn. @import { View } from "./rust.js" */
import { liveRegion } from "./announce.js";
import { act, connect, currentView } from "./backend.js";
import { changeWatcher, element, update } from "./dom.js";
import { homeScreen } from "./home.js";
import { listenToKeys } from "./keys.js";

import { drawNotices, noticeBanner, showProblem } from "./notices.js";
import { playScreen } from "./play.js";
import { reportVisibility, sheet } from "./sheets/sheet.js";
import { text, useLanguage } from "./text.js";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const screenChanged = changeWatcher();

/** @type {{ node: HTMLElement, draw: (view: View) => void, close?: () => void }} */
let screen = { node: element("main"), draw() {} };

/** @param {View} view */
function draw(view) {
  const { theme, animation, language } = view.settings;
  const lang = useLanguage(language);
  update(document.documentElement, {
    lang,
    "data-theme": theme === "system" ? (darkSystem.matches ? "dark" : "light") : theme,
    "data-still": !animation || reducedMotion.matches,
  });
  if (screenChanged([view.game?.board.game, lang])) {
    const old = screen;
    old.close?.();
    screen = view.game ? playScreen() : homeScreen();
    const hadFocus = old.node.contains(document.activeElement);
    old.node.replaceWith(screen.node);
    document.title = text.title;
    screen.node.tabIndex = -1;
    if (hadFocus) screen.node.focus();
  }
  screen.draw(view);
  drawNotices(view.notices);
}

document.body.append(screen.node, sheet, noticeBanner, liveRegion);
addEventListener("unhandledrejection", (event) => showProblem(event.reason));
await connect(draw);
for (const query of [darkSystem, reducedMotion]) query.addEventListener("change", () => draw(currentView()));
document.addEventListener("visibilitychange", reportVisibility);
listenToKeys();
// A reload may have closed a sheet that had paused the game.
if (currentView().game?.paused) await act({ type: "show", visible: true });
