/** Views from Rust come in here and are drawn. @import { View } from "./rust.js" */
import { connect, currentView, holdActions } from "./backend.js";
import { changeWatcher, element, update } from "./dom.js";
import { homeScreen } from "./home.js";
import { drawNotices, noticeBanner, showProblem } from "./notices.js";
import { text, useLanguage } from "./text.js";
import { usePaints } from "./water/colours.js";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const screenChanged = changeWatcher();

/** @type {{ node: HTMLElement, draw: (view: View) => void, close?: () => void }} */
let screen = { node: element("main"), draw() {} };
/** All that the home screen can be shown without. @type {typeof import("./inside.js") | undefined} */
let inside;

/** @param {View} view */
function draw(view) {
  const { theme, animation, language } = view.settings;
  const lang = useLanguage(language);
  update(document.documentElement, {
    lang,
    "data-theme": theme === "system" ? (darkSystem.matches ? "dark" : "light") : theme,
    "data-still": !animation || reducedMotion.matches,
  });
  const draft = view.editor?.entry.draft;
  usePaints(draft?.game === "water" ? draft.paints : (view.game?.paints ?? []));
  const makeScreen = view.game ? inside?.playScreen : draft ? inside?.editorScreen : homeScreen;
  if (!makeScreen) return;
  if (screenChanged([view.game?.board.game, Boolean(draft), lang])) {
    const old = screen;
    old.close?.();
    screen = makeScreen();
    const hadFocus = old.node.contains(document.activeElement);
    old.node.replaceWith(screen.node);
    document.title = text.title;
    screen.node.tabIndex = -1;
    if (hadFocus) screen.node.focus();
  }
  screen.draw(view);
  drawNotices(view.notices);
  inside?.afterDraw(view);
}

async function loadInside() {
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  inside = await import("./inside.js");
  inside.start();
  draw(currentView());
}

document.body.append(screen.node, noticeBanner);
addEventListener("unhandledrejection", (event) => showProblem(event.reason));
await connect(draw);
await holdActions(loadInside());
for (const query of [darkSystem, reducedMotion]) query.addEventListener("change", () => draw(currentView()));
