// CSS animations and transitions run on the browser's clock, and games wait for them to end. So each is held still,
// and moved on by the length of each frame.

import { leanOn } from "./news.js";

/** @type {WeakMap<Animation, number>} The playback rate of each animation that is held. */
const heldRates = new WeakMap();

/**
 * @param {number} elapsed ms since the last call
 * @returns {boolean} whether one has ended, so that the browser has an event to send
 */
export function stepAnimations(elapsed) {
  let ended = false;
  for (const animation of document.getAnimations()) {
    if (animation.playState !== "running") continue;
    const rate = heldRates.get(animation);
    if (rate === undefined) {
      leanOn("css");
      heldRates.set(animation, animation.playbackRate);
      // Unlike pause(), a rate of zero leaves the game free to pause it.
      if (animation.playbackRate > 0) Object.assign(animation, { playbackRate: 0, currentTime: 0 });
      continue;
    }
    if (rate <= 0) continue;
    const time = Number(animation.currentTime) + elapsed * rate;
    if (time < Number(animation.effect?.getComputedTiming().endTime)) {
      animation.currentTime = time;
      continue;
    }
    heldRates.delete(animation);
    animation.playbackRate = rate;
    animation.finish();
    ended = true;
  }
  return ended;
}
