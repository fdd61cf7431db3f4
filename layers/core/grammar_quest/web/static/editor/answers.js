// A panel's model answers, each with its checks beneath it.

/** @import {Desk} from "./desk.js" */
/** @import {Check} from "./views.js" */

import { byId, el, english, fill } from "../dom.js";
import { t } from "../i18n.js";
import { asSentence, drawWordAs, MOST_ANSWERS, MOST_PANELS, newPanel, tidy, vouchFor } from "./changes.js";
import { checkNote, quoted, remedy } from "./checks.js";
import { enable, refill, report, show } from "./parts.js";
import { pick } from "./picker.js";
import { addPanel } from "./strip.js";

const EXAMPLE = "Two red cats are sleeping under a table.";
/** Long enough for the click that took the focus away to land before anything moves. */
const AFTER_CLICK_MS = 300;

/** @param {Desk} desk */
export function setUpAnswers(desk) {
  const list = fill(byId("answers"));

  /** @type {(number: number, text: string, step?: string) => void} */
  const write = (number, text, step) => desk.edit((panel) => (panel.answers[number] = text), step);

  /** @type {(event: KeyboardEvent, number: number) => void} */
  function onEnter(event, number) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const sentence = asSentence(desk.panel.answers[number] ?? "");
    if (!sentence) return;
    write(number, sentence, `answer ${number}`);
    if (number > 0) return;
    if (desk.index === desk.panels.length - 1) addPanel(desk);
    else desk.open(desk.index + 1);
  }

  /** A story that is pasted into an empty panel becomes a panel for each line, or else for each sentence. */
  function onPaste(/** @type {ClipboardEvent} */ event) {
    const story = event.clipboardData?.getData("text").trim() ?? "";
    const parts = story.split(
      story.includes("\n") ? "\n" : /(?<!\b(?:Mr|Mrs|Ms|Dr)\.)(?<=[.!?])\s+(?=\p{Lu})/u,
    );
    const [first, ...rest] = parts
      .map((part) => asSentence(part.replace(/^\s*(\d+[.)]|[-•*])\s/, "")))
      .filter(Boolean);
    if (desk.panel.answers[0] || rest.length === 0 || desk.panels.length + rest.length > MOST_PANELS) return;
    event.preventDefault();
    desk.edit((panel, { panels }) => {
      panel.answers[0] = first;
      panels.splice(panels.indexOf(panel) + 1, 0, ...rest.map((answer) => newPanel(answer)));
    });
  }

  /** @param {number} number */
  function row(number) {
    const remove = () => {
      desk.edit((panel) => panel.answers.splice(number, 1));
      byId("add-answer").focus();
    };
    const box = english("textarea", {
      id: `answer-${number}`,
      rows: 2,
      maxlength: 500,
      enterkeyhint: number ? "done" : "next",
      placeholder: number === 0 && EXAMPLE,
      "aria-label": number > 0 && t("answer_n", { n: number + 1 }),
      "aria-describedby": `checks-${number}`,
      oninput: () => write(number, box.value, `answer ${number}`),
      onkeydown: (/** @type {KeyboardEvent} */ event) => onEnter(event, number),
      onpaste: number === 0 && onPaste,
      onblur: () => setTimeout(() => desk.signal.aborted || render(), AFTER_CLICK_MS),
    });
    const cross = el(
      "button",
      { class: "button small", type: "button", "aria-label": t("remove"), onclick: remove },
      "×",
    );
    return el(
      "li",
      {},
      el("div", { class: "entry" }, box, number > 0 && cross),
      el("div", { id: `checks-${number}`, class: "checks", "aria-live": "polite" }),
    );
  }

  /** @param {string} noun */
  async function chooseDrawing(noun) {
    const choice = await pick(t("choose_for", { word: quoted(noun) }));
    if (choice) desk.draft.change((manuscript) => drawWordAs(manuscript, noun, choice));
  }

  /** @type {(number: number, answer: string, checks: Check[], isVouched: boolean) => unknown[]} */
  function notes(number, answer, checks, isVouched) {
    /** The button is about to go, so the focus returns to the answer. */
    const then = (/** @type {() => unknown} */ action) => () => {
      byId(`answer-${number}`).focus();
      action();
    };
    const vouch = then(() => desk.edit((panel) => vouchFor(panel, answer)));
    const unvouch = then(() =>
      desk.edit((panel) => (panel.vouched = panel.vouched?.filter((each) => each !== answer))),
    );
    const lastFault = checks.findLast((check) => !check.is_warning && check.code && check.code !== "unfit");
    const corrected = checks.find((check) => check.corrected)?.corrected;
    const note = (/** @type {Check} */ check) =>
      checkNote(
        check,
        check.nouns.map((noun) =>
          remedy(
            t("choose_for", { word: quoted(noun) }),
            then(() => chooseDrawing(noun).catch(report)),
          ),
        ),
        check === lastFault && [
          corrected &&
            remedy(
              t("correct_it"),
              then(() => write(number, corrected)),
            ),
          remedy(t("vouch"), vouch),
        ],
      );
    return [
      checks.map(note),
      isVouched &&
        el("div", { class: "check good" }, el("p", {}, t("vouched")), remedy(t("unvouch"), unvouch)),
    ];
  }

  function render() {
    const { panel, preview } = desk;
    const answers = panel.answers.length ? panel.answers : [""];
    while (list.children.length < answers.length) list.append(row(list.children.length));
    while (list.children.length > answers.length) list.lastElementChild?.remove();
    answers.forEach((typed, number) => {
      const box = /** @type {HTMLTextAreaElement} */ (byId(`answer-${number}`));
      show(box, typed);
      const answer = tidy(typed);
      // Half a sentence has faults that nobody needs to hear of.
      const isUnfinished = document.activeElement === box && !/[.!?"”]$/.test(answer);
      const checks = isUnfinished ? [] : (preview?.checks.filter((check) => check.answer === answer) ?? []);
      const isVouched = Boolean(panel.vouched?.includes(answer));
      box.ariaInvalid = String(checks.some((check) => !check.is_warning));
      const gist = [checks, isVouched && answer];
      refill(byId(`checks-${number}`), gist, () => notes(number, answer, checks, isVouched));
    });
    enable("add-answer", answers.length < MOST_ANSWERS);
  }

  desk.on("add-answer", "click", () => {
    desk.edit((panel) => panel.answers.push(""));
    byId(`answer-${desk.panel.answers.length - 1}`).focus();
  });
  return render;
}
