// The game believes that it is in front and has the focus, except while the check hides its tab.

import { deafen, define } from "./real.js";

/** @returns {(hidden: boolean) => void} a function that hides or shows the tab, with the events that a browser sends */
export function controlVisibility() {
  let isHidden = false;
  const getters = {
    hidden: () => isHidden,
    webkitHidden: () => isHidden,
    visibilityState: () => (isHidden ? "hidden" : "visible"),
  };
  for (const [name, get] of Object.entries(getters)) Object.defineProperty(document, name, { get, configurable: true });
  define(document, "hasFocus", () => !isHidden);
  for (const type of ["blur", "focus", "visibilitychange"]) addEventListener(type, deafen, true);

  return (hidden) => {
    isHidden = hidden;
    if (hidden) dispatchEvent(new FocusEvent("blur"));
    for (const type of ["visibilitychange", "webkitvisibilitychange"]) {
      document.dispatchEvent(new Event(type, { bubbles: true }));
    }
    if (!hidden) dispatchEvent(new FocusEvent("focus"));
  };
}
