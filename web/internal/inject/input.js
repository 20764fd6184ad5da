// The game's player. Keys and the pointer come from ticklab, and the game believes that it always has the focus.

import { define, wrap } from "./real.js";

/** @type {Element | undefined} Where keys go. The real focus stays with ticklab, which hears the player. */
let focused;
/** @type {Element | undefined} */
let hovered;
/** @type {Element | undefined} */
let pressedOn;
let buttonsDown = 0;
let lastPoint = { x: 0, y: 0 };
const keysDown = new Set();

export function standInForPlayer() {
  window.focus = () => {};
  wrap(HTMLElement.prototype, "focus", (_, element) => {
    focused = element;
  });
  // These would throw, since the browser knows of no such pointer.
  for (const name of ["setPointerCapture", "releasePointerCapture"]) wrap(Element.prototype, name, () => {});
  define(document, "hasFocus", () => true);
  define(document, "hidden", false);
  define(document, "visibilityState", "visible");
  const deafen = (/** @type {Event} */ event) => event.isTrusted && event.stopImmediatePropagation();
  for (const type of ["blur", "focus", "visibilitychange", "keydown", "keyup", "keypress"]) {
    addEventListener(type, deafen, true);
  }
  // A dialog would stop every lane until somebody answered it.
  window.alert = () => {};
  window.confirm = () => true;
  window.prompt = (_, suggestion) => suggestion ?? "";
}

/**
 * @param {EventTarget} target
 * @param {Event} event
 * @param {object} [fields] that its constructor does not take
 * @returns {boolean} false if the game prevented its default action
 */
function sendEvent(target, event, fields) {
  for (const [name, value] of Object.entries({ timeStamp: performance.now(), ...fields })) define(event, name, value);
  return target.dispatchEvent(event);
}

function commonFields() {
  const held = (/** @type {string} */ key) => keysDown.has(`${key}Left`) || keysDown.has(`${key}Right`);
  const modifiers = { shiftKey: held("Shift"), ctrlKey: held("Control"), altKey: held("Alt"), metaKey: held("Meta") };
  return { bubbles: true, cancelable: true, composed: true, view: window, ...modifiers };
}

/** @param {GameInput} input */
function sendKey({ type, code, key = "", keyCode }) {
  const down = type === "keydown";
  const repeat = down && keysDown.has(code);
  if (down) keysDown.add(code);
  else keysDown.delete(code);
  // A game that listens on its canvas expects the player to have clicked there.
  const target = focused?.isConnected ? focused : (document.querySelector("canvas") ?? document.body);
  const fields = { ...commonFields(), code, key, repeat };
  const wanted = sendEvent(target, new KeyboardEvent(type, fields), { keyCode, which: keyCode });
  if (!down || !wanted) return;
  if (key.length === 1 || key === "Enter") {
    const charCode = key === "Enter" ? 13 : key.charCodeAt(0);
    sendEvent(target, new KeyboardEvent("keypress", fields), { charCode, keyCode: charCode, which: charCode });
  }
}

/** @param {GameInput} input */
function sendPointer({ type, x = 0, y = 0, button = 0 }) {
  const action = type.replace("pointer", "");
  const bit = [1, 4, 2][button] ?? 0;
  if (action === "down") buttonsDown |= bit;
  if (action === "up") buttonsDown &= ~bit;
  const target = document.elementFromPoint(x, y) ?? document.documentElement;
  const fields = {
    ...commonFields(),
    ...{ clientX: x, clientY: y, screenX: x, screenY: y, movementX: x - lastPoint.x, movementY: y - lastPoint.y },
    ...{ button, buttons: buttonsDown, pointerId: 1, pointerType: "mouse", isPrimary: true },
  };
  lastPoint = { x, y };
  const sendBoth = (/** @type {Element} */ to, /** @type {string} */ name, bubbles = true) => {
    sendEvent(to, new PointerEvent(`pointer${name}`, { ...fields, bubbles }));
    sendEvent(to, new MouseEvent(`mouse${name}`, { ...fields, bubbles }));
  };
  if (target !== hovered) {
    if (hovered) sendBoth(hovered, "out");
    if (hovered) sendBoth(hovered, "leave", false);
    sendBoth(target, "over");
    sendBoth(target, "enter", false);
    hovered = target;
  }
  sendBoth(target, action);
  if (action === "down") pressedOn = target;
  if (action === "up" && pressedOn === target) {
    sendEvent(target, new MouseEvent(["click", "auxclick", "contextmenu"][button] ?? "auxclick", fields));
  }
}

/** @param {GameInput} input */
export function deliver(input) {
  if (input.type.startsWith("key")) sendKey(input);
  else sendPointer(input);
}
