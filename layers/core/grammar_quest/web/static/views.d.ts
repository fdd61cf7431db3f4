// What the pages read of the server's answers. docs/openapi.json describes them in full.

export interface Quest {
  id: string;
  title: string;
  summary: string;
  level: string;
  tense: string;
  panels: number;
  cover_url: string;
  thumbnail_url: string;
  points: string[];
}

export interface QuestList {
  quests: Quest[];
  stories: Quest[];
  own_comic: Quest;
  default_level: string;
}

/** Counted in code points. */
export interface Span {
  start: number;
  end: number;
}

export interface Mistake extends Span {
  type: string;
  fragment: string;
  correction: string;
  /** No fix is claimed: `correction` is the fragment, and `explanation` is a hint. */
  hint_only: boolean;
  point: string | null;
  explanation: string;
}

export interface Turn {
  id: string;
  panel: number;
  text: string;
  accepted: boolean;
  concern: string | null;
  hint: string | null;
  mistakes: Mistake[];
  corrected: string;
  /** No fix is given yet: each `correction` is the fragment, and each `explanation` a rule or nothing. */
  withheld: boolean;
  stars: string[];
  meaning: {
    answers: boolean | null;
    untrue: (Span & { explanation: string })[];
    undrawn: string[];
    hint: string | null;
  };
}

export type Kind = "quest" | "story" | "practice" | "placement" | "today";

export interface Story {
  pictures: string[];
  told: boolean[];
  words: number;
  least_words: number;
  linking_words: string[];
  mistakes: number;
}

export interface GameView {
  kind: Kind;
  score: number | null;
  placed_level: string | null;
  story: Story | null;
  id: string;
  quest: string;
  title: string;
  level: string;
  language: string;
  status: "playing" | "collapsed" | "finished";
  panel: number;
  panels: number;
  ending: string | null;
  practise: string[];
  turns: Turn[];
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Entity {
  id: string;
  name: string;
  noun: string;
  z: number;
  box: Box;
  story_box: Box | null;
  added: boolean;
  count: number;
  colour: string | null;
  size: string | null;
  action: string | null;
  mood: string | null;
  signature: { type: string; direction?: string | null }[];
  causes: { panel: number; type: string; fragment: string }[];
  left_out_in: number | null;
  dimmed: boolean;
  deleted: boolean;
  fallen: boolean;
}

export interface Panel {
  panel: number;
  status: string;
  ready: boolean;
  prompt: string;
  prompt_translation: string | null;
  tense: string;
  must_name: string[];
  points: Point[];
  cues: string[];
  example: string | null;
  stars: string[];
  image_url: string;
  canonical_url: string;
  narration: string;
  scene_state: string;
  entities: Entity[];
  parts: { name: string; entity: string; box: Box }[];
}

export interface Point {
  id: string;
  level: string;
  title: string;
}

export interface Lesson extends Point {
  rule: string;
  contrast: { text: string; image_url: string }[];
}

export interface PlayedGame {
  game_id: string;
  quest: string;
  kind: Kind;
  title: string;
  finished: boolean;
  panel?: number;
  panels?: number;
  score: number | null;
  image_url: string;
}

export interface Progress {
  level: string | null;
  today: { review: string[]; new: string | null; done: boolean };
  points: { id: string; stars: number; standing: string; due: boolean }[];
  best: Record<string, number>;
  /** Newest first. */
  games: PlayedGame[];
}

export interface Pass {
  code: string;
  link: string;
  qr: string;
}

export interface Assignment {
  id: string;
  activity: "comic" | "adventure";
  /** Null for the adventure. */
  quest: string;
  title: string;
  due_time: string | null;
  due_at: number | null;
  status: "not_started" | "started" | "done";
  finished_at: number | null;
  score: number | null;
  placed_level: string | null;
  game_id: string | null;
}

export interface Homework {
  time_zone: string;
  assignments: Assignment[];
}

export interface Ruling {
  turn_id: string;
  game_id: string;
  activity: string;
  text: string;
  outcome: "agreed" | "partly_agreed" | "marks_kept" | "changed" | "commented";
  comment: string;
  ruled_at: number;
}

export interface Tally {
  mistakes: number;
  per_100_words: number;
  repaired_unaided: number;
  trend: string | null;
}

export interface Pupil {
  nickname: string;
  school_class: {
    name: string;
    level: string;
    language: string;
    quests: string[];
    comics: boolean;
    adventures: boolean;
  } | null;
  language: string;
  level: string | null;
  disputes: Record<string, "open" | "upheld" | "rejected">;
  games: { game_id: string; activity: string; quest: string; finished: boolean }[];
  record: { words: number; overall: Tally; types: Record<string, Tally> };
}

export interface News {
  part: { game_id: string | null; finished: boolean } | null;
  rulings: string;
  version: string;
}
