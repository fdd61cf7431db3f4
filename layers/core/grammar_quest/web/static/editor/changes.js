// What each of the editor's tools does to a manuscript.

/** @import {Choice, Manuscript, Panel, Placement, Thing} from "./views.js" */

import { newKey } from "../api.js";

export const WIDTH = 960;
export const HEIGHT = 720;
export const MOST_PANELS = 30;
export const MOST_ANSWERS = 10;
const RELATIONS = ["on", "under", "in", "above", "behind", "in_front_of", "next_to"];
const OWN_PICTURE = [
  "entities",
  "adjust",
  "picture",
  "earlier",
  "clock",
  "thinks",
  "says",
  "asks",
  "context",
];

/** @type {(answer?: string) => Panel} */
export const newPanel = (answer = "") => ({
  key: newKey().slice(0, 8),
  prompt: {},
  answers: [answer],
  background: null,
  extras: [],
});

/** As the server reads it. */
export const tidy = (/** @type {string} */ text) => text.normalize("NFC").trim().replace(/\s+/g, " ");

/** With the capital and the full stop that a hurried hand leaves out. */
export const asSentence = (/** @type {string} */ text) =>
  tidy(text)
    .replace(/^\p{Ll}/u, (letter) => letter.toUpperCase())
    .replace(/[\p{L}\d]$/u, "$&.");

/** @type {(panel: Panel, answer: string) => void} */
export function vouchFor(panel, answer) {
  const answers = panel.answers.map(tidy);
  panel.vouched = [...new Set([...(panel.vouched ?? []), answer])].filter((each) => answers.includes(each));
}

/** @param {Panel} panel */
export const hasOwnPicture = (panel) => panel.extras.length > 0 || OWN_PICTURE.some((name) => panel[name]);

/** @param {Panel} panel */
export function drawFromSentence(panel) {
  for (const name of OWN_PICTURE) delete panel[name];
  panel.extras = [];
}

/** @type {(panel: Panel, key: string) => Placement} */
export const placementOf = (panel, key) => panel.entities?.[key] ?? panel.adjust?.[key] ?? {};

/** @type {(panel: Panel, key: string, changes: Placement) => void} */
export function place(panel, key, changes) {
  if (panel.entities?.[key]) Object.assign(panel.entities[key], changes);
  else panel.adjust = { ...panel.adjust, [key]: { ...panel.adjust?.[key], ...changes } };
}

/** @type {(panel: Panel, thing: Thing) => {x: number, y: number}} */
export function footOf(panel, { key, box }) {
  const { x, y } = placementOf(panel, key);
  return { x: x ?? ((box.x + box.width / 2) / WIDTH) * 100, y: y ?? ((box.y + box.height) / HEIGHT) * 100 };
}

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.round(Math.min(most, Math.max(least, value)) * 100) / 100;

/**
 * By so many percent. What it bears goes along.
 * @type {(panel: Panel, thing: Thing, things: Thing[], across: number, down: number) => void}
 */
export function move(panel, thing, things, across, down) {
  const from = footOf(panel, thing);
  const to = { x: within(from.x + across, 0, 100), y: within(from.y + down, 5, 100) };
  place(panel, thing.key, to);
  carry(panel, thing, things, ({ x, y }) => ({ x: x + to.x - from.x, y: y + to.y - from.y }));
  const placed = panel.entities?.[thing.key];
  if (!placed) return;
  const support = things.find((each) => each.key === placed.on)?.box;
  const [x, y] = [(to.x * WIDTH) / 100, (to.y * HEIGHT) / 100];
  const staysOn =
    support &&
    x > support.x &&
    x < support.x + support.width &&
    y > support.y - 40 &&
    y < support.y + support.height;
  for (const relation of RELATIONS) if (!(staysOn && relation === "on")) delete placed[relation];
}

/** @type {(panel: Panel, thing: Thing, things: Thing[], factor: number) => void} */
export function resize(panel, thing, things, factor) {
  const before = placementOf(panel, thing.key).scale ?? 1;
  const scale = within(before * factor, 0.2, 3);
  const foot = footOf(panel, thing);
  place(panel, thing.key, { scale });
  const zoom = scale / before;
  carry(panel, thing, things, ({ x, y }) => ({
    x: foot.x + (x - foot.x) * zoom,
    y: foot.y + (y - foot.y) * zoom,
  }));
}

/**
 * The server takes along whatever has no place of its own, and this is for the rest.
 * @type {(panel: Panel, thing: Thing, things: Thing[], to: (foot: {x: number, y: number}) => {x: number, y: number}) => void}
 */
function carry(panel, thing, things, to) {
  for (const borne of things.filter((each) => each.on === thing.key)) {
    const own = placementOf(panel, borne.key);
    const { x, y } = to(footOf(panel, borne));
    if (own.x !== undefined) place(panel, borne.key, { x: within(x, 0, 100) });
    if (own.y !== undefined) place(panel, borne.key, { y: within(y, 5, 100) });
    carry(panel, borne, things, to);
  }
}

/** @param {string} words */
const keyOf = (words) =>
  words
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z0-9 _-]/g, "")
    .trim()
    .replace(/ +/g, "_")
    .slice(0, 36) || "thing";

/** @param {Choice} choice */
const isUpload = ({ art }) => art.includes(".");

/**
 * The name by which a panel can have it. A second tree, or an upload, joins the cast.
 * @type {(manuscript: Manuscript, choice: Choice, taken: string[]) => string}
 */
function enlist({ cast }, choice, taken) {
  // Under a library name, an upload would replace that drawing in every other panel too.
  const stem = isUpload(choice) ? `my_${keyOf(choice.label)}`.slice(0, 36) : keyOf(choice.art);
  const isFree = (/** @type {string} */ key) =>
    !taken.includes(key) && (cast[key]?.art ?? choice.art) === choice.art;
  let key = stem;
  for (let number = 2; !isFree(key); number++) key = `${stem}_${number}`;
  if (isUpload(choice)) cast[key] ??= { art: choice.art, words: [choice.label] };
  else if (key !== stem) cast[key] ??= { art: choice.art };
  return key;
}

/**
 * An upload that no panel has any more would still be exported.
 * @type {(manuscript: Manuscript, key: string | null) => void}
 */
function dismiss({ cast, panels }, key) {
  const isUsed = panels.some(
    (panel) => panel.background === key || panel.extras.includes(key ?? "") || panel.entities?.[key ?? ""],
  );
  if (key?.startsWith("my_") && !isUsed) delete cast[key];
}

/** @type {(manuscript: Manuscript, panel: Panel, choice: Choice, things: Thing[]) => string} */
export function addThing(manuscript, panel, choice, things) {
  const taken = [...things.map((thing) => thing.key), ...panel.extras, panel.background ?? ""];
  const key = enlist(manuscript, choice, taken);
  if (panel.entities) panel.entities[key] = { x: 50, role: "tiny_prop" };
  else panel.extras.push(key);
  return key;
}

/**
 * What a sentence draws goes only with its words.
 * @type {(panel: Panel, key: string) => boolean}
 */
export const isRemovable = (panel, key) => panel.extras.includes(key) || Boolean(panel.entities?.[key]);

/** @type {(manuscript: Manuscript, panel: Panel, key: string) => void} */
export function removeThing(manuscript, panel, key) {
  panel.extras = panel.extras.filter((each) => each !== key);
  delete panel.adjust?.[key];
  delete panel.entities?.[key];
  for (const other of Object.values(panel.entities ?? {}))
    for (const relation of RELATIONS) if (other[relation] === key) delete other[relation];
  dismiss(manuscript, key);
}

/**
 * An extra becomes another. Whoever the story names keeps their name, and changes in every panel.
 * @type {(manuscript: Manuscript, panel: Panel, thing: Thing, choice: Choice, things: Thing[]) => string}
 */
export function swap(manuscript, panel, thing, choice, things) {
  if (panel.extras.includes(thing.key)) {
    const { pose, ...where } = placementOf(panel, thing.key);
    removeThing(manuscript, panel, thing.key);
    const key = addThing(
      manuscript,
      panel,
      choice,
      things.filter((each) => each !== thing),
    );
    place(panel, key, where);
    return key;
  }
  manuscript.cast[thing.key] = { art: choice.art, words: [thing.name] };
  for (const each of manuscript.panels) delete placementOf(each, thing.key).pose;
  return thing.key;
}

/** @type {(manuscript: Manuscript, noun: string, choice: Choice) => void} */
export function drawWordAs({ cast }, noun, { art }) {
  cast[keyOf(noun)] = { art, words: [noun] };
}

/** @type {(manuscript: Manuscript, thing: Thing, name: string) => void} */
export function rename({ cast }, { key, item }, name) {
  cast[key] = { art: item ?? undefined, ...cast[key], name };
}

/**
 * With no choice, the sentence decides.
 * @type {(manuscript: Manuscript, panel: Panel, choice: Choice | null) => void}
 */
export function setBackground(manuscript, panel, choice) {
  const before = panel.background;
  const taken = manuscript.panels.flatMap((each) => [...each.extras, ...Object.keys(each.entities ?? {})]);
  panel.background = choice && (isUpload(choice) ? enlist(manuscript, choice, taken) : keyOf(choice.art));
  dismiss(manuscript, before);
}
