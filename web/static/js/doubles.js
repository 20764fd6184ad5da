// A click often puts something else under the pointer: a slider in place of a lesson's answers, or a
// lane in place of a dialog. The second half of a double click was not meant for that, so it is dropped.

/** How near two taps are when they are one double tap, in ms and CSS px. A mouse counts its own clicks. */
const doubleTap = { time: 400, distance: 24 };

/** @type {Element | null} the button or link that the last first click was on */
let pressed = null;
/** @type {MouseEvent | null} that click, unless a mouse made it */
let firstTap = null;
let byMouse = true;

/** @param {Event} event */
function dropIfAstray(event) {
  if (!pressed || event.composedPath().includes(pressed)) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Goes by when the finger came down, since a slow phone may hear of it much later.
 * @param {Event} event
 * @param {Touch | MouseEvent} place
 */
function isSecondTap(event, { clientX, clientY }) {
  if (!firstTap || event.timeStamp - firstTap.timeStamp > doubleTap.time) return false;
  return Math.hypot(clientX - firstTap.clientX, clientY - firstTap.clientY) < doubleTap.distance;
}

/** @param {TouchEvent} event */
function followTouch(event) {
  if (isSecondTap(event, event.changedTouches[0])) dropIfAstray(event);
}

/** @param {MouseEvent} event */
function follow(event) {
  if (event.detail > 1 || isSecondTap(event, event)) {
    dropIfAstray(event);
  } else if (event.type === "click" && event.detail === 1) {
    pressed = /** @type {Element} */ (event.target).closest("button, a");
    firstTap = byMouse ? null : event;
    // A listener that may cancel a touch holds up scrolling, so it does not stay.
    if (pressed) addEventListener("touchstart", followTouch, { capture: true, passive: false, once: true });
  }
}

/** @param {PointerEvent} event */
function notePointer(event) {
  byMouse = event.pointerType === "mouse";
}

addEventListener("pointerdown", notePointer, { capture: true });
addEventListener("mousedown", follow, { capture: true });
addEventListener("click", follow, { capture: true });
