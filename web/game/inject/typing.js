// The focus, and typing into fields. The real focus stays with ticklab, which hears the player, and a browser types
// nothing for a key that a script has sent.

import { sendEvent } from "./events.js";
import { wrap } from "./real.js";

const NOT_FOR_TEXT = /^(button|checkbox|color|file|hidden|image|radio|range|reset|submit)$/;

/** @type {any} undefined until the game or the player has chosen */
let focused;
let valueAtFocus = "";

/** @param {any} element */
function takesText(element) {
  const isField =
    element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && !NOT_FOR_TEXT.test(element.type));
  return isField ? !element.disabled && !element.readOnly : Boolean(element?.isContentEditable);
}

/** @returns {any} the element that has the focus, or null */
export function focusedElement() {
  const element = focused === undefined ? document.querySelector("[autofocus]") : focused;
  return element?.isConnected && element.checkVisibility?.() !== false ? element : null;
}

/** @param {any} field */
function commitText(field) {
  if (takesText(field) && field.value !== valueAtFocus) sendEvent(field, new Event("change", { bubbles: true }));
  valueAtFocus = field.value;
}

/** @param {any} element or null */
function moveFocus(element) {
  const old = focusedElement();
  if (element === old) return;
  focused = element;
  if (takesText(old)) {
    commitText(old);
    sendEvent(old, new FocusEvent("blur"));
    sendEvent(old, new FocusEvent("focusout", { bubbles: true }));
  }
  if (takesText(element)) {
    valueAtFocus = element.value;
    sendEvent(element, new FocusEvent("focus"));
    sendEvent(element, new FocusEvent("focusin", { bubbles: true }));
  }
}

/** A press on a field gives it the focus, and one elsewhere takes it away. @param {Element} target */
export function focusByPress(target) {
  const field = target.closest("label")?.control ?? target;
  if (takesText(field)) moveFocus(field);
  else if (takesText(focusedElement())) moveFocus(null);
}

export function standInForFocus() {
  window.focus = () => {};
  wrap(HTMLElement.prototype, "focus", (_, element) => moveFocus(element));
  wrap(HTMLElement.prototype, "blur", (_, element) => void (element === focusedElement() && moveFocus(null)));
  Object.defineProperty(document, "activeElement", {
    get: () => focusedElement() ?? document.body,
    configurable: true,
  });
}

/**
 * @param {any} field
 * @param {string} data what is typed, or "" to delete backwards
 */
function edit(field, data) {
  const fields = { bubbles: true, composed: true, data, inputType: data ? "insertText" : "deleteContentBackward" };
  if (!sendEvent(field, new InputEvent("beforeinput", { ...fields, cancelable: true }))) return;
  const text = field.isContentEditable ? field.textContent : field.value;
  // With no real focus there is no caret, so it is taken to be at the end, unless some text is selected.
  const selected = field.selectionStart < field.selectionEnd;
  const kept = data ? text : [...text].slice(0, -1).join("");
  const edited = selected ? text.slice(0, field.selectionStart) + data + text.slice(field.selectionEnd) : kept + data;
  if (data && field.maxLength >= 0 && edited.length > field.maxLength) return;
  // React puts a setter of its own on a field, and takes what passes through that for no change.
  if (field.isContentEditable) field.textContent = edited;
  else Reflect.set(Object.getPrototypeOf(field), "value", edited, field);
  sendEvent(field, new InputEvent("input", fields));
}

/** Does what a key does in a field. @param {string} key */
export function typeKey(key) {
  const field = focusedElement();
  if (!takesText(field)) return;
  if (key === "Enter" && field instanceof HTMLInputElement) {
    commitText(field);
    /** @type {HTMLElement | null | undefined} */
    const button = field.form?.querySelector("button:not([type]), [type=submit]");
    if (button) button.click();
    else field.form?.requestSubmit();
  } else if (key === "Enter") edit(field, "\n");
  else if (key === "Backspace") edit(field, "");
  else if ([...key].length === 1) edit(field, key);
}
