/** The end of a lesson: a medal, and no figures to fall short of. */
/** @import { GameView, Win } from "../../rust.js" */
import { act } from "../../core/backend.js";
import { element, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { partsOf } from "../../games/index.js";
import { begin } from "../../widgets/begin.js";
import { softButton } from "../../widgets/buttons.js";
import { icon } from "../../widgets/icons.js";
import { prizes } from "../play/prizes.js";

/** @type {(game: GameView, win: Win) => HTMLElement} */
export function lessonResult(game, win) {
  const principle = partsOf(game.board).principle?.(game.mode);
  const notes = [principle || (game.journey ? t("lesson.fillStars") : t("lesson.tryAlone"))];
  if (win.chapter) notes.push(t("journey.chapterOpened", { number: win.chapter }));
  const offers = prizes(game, win);
  const another = softButton("another-lesson", t("lesson.another"), anotherLesson, "teach");
  update(another, { "data-once": true });
  if (game.can.deal && !game.round) offers.append(another);
  return element(
    "div",
    { class: "result", role: "status" },
    element("span", { class: "medal" }, icon("teach")),
    element(
      "div",
      { class: "result-body", tabindex: 0 },
      element("h2", {}, t("lesson.won")),
      ...notes.map((note) => element("p", { class: "notes" }, note)),
      offers,
    ),
  );
}

async function anotherLesson() {
  await begin({ type: "next" });
  await act({ type: "teach" });
}
