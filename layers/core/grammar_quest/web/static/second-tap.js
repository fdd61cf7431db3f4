// A double tap is one wish. Its second half must not press whatever the first has put under the finger.

const WITHIN_MS = 500;
const WITHIN_PX = 24;

/**
 * After a tap on one of `controls`, a second in the same place does nothing for a moment.
 * @param {string} controls A selector.
 */
export function ignoreSecondTaps(controls) {
  /** @type {{x: number, y: number, time: number} | null} */
  let first = null;

  /** @param {MouseEvent} event */
  const isSecond = ({ clientX, clientY }) =>
    first !== null &&
    Math.abs(Date.now() - first.time) < WITHIN_MS &&
    Math.hypot(clientX - first.x, clientY - first.y) < WITHIN_PX;

  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard) return;
    if (isSecond(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const isGuarded = event.target instanceof Element && event.target.closest(controls);
    first = isGuarded ? { x: event.clientX, y: event.clientY, time: Date.now() } : null;
  };

  addEventListener("click", onClick, { capture: true });
  // Nor may it move the focus, which would bring up a phone's keyboard.
  addEventListener("mousedown", (event) => isSecond(event) && event.preventDefault(), { capture: true });
  addEventListener("input", () => (first = null), { capture: true });
}
