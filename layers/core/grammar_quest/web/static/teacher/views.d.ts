// What the teacher's page reads of the server's answers. docs/openapi.json describes them in full.

import type { Mistake, Pupil, Tally } from "../views.js";

export type { Tally };

export interface ClassSettings {
  name: string;
  level: string;
  language: string;
  quests: string[];
  adventures: boolean;
  open: boolean;
}

export interface Overview extends ClassSettings {
  id: string;
  pupils: PupilRow[];
  teach_next: Weakness[];
  open_disputes: number;
  unfit: number;
  pictures_waiting: number;
}

export interface PupilRow {
  id: string;
  nickname: string;
  whereabouts: GameProgress | null;
  record: Pupil["record"];
  picture_to_pick: PupilPicture | null;
  picked_picture: PupilPicture | null;
}

export interface GameProgress {
  activity: string;
  quest: string | null;
  panel: number | null;
  hp: number | null;
  finished: boolean;
  image_url: string | null;
  updated_at: number;
}

export interface PupilPicture {
  id: string;
  image_url: string;
  sentence: string | null;
}

export interface Gallery {
  pictures: string[];
  pictures_waiting: number;
}

export interface Weakness {
  type: string;
  pupils: number;
  per_100_words: number;
}

export interface Writing {
  turn_id: string;
  pupil_id: string;
  activity: string;
  text: string;
  mistakes: (Mistake & { id: string })[];
  dispute: string | null;
  written_at: number;
}
