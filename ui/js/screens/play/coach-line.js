/** The one line under the board in which the coach speaks. */
/** @import { GameView, Lesson, View } from "../../rust.js" */
import { act, configure } from "../../core/backend.js";
import { changeWatcher, element, setChildren, setText, update } from "../../core/dom.js";
import { sentences, t } from "../../core/i18n.js";
import { partsOf } from "../../games/index.js";
import { begin } from "../../widgets/begin.js";
import { iconAction, iconButton, softButton } from "../../widgets/buttons.js";
import { lessonSpeech } from "../lesson/speech.js";
import { earlierWinWords, openRivalMoves } from "../links/rival.js";
import { openShare } from "../sheets/share.js";

/** The levels that say how stars are earned. The first is busy with showing where to tap. */
const EXPLAINED_LEVELS = [2, 3];

/** @typedef {{ message: string, tone?: "advice" | "good" | "bad" }} Speech */

/** @param {View} view */
export function coachLine(view) {
  const rescue = view.game && partsOf(view.game.board).rescue;
  const words = element("p", { "aria-live": "polite" });
  const rewind = softButton("rewind", t("coach.rewind"), () => act({ type: "rewind" }));
  const missed = rescue && softButton("add-missed", rescue.fullLabel(), addMissed, "plus");
  const check = softButton("check-picture", t("editor.check"), () => act({ type: "edit", entry: null }), "photo");
  const warn = softButton("warn", t("coach.warnEarlier"), () => configure({ early_warning: true }));
  const previous = softButton("previous", t("coach.previousGame"), () => begin({ type: "previous" }));
  update(previous, { "data-once": true });
  const afresh = softButton("afresh", t("menu.afresh"), () => begin({ type: "afresh" }));
  const steps = iconButton("list", t("share.steps"), {
    class: "button soft",
    "data-open": "steps",
    onclick: () => openShare(view),
  });
  const theirMoves = softButton("rival-moves", t("link.theirMoves"), () => openRivalMoves(view), "play");
  const teach = softButton("teach", t("coach.teach"), () => act({ type: "teach" }));
  const stop = iconAction("stop-lesson", "close", t("lesson.stop"), () => act({ type: "stop_help" }), "button soft");
  const offers = [rewind, missed, check, warn, previous, afresh, steps, teach, theirMoves];
  const node = element("div", { class: "coach" }, words, ...offers, stop);
  const lessonChanged = changeWatcher();

  /** What was asked for is asked for again, with what the picture's reader may have missed. */
  async function addMissed() {
    const { game } = view;
    if (!rescue || !game) return;
    await act(rescue.action);
    if (game.advice) await act({ type: game.moves === 0 ? "solve" : "hint" });
  }

  /** @type {(lesson: Lesson, game: GameView) => void} */
  function drawLesson(lesson, game) {
    setChildren(words, ...lessonSpeech(lesson, game, view));
    update(words, { "data-tone": "advice", "data-advice": "lesson", "data-outlook": null });
    for (const offer of offers) if (offer) update(offer, { hidden: true });
  }

  /** @type {(game: GameView, view: View) => void} */
  function draw(game, next) {
    view = next;
    const { lesson } = game;
    update(node, { "data-lesson": lesson !== null });
    update(stop, { hidden: lesson === null });
    // A screen reader would say the same sentences again.
    const isNew = lessonChanged(lesson && [lesson, game.id, view.settings, view.look]);
    if (!lesson) drawSpeech(game);
    else if (isNew) drawLesson(lesson, game);
  }

  /** @param {GameView} game */
  function drawSpeech(game) {
    const { advice, can, outlook, solving } = game;
    const { message, tone } = speech(game, view);
    update(node, { "data-roomy": can.teach || can.deal || solving });
    update(previous, { hidden: !can.previous });
    // While the coach looks, a good word stays rather than blink.
    if (outlook === "pending" && !message && words.dataset.tone === "good") {
      update(words, { "data-outlook": outlook });
      return;
    }
    const isDeadEnd = tone === "bad";
    const misreading = isDeadEnd && game.may_be_misread && partsOf(game.board).misreading?.();
    setText(words, misreading ? `${message}\n${misreading}` : message);
    update(node, { "data-misread": Boolean(misreading) });
    update(check, { hidden: !misreading });
    update(words, { "data-tone": tone, "data-advice": advice?.type, "data-outlook": outlook });
    const advisesMove = advice?.type === "move";
    update(rewind, { hidden: !(isDeadEnd && can.rewind && can.undo) });
    if (missed) update(missed, { hidden: !(misreading && rescue.isPossible(game)) });
    update(warn, { hidden: !(outlook === "stuck" && !misreading && can.warn && !view.settings.early_warning) });
    // A player who has just pressed Restart may have wanted a wholly fresh attempt.
    update(afresh, { hidden: !(can.afresh && game.moves === 0 && can.undo && !advice) });
    update(theirMoves, { hidden: !(game.earlier_win && game.moves === 0 && !advice) });
    update(steps, { hidden: !(advisesMove && solving && can.copy) });
    update(teach, { hidden: !(advisesMove && can.teach && !solving) });
  }
  return { node, draw };
}

/** @type {(game: GameView, view: View) => Speech} */
function speech(game, view) {
  const { advice, outlook, win, moves } = game;
  if (win) return { message: "" };
  const refusal = partsOf(game.board).refusal?.(game, view);
  if (refusal) return { message: refusal, tone: "advice" };
  if (advice?.type === "thinking") return { message: t("coach.thinking") };
  if (advice?.type === "lost") return { message: t("coach.outlooks.lost"), tone: "bad" };
  if (advice?.type === "gave_up") return { message: t("coach.gaveUp"), tone: "advice" };
  const coaching = partsOf(game.board).coaching(game, view);
  if (coaching) return { message: coaching, tone: "advice" };
  if (!outlook && moves === 0) return { message: greeting(game), tone: "advice" };
  if (!outlook || outlook === "pending") return { message: "" };
  const isDeadEnd = outlook === "lost" || outlook === "stuck";
  return { message: t(`coach.outlooks.${outlook}`), tone: isDeadEnd ? "bad" : "good" };
}

/** Someone whose first game has come in a link, and so has no hand to point the way. @param {GameView} game */
const isStranger = (game) => game.is_newcomer && (game.mode.type === "challenge" || game.rival !== null);

/** What is unusual about a level, if anything is. @param {GameView} game */
function greeting(game) {
  const parts = partsOf(game.board);
  const novelty = parts.novelty?.(game);
  if (game.earlier_win) return earlierWinWords(game.earlier_win);
  if (isStranger(game)) return sentences([parts.firstSteps(), ...(novelty ? [novelty] : [])]);
  const jump = game.journey?.is_jump && !game.helped && t("coach.jump");
  const finale = game.journey?.is_finale && t("coach.finale");
  return [novelty, jump || finale].filter(Boolean).join("\n") || scoring(game);
}

/** Says what help costs before a new player has reached for it. @param {GameView} game */
function scoring({ mode, journey, par, helped }) {
  const isEarly = journey && "number" in mode && EXPLAINED_LEVELS.includes(mode.number);
  return isEarly && par && !helped ? t("coach.scoring", { count: par.moves }) : "";
}
