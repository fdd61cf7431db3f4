// Moments, which are seconds since 1970, as the class's clocks and the teacher's language show them.

import { t } from "../i18n.js";

const DAY = 86_400;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SPANS = [
  ["day", DAY],
  ["hour", 3600],
  ["minute", 60],
];

const now = () => Date.now() / 1000;
const language = () => document.documentElement.lang;

/** @param {number} moment */
export function ago(moment) {
  const seconds = now() - moment;
  const [unit, length] = SPANS.find(([, length]) => seconds >= length) ?? ["second", Infinity];
  const words = new Intl.RelativeTimeFormat(language(), { numeric: "auto" });
  return words.format(-Math.floor(Math.max(seconds, 0) / length), unit);
}

/** @type {(moment: number, timeZone: string, options: Intl.DateTimeFormatOptions) => string} */
const written = (moment, timeZone, options) =>
  new Date(moment * 1000).toLocaleString(language(), { timeZone, ...options });

/** @type {(moment: number, timeZone: string) => string} */
export const dayAndTime = (moment, timeZone) =>
  written(moment, timeZone, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

/** @param {string} timeZone */
export const today = (timeZone) => written(now(), timeZone, { dateStyle: "long" });

/** @param {{due: string | null, due_time: string | null}} task Its date is already by the class's clocks. */
export function dueDate({ due, due_time: time }) {
  if (!due) return t("no_due_date");
  const moment = Date.parse(`${due}T${time ?? "00:00"}Z`) / 1000;
  /** @type {Intl.DateTimeFormatOptions} */
  const clock = time ? { hour: "numeric", minute: "2-digit" } : {};
  const date = written(moment, "UTC", { weekday: "short", day: "numeric", month: "short", ...clock });
  return t("due_on", { date });
}

/** @type {(days: number, timeZone: string) => string} As a date field has it, which is Sweden's way. */
export const dayIn = (days, timeZone) =>
  new Date((now() + days * DAY) * 1000).toLocaleDateString("sv", { timeZone });

/**
 * @param {string} day From a date field.
 * @param {string} time
 * @param {string} timeZone
 */
export function momentOf(day, time, timeZone) {
  const asIfUtc = Date.parse(`${day}T${time}Z`);
  const there = new Date(asIfUtc).toLocaleString("sv", { timeZone }).replace(" ", "T");
  return (2 * asIfUtc - Date.parse(`${there}Z`)) / 1000;
}
