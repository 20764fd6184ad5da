// Tells the reader that the page, or only its run, cannot go on.

import { post } from "./guest.js";
import { byId, parsed } from "./shell.js";

/**
 * Covers the page with a failure that only a reload can mend.
 * @param {string} title
 * @param {string} reason
 */
export async function fail(title, reason) {
  await parsed;
  if (!byId("failure").hidden) return;
  byId("failure-title").textContent = title;
  byId("failure-reason").textContent = reason;
  byId("reload").onclick = () => location.reload();
  byId("failure").hidden = false;
  hideStopped();
  post({ ticklab: 1, type: "failed", error: `${title}: ${reason}` });
  document.body.firstElementChild?.setAttribute("inert", "");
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
}

export function hideStopped() {
  byId("stopped").hidden = true;
}
