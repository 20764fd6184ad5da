// Counts a game's chains of animation frames. A game that starts its loop again, and leaves the first one running,
// has two, and most often runs at double speed.

/**
 * Call it once the clock is installed.
 * @param {GameSetup} setup with `oneChain`, a chain that repeats another is ended
 * @param {() => number} frameNow
 * @param {() => number} clears how often a canvas has been wiped
 * @returns {() => number} how many callbacks of the last frame repeated an earlier one
 */
export function countChains({ oneChain }, frameNow, clears) {
  /** The callbacks that have run in this frame and asked for another, and the texts of those that wiped a canvas. */
  const ran = new Set();
  /** @type {WeakMap<object, string>} */
  const texts = new WeakMap();
  let frame = 0;
  let requests = 0;
  let repeats = 0;

  /** @type {(callback: FrameRequestCallback, now: number) => unknown} */
  function run(callback, now) {
    if (frame !== frameNow()) {
      frame = frameNow();
      ran.clear();
      repeats = 0;
    }
    // Sprites that each have a chain of their own share their code too, but they do not each wipe the canvas.
    // Bound functions all have one text, and so do the wrappers of some libraries, so those must wipe it again.
    const text = texts.get(callback) ?? String(callback);
    texts.set(callback, text);
    const alike = ran.has(callback) || ran.has(text);
    if (alike && oneChain) return undefined;
    const [requestsBefore, clearsBefore] = [requests, clears()];
    const result = callback(now);
    const wiped = clears() > clearsBefore;
    if (requests === requestsBefore) return result;
    if (ran.has(callback) || (alike && wiped)) repeats++;
    ran.add(callback);
    if (wiped) ran.add(text);
    return result;
  }

  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    requests++;
    return request(typeof callback === "function" ? (now) => run(callback, now) : callback);
  };
  return () => (frame === frameNow() ? repeats : 0);
}
