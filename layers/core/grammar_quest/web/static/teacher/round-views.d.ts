// What the teacher's page reads of a live round.

import type { Mistake } from "../views.js";

export interface RoundTask {
  prompt: string;
  cues: string[];
  points: string[];
  image_url: string;
}

export interface RoundSentence {
  turn_id: string;
  text: string;
  mistakes: Mistake[];
  shown_at: number | null;
}

export interface RoundEntry {
  pupil_id: string;
  picture_id: string;
  image_url: string;
  showing: "shown" | "waiting" | "held_back";
  sentences: RoundSentence[];
}

export interface Round {
  id: string;
  quest: string;
  task: RoundTask;
  entries: RoundEntry[];
}

export interface Wall {
  task: RoundTask;
  written: number;
  pictures: string[];
  sentences: { text: string; image_url: string | null }[];
}
