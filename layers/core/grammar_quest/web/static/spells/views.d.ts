// What the spell routes answer, as far as the page reads it. The whole is in docs/openapi.json.

export interface Line {
  segment: number;
  start_seconds: number | null;
  speaker: string | null;
  text: string;
  file: string | null;
}

export interface Cast {
  id: string;
  spell: string;
  caster: string;
  effect: string;
  doubtful: boolean;
  source_refs: Line[];
}

export interface Correction {
  removed?: boolean;
  caster?: string | null;
  effect?: string | null;
}

export interface Chunk {
  accepted: boolean;
  first_segment: number;
  start_seconds: number | null;
  attempts: { issues: { message: string }[] }[];
}

export interface Unlisted {
  name: string;
  count: number;
  source_refs: Line[];
}

export interface Report {
  engine: string;
  casts: Cast[];
  unlisted: Unlisted[];
  warnings: string[];
  chunks: Chunk[];
  catalog: { attributions: string[] };
}

/** What this browser keeps of an extraction. Release 1.0 kept only the id and the token. */
export interface Extraction {
  id: string;
  token: string;
  title?: string;
  /** The suggested names that were accepted as spells. */
  accepted?: string[];
  /** The extraction that this one reads again. It is deleted once this one has finished. */
  replaces?: Extraction;
}
