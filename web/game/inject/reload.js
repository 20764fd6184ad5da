// A game that reloads its page, most often to start again, goes on in its lane. The reload is put off until the lane
// has handed over what the next page needs: its time, its storage and the input that is still to come.

import { news } from "./news.js";
import { world } from "./real.js";

/** A game that reloads so many times running, each within so many ms, is never going to play. */
const MOST_QUICK_RELOADS = 3;
const QUICK_RELOAD = 250;

let reloadAddress = "";
let mayLeave = false;

/** @returns {string} the address that the game wants to load again, or "" */
export function wantedReload() {
  return reloadAddress;
}

/** Carries out the reload that was put off. */
export function reloadNow() {
  mayLeave = true;
  if (reloadAddress === location.href) location.reload();
  else location.replace(reloadAddress);
}

/** @param {string} address @returns {string} without its query, which a game may change as it reloads */
function pageAt(address) {
  return address.split(/[?#]/)[0].replace(/\/index\.html?$/, "/");
}

/**
 * A page that left would take the lane's clock and values with it.
 * @param {GameResume} before what the last page handed over
 * @param {() => number} now the lane's time
 * @returns {() => number} how many quick reloads there will have been in a row, if there is one now
 */
export function stayOnPage(before, now) {
  const quickReloads = () => (now() - before.opened < QUICK_RELOAD ? before.quickReloads + 1 : 0);
  world.navigation?.addEventListener("navigate", (/** @type {any} */ event) => {
    if (mayLeave || event.destination.sameDocument || event.downloadRequest !== null) return;
    event.preventDefault();
    const { url } = event.destination;
    if (pageAt(url) !== pageAt(location.href)) news.left ||= url.slice(0, 200);
    else if (quickReloads() >= MOST_QUICK_RELOADS) news.left ||= "reload";
    else reloadAddress = url;
  });
  return quickReloads;
}
