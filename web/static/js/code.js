// Downloads the two bundles of Your code, each when it is first wanted.

import { script } from "./shell.js";
import { recall, remember } from "./storage.js";

/** @typedef {"engine" | "editor"} Part */

const MISSING =
  "this site was built without Your code, because npm could not fetch QuickJS and CodeMirror. " +
  "Install Node.js with npm, and build it again";
const LEFT_OUT = "this offline copy was saved without Your code. Save one from a link that has code";

/**
 * @param {Part} part
 * @returns {string} its address, or "" if the build had no npm
 */
function addressOf(part) {
  return document.querySelector("meta[name=ticklab-code]")?.getAttribute(`data-${part}`) ?? "";
}

/**
 * A classic script loads in a sandboxed frame from any host.
 * @param {string} src
 */
function download(src) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${src} could not be downloaded. Check the connection`));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/**
 * @param {Part} part
 * @returns {Promise<TicklabEngine | true | string>} what the bundle gives, or why it is not there
 */
export async function loadCode(part) {
  window.ticklabCode = { ...window.ticklabCode, storage: { recall, remember } };
  if (!addressOf(part)) return MISSING;
  if (!script.src && !window.ticklabCode?.[part]) return LEFT_OUT;
  try {
    if (!window.ticklabCode?.[part]) await download(addressOf(part));
    return (await window.ticklabCode?.[part]) ?? `the server sent something else in place of ${addressOf(part)}`;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

/**
 * @param {string} link in canonical form
 * @returns {string[]} the addresses of the bundles that an offline copy of it needs
 */
export function codeFor(link) {
  const runsCode = /(^|[&.])(loop|scene)=code(&|#|$)/.test(link);
  return runsCode ? [addressOf("engine"), addressOf("editor")].filter(Boolean) : [];
}
