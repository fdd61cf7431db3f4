// A quest as the editor holds it, and the server's answers about it.

export type Translated = Record<string, string>;

/** In percent of the picture: `x` is a thing's middle, and `y` its foot. */
export interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  flip?: boolean;
  pose?: string;
  [relation: string]: unknown;
}

export interface Panel {
  key: string;
  prompt: Translated;
  answers: string[];
  background: string | null;
  extras: string[];
  vouched?: string[];
  points?: string[];
  tense?: string;
  picture?: string;
  entities?: Record<string, Placement>;
  adjust?: Record<string, Placement>;
  [field: string]: unknown;
}

export interface CastEntry {
  art?: string;
  name?: string;
  words?: string[];
}

export interface Manuscript {
  meta: { title?: Translated; summary?: Translated; level?: string };
  cast: Record<string, CastEntry>;
  panels: Panel[];
  ending?: Translated;
}

export interface OwnQuest {
  id: string;
  title: string;
  panels: number;
  revision: number;
  published_revision: number | null;
  classes: string[];
  cover_url: string | null;
}

export interface Thing {
  key: string;
  name: string;
  item: string | null;
  box: { x: number; y: number; width: number; height: number };
  on: string | null;
  poses: string[];
  cutout: string;
}

export interface Check {
  field: string;
  answer: string | null;
  code: string;
  words: string[];
  cause: string;
  corrected: string | null;
  nouns: string[];
  is_warning: boolean;
}

export interface Preview {
  picture: string;
  background: string | null;
  things: Thing[];
  tense: string;
  prompt: string;
  points: string[];
  checks: Check[];
}

export interface Upload {
  name: string;
  label: string;
  size: number;
  thumbnail: string;
}

/** A name in the library, or that of an upload. */
export interface Choice {
  art: string;
  label: string;
}
