/** Views from Rust come in here and are drawn. */
/** @import { DeferredPage } from "./deferred.js" */
/** @import { View } from "./rust.js" */
import { drawAppearance, watchSystemPreferences } from "./core/appearance.js";
import { connect, drawWith, holdActions, redraw, shell } from "./core/backend.js";
import { changeWatcher, element, loadStylesheet } from "./core/dom.js";
import { dropDoubleTaps } from "./core/double-tap.js";
import { addVariantChooser } from "./core/explain.js";
import { language, t } from "./core/i18n.js";
import { isLanguageReady, loadLanguage, loadLanguageList } from "./core/languages.js";
import { isWorldReady, loadWorld } from "./core/world.js";
import { allGames } from "./games/index.js";
import { homeScreen } from "./screens/home/screen.js";
import { drawNotices, noticeBanner, showProblem } from "./widgets/notices.js";

const languageChanged = changeWatcher();
const screenChanged = changeWatcher();

/** @type {{ node: HTMLElement, draw: (view: View) => void, close?: () => void }} */
let screen = { node: element("main"), draw() {} };
/** Set once the rest of the page has loaded. @type {DeferredPage | undefined} */
let deferred;

/** @param {View} view */
function draw(view) {
  // The last picture stays until the next can be drawn in its own world and language.
  const isReady = isWorldReady(view.look.world) && isLanguageReady(view.settings.language);
  if (!isReady) return void holdActions(loadWorldAndLanguage(view).then(redraw));
  drawAppearance(view);
  if (languageChanged(language)) nameApp();
  const makeScreen = screenFor(view);
  if (!makeScreen) return;
  if (screenChanged([view.game?.board.game, Boolean(view.editor), view.follow?.board.game, language]))
    replaceScreen(makeScreen(view));

  screen.draw(view);
  drawNotices(view.notices);
  deferred?.draw(view);
}

function nameApp() {
  document.title = t("common.appName");
  shell.showName(document.title, language);
}

/** @param {View} view */
const loadWorldAndLanguage = ({ look, settings }) =>
  Promise.all([loadWorld(look.world), loadLanguage(settings.language)]);

/** @type {(view: View) => ((view: View) => typeof screen) | undefined} */
function screenFor(view) {
  if (view.game) return deferred?.playScreen;
  if (view.editor) return deferred?.editorScreen;
  if (view.follow) return deferred?.followScreen;
  return homeScreen;
}

/** @param {typeof screen} next */
function replaceScreen(next) {
  const hadFocus = screen.node.contains(document.activeElement);
  screen.close?.();
  screen.node.replaceWith(next.node);
  screen = next;

  screen.node.tabIndex = -1;
  if (hadFocus) screen.node.focus();
}

function loadDeferredStyles() {
  const links = /** @type {NodeListOf<HTMLLinkElement>} */ (
    document.querySelectorAll('link[rel="deferred-stylesheet"]')
  );
  return Promise.all([...links].map(({ href }) => loadStylesheet(href)));
}

/** @param {View} view */
async function loadDeferred(view) {
  // The second frame begins once the first is on the screen. Until then, loading would take the processor from it.
  await new Promise(requestAnimationFrame);
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const [{ startDeferred }] = await Promise.all([import("./deferred.js"), loadDeferredStyles()]);
  deferred = await startDeferred(view);
  redraw();
}

document.body.append(screen.node, noticeBanner);
addEventListener("unhandledrejection", (event) => showProblem(event.reason));
dropDoubleTaps();
for (const game of allGames) addVariantChooser(game.variantOf);
const [firstView] = await Promise.all([connect(), loadLanguageList()]);
await loadWorldAndLanguage(firstView);
drawWith(draw);
await holdActions(loadDeferred(firstView));
watchSystemPreferences(redraw);
