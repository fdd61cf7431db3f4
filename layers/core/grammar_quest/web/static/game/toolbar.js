// A group of buttons that takes one stop of the Tab key. The arrow keys move within it.

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * @param {HTMLElement} toolbar
 * @param {HTMLElement[]} buttons
 */
export function fillToolbar(toolbar, buttons) {
  buttons.forEach((button, index) => {
    button.tabIndex = index === 0 ? 0 : -1;
    button.addEventListener("focus", () => {
      for (const each of buttons) each.tabIndex = each === button ? 0 : -1;
    });
    button.addEventListener("keydown", (event) => {
      if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
      event.preventDefault();
      buttons.at((index + STEPS[event.key]) % buttons.length)?.focus();
    });
  });
  toolbar.replaceChildren(...buttons);
}
