// The shell is index.html as it was served, before go-app takes over its body.

/** The element that loaded the bundle. Its data attributes carry what the build, or an offline copy, has to tell. */
export const script = /** @type {HTMLScriptElement} */ (document.currentScript);

/** Resolves once the whole shell is in the document. */
export const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** @type {HTMLElement} the page as it was served */
export let shell;
/** @type {Element} what it shows while a module loads */
let loading;
document.addEventListener("DOMContentLoaded", () => {
  shell = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  loading = byId("loading");
});

/** Shows the loading page again. */
export function showShell() {
  document.body.firstElementChild?.replaceWith(loading);
}

/** @param {string} id of an element of the shell */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
