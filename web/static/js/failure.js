// Tells the reader that the page, or only its run, cannot go on.

import { post } from "./guest.js";
import { byId, parsed } from "./shell.js";

/** How long a download may bring nothing before the reader is told, in seconds. */
const stallSeconds = 10;
let stallTimer = 0;
let stalled = false;
let failed = false;

/**
 * @param {string} title
 * @param {string} reason
 */
function offerReload(title, reason) {
  byId("failure-title").textContent = title;
  byId("failure-reason").textContent = reason;
  byId("reload").onclick = () => location.reload();
  byId("failure").hidden = false;
  post({ ticklab: 1, type: "failed", error: `${title}: ${reason}` });
}

/**
 * Covers the page with a failure that only a reload can mend.
 * @param {string} title
 * @param {string} reason
 */
export async function fail(title, reason) {
  if (failed) return;
  failed = true;
  clearTimeout(stallTimer);
  await parsed;
  offerReload(title, reason);
  hideStopped();
  document.body.firstElementChild?.setAttribute("inert", "");
}

/**
 * Tells the reader if it is not called again soon. The download is left running, so that a
 * slow one still ends, and the message goes when it moves.
 * @param {boolean} downloading
 */
export function watchForStall(downloading) {
  if (failed) return;
  clearTimeout(stallTimer);
  if (stalled) {
    stalled = false;
    byId("failure").hidden = true;
    post({ ticklab: 1, type: "loading" });
  }
  if (!downloading) return;
  stallTimer = setTimeout(() => {
    stalled = true;
    offerReload("The download has stalled", `It has made no progress for ${stallSeconds} s. Check the connection.`);
  }, 1000 * stallSeconds);
}

/** @param {string} reason */
export const crashed = (reason) => fail("ticklab has crashed", reason);

/**
 * Says that a fault has stopped the run. The rest of the page still works.
 * @param {string} reason
 * @param {string} stack Go's, for the console
 * @param {() => void} restart
 */
export function showStopped(reason, stack, restart) {
  console.error(`${reason}\n${stack}`);
  byId("stopped-reason").textContent = reason;
  byId("stopped-restart").onclick = () => restart();
  byId("stopped").hidden = false;
  document.querySelector("dialog")?.close(); // it would cover the message
}

export function hideStopped() {
  byId("stopped").hidden = true;
}
