// The shell is index.html as it was served, before go-app takes over its body.

/** The element that loaded the bundle. Its data attributes carry what the build, or an offline copy, has to tell. */
export const script = /** @type {HTMLScriptElement} */ (document.currentScript);

/** Resolves once the whole shell is in the document. */
export const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** @param {string} id of an element of the shell */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
