/** The one line under the board in which the coach speaks. */
/** @import { GameView, Lesson, View } from "../../rust.js" */
import { act, configure } from "../../core/backend.js";
import { changeWatcher, element, setChildren, setText, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { partsOf } from "../../games/index.js";
import { begin } from "../../widgets/begin.js";
import { iconAction, iconButton, softButton } from "../../widgets/buttons.js";
import { lessonSpeech } from "../lesson/speech.js";
import { openRivalMoves } from "../links/rival.js";
import { roundOffers } from "../rounds/offers.js";
import { openShare } from "../sheets/share.js";
import { isDeadEnd, speech } from "./speech.js";

/** @param {View} view */
export function coachLine(view) {
  const rescue = view.game && partsOf(view.game.board).rescue;
  const words = element("p", { "aria-live": "polite" });
  const why = element("p", { class: "why", "aria-live": "polite" });
  const ways = roundOffers();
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
  const skip = softButton("skip-twist", t("coach.skip"), () => begin({ type: "skip" }), "skip");
  update(skip, { "data-once": true });
  const offers = [rewind, missed, check, warn, previous, afresh, steps, teach, theirMoves, skip, ...ways.nodes];
  const symbols = view.game && partsOf(view.game.board).symbolsOffer?.();
  const node = element("div", { class: "coach" }, words, why, ...offers, symbols, stop);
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
    setText(why, "");
    update(node, { "data-card": false });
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
    const { message, detail, tone } = speech(game, view);
    const isTwist = game.journey !== null && game.mode.type === "twist";
    const mayOffer = can.teach || can.deal || solving || isTwist || game.round !== null || game.suggestion !== null;
    update(node, { "data-roomy": mayOffer });
    update(previous, { hidden: !can.previous });
    if (symbols) update(symbols, { hidden: !game.offers_symbols || detail !== undefined || advice !== null });
    update(skip, { hidden: !(isTwist && !can.undo && !advice && !game.win) });
    ways.draw(game, view);
    // While the coach looks, a good word stays rather than blink.
    if (outlook === "pending" && !message && words.dataset.tone === "good") {
      update(words, { "data-outlook": outlook });
      return;
    }
    const misreading = tone === "bad" && game.may_be_misread;
    setText(words, message);
    setText(why, detail ?? "");
    update(node, { "data-card": detail !== undefined, "data-quiz": game.quiz !== null });
    update(check, { hidden: !misreading });
    update(words, { "data-tone": tone, "data-advice": advice?.type, "data-outlook": outlook });
    const advisesMove = advice?.type === "move";
    update(rewind, { hidden: !(isDeadEnd(game) && can.rewind && can.undo) });
    if (missed) update(missed, { hidden: !(misreading && rescue.isPossible(game)) });
    update(warn, {
      hidden: !(outlook === "stuck" && !misreading && can.warn && !game.round && !view.settings.early_warning),
    });
    // A player who has just pressed Restart may have wanted a wholly fresh attempt.
    update(afresh, { hidden: !(can.afresh && game.moves === 0 && can.undo && !advice) });
    update(theirMoves, { hidden: !(game.earlier_win && game.moves === 0 && !advice) });
    update(steps, { hidden: !(advisesMove && solving && can.copy) });
    const isStruggling = advisesMove || game.round?.end === "out_of_moves";
    update(teach, { hidden: !(isStruggling && can.teach && !solving && !game.win) });
  }
  return { node, draw };
}
