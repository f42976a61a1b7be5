/** A solution to copy into another game, a page of moves at a time. */
/** @import { FollowBoard } from "../../games/game.js" */
/** @import { FollowView, View } from "../../rust.js" */
import { act } from "../../core/backend.js";
import { changeWatcher, element, setChildren, setText, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { partsOf } from "../../games/index.js";
import { gameButton, iconAction, iconOpener } from "../../widgets/buttons.js";
import { sheet } from "../../widgets/sheet.js";
import { openTexts } from "../sheets/share.js";
import { chip, stepList } from "./steps.js";

/** @param {number} page */
const turnTo = (page) => act({ type: "turn", turn: { type: "to", page } });
const openEditor = () => act({ type: "edit", entry: null });

/** @param {FollowView} follow */
const isFinished = ({ page, solution }) => page === solution.pages.length;

/** @type {(steps: FollowView["solution"]["steps"], index: number) => boolean} */
const isRepeat = (steps, index) => JSON.stringify(steps[index].action) === JSON.stringify(steps[index - 1]?.action);

/** @param {View} view */
export function followScreen(view) {
  /** @type {FollowView} */
  let shown;
  /** @type {FollowBoard | undefined} */
  let board;
  const pageChanged = changeWatcher();
  const goBack = () => (shown.page > 0 ? turnTo(shown.page - 1) : openEditor());
  const goOn = () => (isFinished(shown) ? openEditor() : turnTo(shown.page + 1));

  const title = element("h1", { "aria-live": "polite" });
  const gauge = element("span", { class: "gauge" });
  const home = iconAction("home", "home", t("home.title"), () => act({ type: "home" }), "button game");
  const list = iconOpener("steps", "list", t("share.steps"), () => openSteps(shown, view), "button game");
  const header = element("header", { class: "top" }, home, element("div", { class: "plaque" }, title, gauge), list);
  const chips = element("div", { class: "chips", "aria-live": "polite" });
  const back = gameButton("back", "back", t("follow.back"), goBack);
  const next = element("button", { class: "button go", "data-once": true, onclick: goOn });
  const node = element("main", { class: "follow", onkeydown }, header, chips, element("footer", {}, back, next));

  /** @param {KeyboardEvent} event */
  function onkeydown({ key, repeat }) {
    if (repeat) return;
    if (key === "ArrowLeft" && shown.page > 0) goBack();
    if (key === "ArrowRight" && !isFinished(shown)) goOn();
  }

  /** Shows one move alone, or all again if it was alone already. @param {number} place */
  function singleOut(place) {
    const wasAlone = chips.children[place].getAttribute("aria-pressed") === "true";
    const alone = wasAlone ? null : place;
    chips.querySelectorAll("button").forEach((button, index) => {
      update(button, { "aria-pressed": String(index === alone) });
    });
    board?.singleOut(alone);
  }

  /** @param {FollowView} follow */
  function drawPage(follow) {
    const { steps, pages, done } = follow.solution;
    const [start, end] = pages[follow.page] ?? [done, done];
    const due = steps.slice(start, end);
    const finished = isFinished(follow);
    const buttons = due.map((step, place) => {
      const button = element("button", { "aria-pressed": "false", onclick: () => singleOut(place) });
      button.append(element("span", { class: "order" }, String(place + 1)), chip(step, follow.board, view));
      return button;
    });
    if (chips.contains(document.activeElement)) next.focus();
    const repeats = follow.has_repeats && due.some((_, place) => isRepeat(steps, start + place));
    const remark = repeats && element("p", { class: "repeats" }, t("follow.repeats"));
    setChildren(chips, ...buttons, remark, finished && element("p", {}, t("follow.solved")));
    const range = { first: start + 1, last: end, all: steps.length };
    setText(title, finished ? t("win.solved") : t(due.length === 1 ? "follow.step" : "follow.steps", range));
    setText(next, finished ? t("follow.another") : end === steps.length ? t("follow.last") : t("follow.next"));
    update(next, { "data-action": finished ? "another" : "next" });
    update(gauge, { "--done": done / steps.length });
    update(node, { "data-page": follow.page + 1, "data-finished": finished });
    board?.draw(follow, due, view);
  }

  /** @param {View} latest */
  function draw(latest) {
    view = latest;
    if (!view.follow) return;
    shown = view.follow;
    if (!board) {
      board = partsOf(shown.board).follow.board();
      header.after(board.node);
      // A screen that a pointer opened has no focus, and the arrow keys need it.
      node.focus();
    }
    if (pageChanged([shown, view.settings])) drawPage(shown);
  }
  return { node, draw };
}

/** @type {(follow: FollowView, view: View) => Promise<void>} */
function openSteps({ solution, board }, view) {
  /** @param {number} page */
  async function jump(page) {
    await turnTo(page);
    sheet.close();
  }
  return openTexts(solution.puzzle, solution.solution, () => stepList(solution, board, view, jump));
}
