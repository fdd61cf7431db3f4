// Two edits of one quest, from two tabs or from before and after a dropped connection, made into one.

/** @import {Manuscript, Panel} from "./views.js" */

/** @type {(value: unknown) => value is Record<string, unknown>} */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(one: any, other: any) => boolean} */
export function same(one, other) {
  if (!(one instanceof Object && other instanceof Object)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}

/**
 * Both sides' changes are kept. Where they gave one field different values, `mine` wins, and `clashed` says so.
 * @param {Manuscript} base What both began with.
 * @param {Manuscript} mine
 * @param {Manuscript} theirs
 * @returns {{merged: Manuscript, clashed: boolean}}
 */
export function merge(base, mine, theirs) {
  let clashed = false;

  /** @type {(old: any, one: any, other: any, name?: string) => any} */
  function value(old, one, other, name) {
    if (same(one, old)) return other;
    if (same(other, old) || same(one, other)) return one;
    if (one === undefined || other === undefined) return one ?? other;
    if (name === "panels") return panels(old, one, other);
    if (Array.isArray(one) && !(name === "answers" && bothReworded(old ?? [], one, other)))
      return list(old ?? [], one, other);
    if (isRecord(one) && isRecord(other)) {
      const fields = Object.keys({ ...one, ...other }).map((key) => [
        key,
        value(old?.[key], one[key], other[key], key),
      ]);
      return Object.fromEntries(fields.filter(([, each]) => each !== undefined));
    }
    clashed = true;
    return one;
  }

  /** @type {(...sides: Panel[][]) => Panel[]} */
  function panels(...sides) {
    const [old, one, other] = sides.map((side) => new Map(side.map((panel) => [panel.key, panel])));
    const isReordered = !same(
      [...one.keys()].filter((key) => old.has(key)),
      [...old.keys()].filter((key) => one.has(key)),
    );
    const [order, rest] = (isReordered ? [one, other] : [other, one]).map((side) => [...side.keys()]);
    rest.forEach((key, index) => {
      if (!order.includes(key)) order.splice(order.indexOf(rest[index - 1]) + 1, 0, key);
    });
    const kept = order.map((key) => value(old.get(key), one.get(key), other.get(key))).filter(Boolean);
    return kept.length ? kept : sides[1];
  }

  return { merged: value(base, mine, theirs), clashed };
}

/**
 * Two wordings of one answer may tell of different pictures, so they can't both be accepted.
 * @type {(old: string[], one: string[], other: string[]) => boolean}
 */
function bothReworded(old, one, other) {
  /** @type {(side: string[], rest: string[]) => boolean} */
  const hasItsOwn = (side, rest) => side.some((answer) => !rest.includes(answer));
  return (
    hasItsOwn(old, [...one, ...other]) &&
    hasItsOwn(one, [...old, ...other]) &&
    hasItsOwn(other, [...old, ...one])
  );
}

/** @type {(old: unknown[], one: unknown[], other: unknown[]) => unknown[]} */
function list(old, one, other) {
  /** @type {(side: unknown[], item: unknown) => boolean} */
  const has = (side, item) => side.some((each) => same(each, item));
  return [
    ...one.filter((item) => has(other, item) || !has(old, item)),
    ...other.filter((item) => !has(one, item) && !has(old, item)),
  ];
}
