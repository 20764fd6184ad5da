// The entry point of game.js, the script that a game includes. It acts only in a frame that ticklab has made, and
// obeys only the site from which it was loaded.

import { becomeLane } from "./lane.js";
import { holdWritesOfFrame } from "./network-page.js";
import { world } from "./real.js";
import { reloadNow, wantedReload } from "./reload.js";

const LANE_NAME = "ticklab:"; // starts the name of such a frame; the rest is its setup, as JSON

/** @param {HTMLScriptElement} script */
function waitsForPage(script) {
  return script.async || script.defer || script.type === "module";
}

/**
 * A frame from another site can start before it has been told its size, and games measure their window as they start.
 * So none of the game runs yet, and its page is loaded again.
 */
function startAgainWithSize() {
  window.stop();
  const poll = setInterval(() => {
    if (innerWidth === 0) return;
    clearInterval(poll);
    location.reload();
  }, 10);
}

function joinParent() {
  const script = document.currentScript;
  if (window.parent === window || !window.name.startsWith(LANE_NAME) || world.ticklab) return;
  if (!(script instanceof HTMLScriptElement) || !script.src) return;
  const home = new URL(script.src).origin;
  // Where the browser does not tell the parent's origin, a stranger can stop the game's clock, but cannot drive it.
  const parentOrigin = location.ancestorOrigins?.[0];
  if (parentOrigin && parentOrigin !== home) return;

  const parent = window.parent; // a game may have a `var parent` of its own
  if (innerWidth === 0) {
    parent.postMessage({ ticklabComing: true }, home);
    startAgainWithSize();
    return;
  }
  const { lane, owed, ...setup } = JSON.parse(window.name.slice(LANE_NAME.length));
  const ranBefore = [...document.scripts].some((other) => other !== script && other.src && !waitsForPage(other));
  const late = waitsForPage(script) || ranBefore;
  const play = becomeLane(setup, lane);
  const hear = async (/** @type {MessageEvent} */ event) => {
    if (event.source !== parent || typeof event.data?.ticklabOrder !== "string") return;
    event.stopImmediatePropagation();
    if (event.origin !== home) return;
    const reply = await play(JSON.parse(event.data.ticklabOrder));
    const reload = wantedReload() && JSON.parse(reply).reload;
    if (!reload) return parent.postMessage({ ticklabReply: reply }, home);
    // The next page gives the reply, so that no order is sent while there is nobody to hear it.
    window.name = LANE_NAME + JSON.stringify({ lane, ...setup, resume: reload.resume, owed: reply });
    reloadNow();
  };
  addEventListener("message", hear, true);
  window.name = LANE_NAME + JSON.stringify({ lane, ...setup });
  parent.postMessage(owed ? { ticklabReply: owed } : { ticklabHello: true, late }, home);
}

joinParent();
if (window.parent !== window && !world.ticklab) holdWritesOfFrame(false);
