// Everything that can be shown of a class, by the `view` in its address.
//
// To add a section, write a `Show` (views.d.ts) in a file of its own, list it here, and give it the phrase
// `section.NAME` if it is in a menu. `school` has the class and its routes, and parts.js the pieces.

/** @import {Section} from "./views.js" */

import { showAssigning } from "./assigning.js";
import { showAssignment } from "./assignment.js";
import { showCourseLink } from "./course-link.js";
import { showHomework } from "./homework.js";
import { showLesson } from "./lesson.js";
import { showMistakes } from "./mistakes.js";
import { showPictures } from "./pictures.js";
import { showPoint, showPoints } from "./points.js";
import { showContrast, showProjector } from "./projector.js";
import { showPupil } from "./pupil.js";
import { showDownloads, showReports } from "./reports.js";
import { showReview } from "./review.js";
import { showCards, showClassList } from "./roster.js";
import { showRound } from "./round.js";
import { showWall } from "./round-wall.js";
import { showSettings } from "./settings.js";

/** @type {Record<string, Section>} A tab opens its first section. */
export const SECTIONS = {
  lesson: { show: showLesson, tab: "class", isInMenu: true },
  pictures: { show: showPictures, tab: "class", isInMenu: true, waiting: (now) => now.pictures_waiting },
  round: { show: showRound, tab: "class", isInMenu: true },
  list: { show: showClassList, tab: "class" },
  cards: { show: showCards, tab: "class" },
  pupil: { show: showPupil, tab: "class" },

  homework: { show: showHomework, tab: "homework" },
  assign: { show: showAssigning, tab: "homework" },
  assignment: { show: showAssignment, tab: "homework" },

  points: { show: showPoints, tab: "progress", isInMenu: true },
  mistakes: { show: showMistakes, tab: "progress", isInMenu: true },
  downloads: { show: showDownloads, tab: "progress", isInMenu: true },
  point: { show: showPoint, tab: "progress" },
  report: { show: showReports, tab: "progress" },

  review: { show: showReview, tab: "review", waiting: (now) => now.open_disputes + now.unfit },
  settings: { show: showSettings, tab: "settings" },

  link: { show: showCourseLink },
  projector: { show: showProjector },
  wall: { show: showWall },
  contrast: { show: showContrast },
};
