// Turns the page's own elements into marks, for a game that moves those, or shows its score in one.

import { readsAsFrameRate, textMark } from "./marks.js";
import { hashText } from "./real.js";

/** Measuring an element makes the browser lay out the page, so only this many are followed. */
const MOST_ELEMENTS = 200;

/** @param {Element} element */
function elementName(element) {
  const [firstClass] = element.classList;
  const detail = element.id ? `#${element.id.replace(/\d+/g, "")}` : firstClass ? `.${firstClass}` : "";
  return `the element ${element.localName}${detail}`;
}

/** @param {Element} element */
function ownText(element) {
  const texts = [...element.childNodes].filter((node) => node instanceof Text);
  return texts.reduce((all, node) => all + node.data, "").trim();
}

/**
 * @param {import("./marks.js").Marks} marks
 * @returns {() => void} to call after each frame
 */
export function followElements(marks) {
  const surface = marks.surface(() => true);
  /** @type {Set<Element>} Those that the game has changed or added since it loaded. */
  const touched = new Set();
  let changed = false;

  /** @param {MutationRecord[]} records */
  function note(records) {
    for (const { target, addedNodes } of records) {
      changed = true;
      for (const node of [target, ...addedNodes]) {
        const element = node instanceof Element ? node : node.parentElement;
        if (element && touched.size < MOST_ELEMENTS && !element.closest("head, script, style")) touched.add(element);
      }
    }
  }
  const observer = new MutationObserver(note);
  let observing = false;

  /** @param {Element} element */
  function markElement(element) {
    const text = ownText(element);
    if (readsAsFrameRate(`${text} ${element.id} ${element.className}`)) return;
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    if (width + height === 0) return;
    const { opacity, visibility, backgroundPosition, backgroundColor } = getComputedStyle(element);
    if (visibility !== "visible") return;
    if (text) {
      const { name, value } = textMark(text);
      marks.add(surface, name, true, left, top, left, top, value);
    } else {
      marks.add(surface, elementName(element), true, left, top, right, bottom, 100 * Number(opacity));
    }
    marks.note(surface, hashText(text + backgroundPosition + backgroundColor + element.className) % 1000);
  }

  return () => {
    if (!observing)
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    observing = true;
    note(observer.takeRecords());
    if (!changed && (touched.size === 0 || document.getAnimations().length === 0)) return;
    changed = false;
    marks.wipe(surface);
    for (const element of touched) {
      if (element.isConnected) markElement(element);
      else touched.delete(element);
    }
  };
}
