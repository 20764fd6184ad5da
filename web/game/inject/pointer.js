// The player's pointer: a mouse with its wheel and its lock, or a finger.

import { commonFields, sendEvent } from "./events.js";
import { follow, observe, ourAddress, world, wrap } from "./real.js";
import { focusByPress } from "./typing.js";

const realParent = window.parent; // a game may have a `var parent` of its own
const DOUBLE_CLICK = 500; // ms
const FINGER_EVENTS = ["touchstart", "touchmove", "touchend"];
const MOUSE_EVENTS = ["mousedown", "mousemove", "mouseup", "pointerdown", "pointermove", "pointerup"];

/** @type {Set<string>} */
const listenedFor = new Set();
/** @type {Element | undefined} */
let hovered;
/** @type {Element | undefined} */
let pressedOn;
/** @type {Element | undefined} */
let captured;
/** @type {Element | null} */
let locked = null;
let buttonsDown = 0;
let isFinger = false;
let tapWanted = false;
/** Where the input last was, and where the game last saw it. Under a lock the second stays. */
let lastPoint = { x: 0, y: 0 };
let shownPoint = lastPoint;
let lastClick = { at: -Infinity, place: "", count: 0 };

/** @type {(run: () => void) => void} */
let inNextTask;

/** In ticklab's page, game-player.js hears this. @param {object} message */
function tellPlayer(message) {
  if (realParent !== window) realParent.postMessage(message, new URL(ourAddress).origin);
}

/** @param {Element | null} element */
export function lockPointer(element) {
  if (element === locked) return;
  locked = element;
  inNextTask(() => sendEvent(document, new Event("pointerlockchange", { bubbles: true })));
  // ticklab's page then locks the real pointer, so that it can go on past the edge of the lane.
  tellPlayer({ ticklabLocked: Boolean(element) });
}

/** @param {(run: () => void) => void} soon */
export function standInForPointer(soon) {
  inNextTask = soon;
  follow(EventTarget.prototype, "addEventListener", (_, [type]) => {
    if (type === "wheel" && !listenedFor.has(type)) tellPlayer({ ticklabWheel: true });
    listenedFor.add(type);
  });
  for (const owner of [window, Document.prototype, HTMLElement.prototype]) {
    observe(owner, "onwheel", "set", () => tellPlayer({ ticklabWheel: true }));
  }
  // The browser knows of no such pointer, and has seen no click that would allow a lock or the full screen.
  wrap(Element.prototype, "setPointerCapture", (_, element) => {
    if (buttonsDown) captured = element;
  });
  wrap(Element.prototype, "releasePointerCapture", () => {
    captured = undefined;
  });
  wrap(Element.prototype, "hasPointerCapture", (_, element) => element === captured);
  wrap(Element.prototype, "requestPointerLock", async (_, element) => lockPointer(element));
  wrap(Document.prototype, "exitPointerLock", () => lockPointer(null));
  Object.defineProperty(document, "pointerLockElement", { get: () => locked, configurable: true });
  wrap(Element.prototype, "requestFullscreen", async () => {});
}

/** @param {Element} target @returns {any[]} what an event passes as it bubbles */
function pathFrom(target) {
  return target.parentElement ? [target, ...pathFrom(target.parentElement)] : [target, document, window];
}

/** A game that listens only for touch gets a finger, whatever was pressed. @type {(target: Element, touch?: boolean) => boolean} */
function wantsFinger(target, touch) {
  const hears = (/** @type {string} */ type) =>
    listenedFor.has(type) || pathFrom(target).some((step) => step[`on${type}`]);
  return FINGER_EVENTS.some(hears) && (Boolean(touch) || !MOUSE_EVENTS.some(hears));
}

/** @type {(target: Element, type: string) => boolean} */
function sendTouch(target, type) {
  const { x, y } = shownPoint;
  const place = { clientX: x, clientY: y, screenX: x, screenY: y, pageX: x + scrollX, pageY: y + scrollY };
  const finger = { identifier: 0, target, ...place, radiusX: 1, radiusY: 1, rotationAngle: 0, force: 1 };
  const list = (/** @type {object[]} */ items) =>
    Object.assign(items, { item: (/** @type {number} */ i) => items[i] ?? null });
  const touches = list(type === "touchend" ? [] : [finger]);
  const event = new (world.TouchEvent ?? UIEvent)(type, commonFields());
  sendEvent(target, event, { touches, targetTouches: touches, changedTouches: list([finger]) });
  // On a machine with no touch screen, `ontouchstart` is a plain property that the browser never calls.
  if (!(`on${type}` in HTMLElement.prototype)) {
    Object.defineProperty(event, "target", { value: target });
    for (const step of pathFrom(target)) step[`on${type}`]?.(event);
  }
  return !event.defaultPrevented;
}

/** @type {(target: Element, name: string, fields: PointerEventInit) => void} */
function sendAsPointer(target, name, fields) {
  const changesButton = name === "down" || name === "up";
  const own = { ...fields, button: changesButton ? fields.button : -1, pressure: fields.buttons ? 0.5 : 0 };
  const coalescedEvents = name === "move" ? [new PointerEvent("pointermove", own)] : [];
  sendEvent(target, new PointerEvent(`pointer${name}`, { ...own, coalescedEvents }));
}

/** @type {(target: Element, name: string, fields: MouseEventInit) => void} */
function sendAsMouse(target, name, fields) {
  const wanted = sendEvent(target, new MouseEvent(`mouse${name}`, fields));
  if (name === "down" && wanted) focusByPress(target);
}

/** @type {(target: Element, fields: PointerEventInit) => void} */
function hover(target, fields) {
  if (target === hovered) return;
  const sendBoth = (/** @type {Element} */ to, /** @type {string} */ name, bubbles = true) => {
    sendAsPointer(to, name, { ...fields, bubbles });
    if (!isFinger) sendAsMouse(to, name, { ...fields, bubbles, button: 0 });
  };
  const elements = (/** @type {Element | undefined} */ inner) => (inner ? pathFrom(inner).slice(0, -2) : []);
  if (hovered) sendBoth(hovered, "out");
  for (const left of elements(hovered)) if (!left.contains(target)) sendBoth(left, "leave", false);
  sendBoth(target, "over");
  for (const entered of elements(target).reverse())
    if (!entered.contains(hovered ?? null)) sendBoth(entered, "enter", false);
  hovered = target;
}

/** @type {(target: Element, fields: PointerEventInit) => void} */
function sendClick(target, fields) {
  const [at, place] = [performance.now(), `${fields.button} ${fields.clientX} ${fields.clientY}`];
  const again = place === lastClick.place && at - lastClick.at < DOUBLE_CLICK;
  lastClick = { at, place, count: again ? lastClick.count + 1 : 1 };
  const type = ["click", "auxclick", "contextmenu"][fields.button ?? 0] ?? "auxclick";
  sendEvent(target, new PointerEvent(type, { ...fields, detail: lastClick.count }));
  if (type === "click" && lastClick.count === 2)
    sendEvent(target, new MouseEvent("dblclick", { ...fields, detail: 2 }));
}

/**
 * The check's own player may aim at a button below the window, to which a person would scroll.
 * @param {number} y
 * @returns {number} where that is in the window
 */
function scrollToReach(y) {
  if (y < innerHeight) return y;
  scrollTo({ top: y - innerHeight + 1, behavior: "instant" });
  return y - scrollY;
}

/** @param {GameInput} input */
export function sendPointer({ type, x = 0, y = 0, button = 0, touch, deltaX = 0, deltaY = 0 }) {
  const action = type.replace("pointer", "");
  if (locked && !locked.isConnected) lockPointer(null);
  if (!locked) shownPoint = { x, y: scrollToReach(y) };
  const under = document.elementFromPoint(shownPoint.x, shownPoint.y) ?? document.documentElement;
  const target = locked ?? (captured?.isConnected ? captured : under);
  if (buttonsDown === 0) isFinger = wantsFinger(target, touch);
  const bit = [1, 4, 2][button] ?? 0;
  if (action === "down") buttonsDown |= bit;
  if (action === "up") buttonsDown &= ~bit;
  const fields = {
    ...commonFields(),
    ...{ clientX: shownPoint.x, clientY: shownPoint.y, screenX: shownPoint.x, screenY: shownPoint.y },
    ...(action === "move" && { movementX: x - lastPoint.x, movementY: y - lastPoint.y }),
    ...{ button, buttons: buttonsDown, pointerId: 1, pointerType: isFinger ? "touch" : "mouse", isPrimary: true },
  };
  lastPoint = { x, y };
  if (action === "wheel") {
    const notches = { wheelDelta: -1.2 * (deltaY || deltaX), wheelDeltaX: -1.2 * deltaX, wheelDeltaY: -1.2 * deltaY };
    sendEvent(target, new WheelEvent("wheel", { ...fields, deltaX, deltaY }), notches);
    return;
  }
  if (isFinger && action === "move" && buttonsDown === 0) return; // a finger does not hover
  if (action === "down") pressedOn = target;
  if (action === "down" && isFinger) captured = target;

  hover(target, fields);
  sendAsPointer(target, action, fields);
  if (isFinger) {
    const wanted = sendTouch(target, { down: "touchstart", move: "touchmove" }[action] ?? "touchend");
    tapWanted = wanted && (action === "down" || (action === "up" && tapWanted));
    // After a tap that the game has let pass, a browser plays a whole click of the mouse.
    if (action === "up" && tapWanted) for (const name of ["move", "down", "up"]) sendAsMouse(target, name, fields);
  } else {
    sendAsMouse(target, action, fields);
  }
  if (action !== "up") return;
  if (buttonsDown === 0) captured = undefined;
  if (pressedOn === target && (!isFinger || tapWanted)) sendClick(target, fields);
}
