/** Says when a browser can't be relied on to keep the save, and offers the ways out. */
/** @import { View } from "../../rust.js" */
import { exportProgress } from "../../core/backend.js";
import { changeWatcher, element, setChildren } from "../../core/dom.js";
import { language, t } from "../../core/i18n.js";
import { iconAction, softButton } from "../../widgets/buttons.js";
import { openElsewhere } from "./elsewhere.js";
import { install } from "./install.js";

/** @param {ShellStorage} storage */
export function storageBanner(storage) {
  const node = element("aside", { class: "notice storage", role: "alert", hidden: true });
  const changed = changeWatcher();
  /** What is wrong, until it is mended or dismissed. @type {"refused" | "full" | "failing" | null} */
  let trouble = null;
  let hasAsked = false;
  let mayBeCleared = false;
  let isHome = false;

  function dismiss() {
    if (trouble) trouble = null;
    else mayBeCleared = false;
    show();
  }

  function show() {
    // That it may be cleared is no emergency, so it waits until no game is in the way.
    const state = trouble ?? (mayBeCleared && isHome ? "may_be_cleared" : null);
    if (!changed([state, language])) return;
    node.hidden = !state;
    if (!state) return;
    if (!trouble) storage.noteTold();
    node.dataset.storage = state;
    const ways = element(
      "p",
      { class: "link-keys" },
      !trouble && softButton("install", t("storage.install"), () => install(storage), "install"),
      softButton("export", t("transfer.export"), exportProgress, "save"),
    );
    const words = element("div", { tabindex: 0 }, element("p", {}, t(`storage.states.${state}`)), ways);
    setChildren(node, words, iconAction("dismiss", "close", t("common.close"), dismiss));
  }

  storage.watch((news) => {
    if (news === "elsewhere") return openElsewhere();
    trouble = news === "saving" ? null : news;
    show();
  });

  /** @param {View} view */
  async function draw(view) {
    const wasHome = isHome;
    isHome = !view.game && !view.editor && !view.follow;
    // It is said once, so leaving the home screen dismisses it.
    if (wasHome && !isHome && !node.hidden && !trouble) mayBeCleared = false;
    show();
    // Firefox puts the question to the player, so it waits until there is a win to keep.
    if (hasAsked || !view.game?.win) return;
    hasAsked = true;
    mayBeCleared = await storage.askToPersist();
    show();
  }
  return { node, draw };
}
