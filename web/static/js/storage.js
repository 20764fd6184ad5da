// What the full page keeps between visits. A browser may refuse storage by throwing, which
// would end the Go program, so the module does not use it itself.

/** A frame is a guest in another page, and leaves storage alone. */
const framed = window.parent !== window;
/** Other sites may share the origin, as they do on GitHub Pages. */
const prefix = "ticklab.";

/** It is taken now, because boot.js hides it from go-app before the module starts. */
const storage = (() => {
  try {
    return framed ? undefined : localStorage;
  } catch {
    return undefined;
  }
})();

/**
 * @param {string} key
 * @returns {string} what was remembered, or "" if nothing was or could be
 */
export function recall(key) {
  try {
    return storage?.getItem(prefix + key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    storage?.setItem(prefix + key, value);
  } catch {
    // Storage is blocked or full, so the value lasts only as long as the page.
  }
}
