// A point's own screen: its contrast, its rule, and the way into practice.

import { byId, fill, showScreen } from "../dom.js";
import { contrast } from "../game/contrast.js";
import { practiceOf, readLesson, readProgress, starsIn } from "../game/course.js";
import { starRow } from "../game/stars.js";
import { startButton } from "../game/starting.js";
import { t } from "../i18n.js";

/** @type {(point: string, signal: AbortSignal) => Promise<void>} */
export async function showLesson(point, signal) {
  const [lesson, progress] = await Promise.all([readLesson(point), readProgress()]);
  if (signal.aborted) return;
  document.title = `${lesson.title} · Grammar Quest`;
  byId("lesson-title").textContent = lesson.title;
  fill(byId("lesson-stars"), starRow(starsIn(progress, point)));
  const practise = startButton(practiceOf(point), t("practise"), { style: "go big", games: progress.games });
  fill(byId("lesson-body"), contrast(lesson), practise);
  showScreen("lesson");
}
