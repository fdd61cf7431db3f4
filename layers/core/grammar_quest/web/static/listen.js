// Reading English aloud. Only the device's own voices are used, since any other sends the text away.

/** @import {Mistake} from "./views.js" */

import { el } from "./dom.js";
import { t } from "./i18n.js";

const ENGLISH = /^eng?([-_]|$)/i;
/** Apple lists joke voices before these, and Safari calls every voice the default. */
const PLAIN = /^(Samantha|Daniel|Karen)\b/;
const LEARNERS_RATE = 0.9;

/** @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;
/** @type {{button: HTMLElement, utterance: SpeechSynthesisUtterance} | null} */
let reading = null;
/** A reading ends with its button, whether that is replaced or its screen is left. */
const watcher = new MutationObserver(() => {
  if (reading?.button.getClientRects().length === 0) stop();
});

/**
 * It shows only while there is a voice. A second tap stops it.
 * @param {"prompt" | "word" | "words" | "sentence" | "story" | "clue"} kind
 * @param {string} text
 */
export function listenButton(kind, text) {
  showOrHideButtons();
  const label = t(`listen.${kind}`);
  const naming = { title: label, "aria-label": label, lang: document.documentElement.lang };
  const button = el("button", {
    class: "listen no-print",
    type: "button",
    "aria-pressed": "false",
    ...naming,
  });
  button.addEventListener("click", () => (reading?.button === button ? stop() : read(text, button)));
  return button;
}

/**
 * English with its button beside it.
 * @param {Parameters<typeof listenButton>[0]} kind
 * @param {string} text
 * @param {Element} shown
 */
export const audible = (kind, text, shown) =>
  el("div", { class: "audible" }, shown, listenButton(kind, text));

/**
 * A learner's sentence is read only as corrected, and not at all while a part of that is still wrong.
 * @param {{corrected: string, mistakes: Mistake[], withheld?: boolean}} turn
 * @param {Element} shown
 */
export const audibleSentence = ({ corrected, mistakes, withheld }, shown) =>
  withheld || mistakes.some((mistake) => mistake.hint_only) ? shown : audible("sentence", corrected, shown);

function bestVoice() {
  const voices =
    synthesis?.getVoices().filter((voice) => voice.localService && ENGLISH.test(voice.lang)) ?? [];
  const defaults = voices.filter((voice) => voice.default);
  return defaults.length === 1 ? defaults[0] : (voices.find((voice) => PLAIN.test(voice.name)) ?? voices[0]);
}

function showOrHideButtons() {
  document.documentElement.classList.toggle("has-voice", Boolean(bestVoice()));
}

/**
 * @param {string} text
 * @param {HTMLElement} button
 */
function read(text, button) {
  stop();
  const voice = bestVoice();
  // With no voice named, the browser would choose one, and that may be a service's.
  if (!voice) return showOrHideButtons();
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang.replaceAll("_", "-"), rate: LEARNERS_RATE });
  // A cancelled reading reports its end after the next one has begun.
  utterance.onend = utterance.onerror = () => reading?.utterance === utterance && release();
  reading = { button, utterance };
  button.setAttribute("aria-pressed", "true");
  watcher.observe(document.documentElement, { subtree: true, childList: true, attributes: true });
  synthesis?.speak(utterance);
}

function stop() {
  if (!reading) return;
  release();
  synthesis?.cancel();
}

function release() {
  watcher.disconnect();
  reading?.button.setAttribute("aria-pressed", "false");
  reading = null;
}

// Voices arrive late. Older Safari has no such event, so each new button looks again.
synthesis?.addEventListener?.("voiceschanged", showOrHideButtons);
addEventListener("pagehide", stop);
document.addEventListener("visibilitychange", stop);
