// What the teacher's page reads of the server's answers. docs/openapi.json describes them in full.

import type { Mistake, Point, Pupil, Span, Tally } from "../views.js";
import type { SchoolClass } from "./school.js";

export type { Tally };

export interface Section {
  show: Show | ReadAndShow;
  /** Without one it has the whole screen, for the projector. */
  tab?: string;
  /** Whether it is listed under its tab. */
  isInMenu?: boolean;
  /** The red number beside its name. */
  waiting?: (overview: Overview) => number;
}

/** `address` has all the `name=value` pairs after the `#`. */
export type Show = (school: SchoolClass, address: Record<string, string>) => View;
export type ReadAndShow = (...args: Parameters<Show>) => Promise<View>;

export interface View {
  content: unknown;
  /** Called before the content is shown, and whenever `school.overview` or the answer of `alsoReads` changes. */
  update?(answer: unknown): unknown;
  /** A path under the class's route, to be read as often as the class is. */
  alsoReads?: string;
}

export interface Gradebook {
  platform: string | null;
  scores: {
    assignment_id: string;
    nickname: string;
    score: number;
    status: string;
    problem: string | null;
  }[];
  graded: string[];
  unnamed: { nickname: string; user_id: string }[];
}

export interface Account {
  id: string;
  name: string;
  classes: {
    id: string;
    name: string;
    level: string;
    pupils: number;
    teachers: number;
    may_need_help: boolean;
  }[];
}

export interface OwnQuest {
  id: string;
  title: string;
  published_revision: number | null;
  classes: string[];
}

export interface ClassSettings {
  name: string;
  level: string;
  language: string;
  time_zone: string;
  comics: boolean;
  quests: string[];
  adventures: boolean;
  open: boolean;
}

export interface Overview extends ClassSettings {
  id: string;
  code: string;
  pupils: PupilRow[];
  teach_points: PointInClass[];
  teach_next: Weakness[];
  open_disputes: number;
  unfit: number;
  pictures_waiting: number;
}

export interface PupilRow {
  id: string;
  nickname: string;
  level: string | null;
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

export interface PointInClass extends Point {
  right: number;
  wrong: number;
  weak: number;
  learning: number;
  strong: number;
}

export type PointRecords = Record<string, { right: number; wrong: number; standing: string }>;

export interface ClassByPoint {
  points: PointInClass[];
  pupils: { id: string; nickname: string; points: PointRecords }[];
}

export type Mark = Mistake & { id: string };
export type Untrue = Span & { kind: string };

export interface Writing {
  turn_id: string;
  pupil_id: string;
  activity: string;
  quest: string | null;
  panel: number | null;
  text: string;
  accepted: boolean;
  /** Those that stand. */
  mistakes: Mark[];
  withdrawn: Mark[];
  findings: { answers: boolean | null; untrue: Untrue[] };
  decision: {
    withdrawn: string[];
    added: Mark[];
    answers: boolean | null;
    untrue: Untrue[] | null;
    comment: string;
  } | null;
  evidence: { left_out: string | null };
  dispute: string | null;
  concern: string | null;
  seen: boolean;
  revision: number;
  written_at: number;
}

export type Totals = Record<"texts" | "words" | "mistakes", number>;

export interface Sheet {
  sentences: Writing[];
  more: number;
  written: Totals;
  counted: Totals;
}

export interface Report {
  nickname: string;
  record: Pupil["record"] & { points: PointRecords };
  strong: string[];
  weak: string[];
  sheet: Sheet;
}

export interface Task {
  id: string;
  activity: string;
  quest: string | null;
  title: string;
  due: string | null;
  due_time: string | null;
  due_at: number | null;
}

export interface Result {
  status: string;
  late: boolean;
  finished_at: number | null;
  score: number | null;
  placed_level: string | null;
  game_id: string | null;
}

export interface Assignment extends Task {
  pupils: string[] | null;
  assigned: number;
  done: number;
  average_score: number | null;
}

export interface Suggestion {
  quest: string;
  title: string;
  pupils: string[];
}
