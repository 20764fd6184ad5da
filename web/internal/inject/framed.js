// The entry point of game.js, the script that a game includes. It acts only in a frame that ticklab has made, and
// obeys only the site from which it was loaded.

import { becomeLane } from "./lane.js";
import { world } from "./real.js";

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
  const { lane, ...setup } = JSON.parse(window.name.slice(LANE_NAME.length));
  const ranBefore = [...document.scripts].some((other) => other !== script && other.src && !waitsForPage(other));
  const late = waitsForPage(script) || ranBefore;
  const play = becomeLane(setup, lane);
  const hear = async (/** @type {MessageEvent} */ event) => {
    if (event.source !== parent || typeof event.data?.ticklabOrder !== "string") return;
    event.stopImmediatePropagation();
    if (event.origin === home)
      parent.postMessage({ ticklabReply: await play(JSON.parse(event.data.ticklabOrder)) }, home);
  };
  addEventListener("message", hear, true);
  parent.postMessage({ ticklabHello: true, late }, home);
}

joinParent();
