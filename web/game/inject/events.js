// Sends a game the events that a player would have caused.

import { define } from "./real.js";

/** @type {Set<string | undefined>} by code */
export const keysDown = new Set();

/**
 * @param {EventTarget} target
 * @param {Event} event
 * @param {object} [fields] that its constructor does not take
 * @returns {boolean} false if the game prevented its default action
 */
export function sendEvent(target, event, fields) {
  for (const [name, value] of Object.entries({ timeStamp: performance.now(), ...fields })) define(event, name, value);
  return target.dispatchEvent(event);
}

export function commonFields() {
  const held = (/** @type {string} */ key) => keysDown.has(`${key}Left`) || keysDown.has(`${key}Right`);
  const modifiers = { shiftKey: held("Shift"), ctrlKey: held("Control"), altKey: held("Alt"), metaKey: held("Meta") };
  return { bubbles: true, cancelable: true, composed: true, view: window, ...modifiers };
}
