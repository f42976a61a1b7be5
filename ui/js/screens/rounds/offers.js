/** The coach's buttons that lead into rounds and lessons, and on from them. */
/** @import { GameView, View } from "../../rust.js" */
import { changeWatcher, setChildren, setText, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { modeName } from "../../games/mode-name.js";
import { begin } from "../../widgets/begin.js";
import { softButton } from "../../widgets/buttons.js";
import { icon } from "../../widgets/icons.js";
import { openReview } from "../sheets/review.js";

/** A player who has gone further is content with the pace. */
const LAST_LEVEL_TO_ASK = 3;

export function roundOffers() {
  /** @type {{ game: GameView, view: View }} */
  let shown;
  const next = softButton("next-round", "", () => begin({ type: "next" }));
  const review = softButton("review-round", t("review.title"), () => openReview(shown.view));
  const leave = softButton("leave-drill", t("quiz.leave"), () => begin({ type: "skip" }));
  const place = softButton("placement", t("rounds.playedBefore"), () =>
    begin({ type: "resume", mode: { type: "placement", game: shown.game.board.game } }),
  );
  const lesson = softButton("suggested-lesson", "", takeLesson);
  const suggestionChanged = changeWatcher();
  for (const button of [next, leave, place, lesson]) update(button, { "data-once": true });

  function takeLesson() {
    const mode = shown.game.suggestion;
    return mode && begin({ type: "resume", mode });
  }

  /** @type {(game: GameView, view: View) => void} */
  function draw(game, view) {
    shown = { game, view };
    const { board, round, quiz, win, mode, suggestion } = game;
    const isOver = Boolean(round?.end) && !win && (!quiz || quiz.is_found || round?.end === "given_up");
    setText(next, nextLabel(game));
    update(next, { hidden: !isOver });
    update(review, { hidden: !(isOver && game.can.review) });
    update(leave, { hidden: !(round && quiz?.place && (quiz.place[0] < quiz.place[1] || !quiz.is_found)) });

    const isEarly =
      game.journey !== null && mode.type !== "twist" && "number" in mode && mode.number <= LAST_LEVEL_TO_ASK;
    update(place, {
      hidden: !(isEarly && !win && !game.lesson && !game.solving && view.home[board.game].can_be_placed),
    });
    const isTimeToSuggest = round ? isOver && !game.advice : !game.can.undo && !game.helped && !win;
    update(lesson, { hidden: !(suggestion && isTimeToSuggest) });
    if (suggestionChanged(suggestion) && suggestion)
      setChildren(lesson, icon("teach"), t("progress.lesson", { name: modeName(suggestion, board.game) }));
  }

  return { nodes: [review, leave, next, place, lesson], draw };
}

/** @param {GameView} game */
function nextLabel({ round, quiz }) {
  if (round?.type === "streak") return t("rounds.newStreak");
  if (round?.placed_at) return t("common.level", { number: round.placed_at });
  return quiz ? t("win.next") : t("rounds.next");
}
