/** The tiny lessons in tactics. */
/** @import { LessonOffer, Mode } from "../../rust.js" */
import { query } from "../../core/backend.js";
import { t } from "../../core/i18n.js";
import { link } from "../../widgets/controls.js";
import { resume } from "../../widgets/resume.js";
import { openSheet } from "../../widgets/sheet.js";

export const lessonsRow = () =>
  link(
    { name: "lessons", label: t("water.lessonList.title"), about: t("water.lessonList.about") },
    "teach",
    openLessons,
  );

/** @param {Mode} mode */
export const principle = (mode) => (mode.type === "lesson" ? t(`water.lessons.${mode.tactic}.principle`) : "");

async function openLessons() {
  const { lessons } = await query("form", { game: "water" });
  openSheet("lessons", t("water.lessonList.title"), ...lessons.map(lessonRow));
}

/** @param {LessonOffer} offer */
function lessonRow({ mode, is_done: isDone, is_suggested: isSuggested }) {
  if (mode.type !== "lesson") return null;
  const notes = [isSuggested && t("water.lessonList.suggested"), isDone && t("water.lessonList.done")];
  const label = t(`water.lessons.${mode.tactic}.name`);
  const caption = { name: mode.tactic, label, about: notes.filter(Boolean).join(" · ") };
  return link(caption, isDone ? "check" : isSuggested ? "star" : "teach", () => resume(mode));
}
