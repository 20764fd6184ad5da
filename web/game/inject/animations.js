// CSS animations and transitions run on the browser's clock, and games wait for them to end. So each is held still,
// and moved on by the length of each frame.

import { leanOn } from "./news.js";
import { realFrame } from "./real.js";

/** @type {WeakMap<Animation, number>} The playback rate of each animation that is held. */
const heldRates = new WeakMap();
let holdIsDue = false;

/** @returns {Animation[]} those that are running, all of them now held */
export function holdAnimations() {
  const running = document.getAnimations().filter((animation) => animation.playState === "running");
  for (const animation of running.filter((animation) => !heldRates.has(animation))) {
    leanOn("css");
    heldRates.set(animation, animation.playbackRate);
    // Unlike pause(), a rate of zero leaves the game free to pause it.
    if (animation.playbackRate > 0) Object.assign(animation, { playbackRate: 0, currentTime: 0 });
  }
  return running;
}

/**
 * Holds new animations just before the browser would start them. Otherwise one could run to its end while the lane
 * loads or is paused.
 * @param {() => boolean} again whether to do so at the browser's next drawing too
 */
export function holdBeforeDrawing(again) {
  if (holdIsDue) return;
  holdIsDue = true;
  realFrame(() => {
    holdIsDue = false;
    holdAnimations();
    if (again()) holdBeforeDrawing(again);
  });
}

/**
 * @param {number} elapsed ms since the last call
 * @returns {boolean} whether one has ended, so that the browser has an event to send
 */
export function stepAnimations(elapsed) {
  let ended = false;
  for (const animation of holdAnimations()) {
    const rate = heldRates.get(animation) ?? 0;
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
