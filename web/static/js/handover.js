// Lets the full module take over from the small one, which shows only a figure of lanes.

import { holdMessages } from "./guest.js";
import { useFullModule } from "./module.js";
import { showShell } from "./shell.js";

/** What the small module has left for the full one: the run's link, and its place in that run as JSON. */
export const handed = { address: "", place: "" };

/**
 * Stops a module for good. Go's own script has no way to, and throws if one that has ended is called.
 * @param {Go} go
 */
function retire(go) {
  go.exited = true;
  go._resume = () => {};
  for (const timer of go._scheduledTimeouts.values()) clearTimeout(timer);
  go._scheduledTimeouts.clear();
}

/**
 * @param {Go} go the small module
 * @param {() => void} start loads and runs a module
 * @returns {(address: string, place: string, message?: string) => void} for it to call, with any
 * message of the parent's that it leaves unanswered
 */
export const handingOver = (go, start) => (address, place, message) => {
  Object.assign(handed, { address, place });
  holdMessages(message);
  // Go has to return first.
  queueMicrotask(() => {
    retire(go);
    showShell();
    useFullModule();
    start();
  });
};
