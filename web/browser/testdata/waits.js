// Runs before the scripts of a tab's top page, and lets a test wait for what the page has yet to do.

if (window.top === window) {
  /** go-app redraws on a timer of 8 ms. A timer that is much longer is for something else. */
  const SHORT = 20;
  /** @type {Map<number, PromiseWithResolvers<void>>} the short timers that have yet to fire */
  const pending = new Map();
  const { requestAnimationFrame: request, setTimeout: later, clearTimeout: cancel } = window;

  /** @param {number} id */
  const forget = (id) => {
    pending.get(id)?.resolve();
    pending.delete(id);
  };
  window.setTimeout = (callback, delay, ...args) => {
    if (delay > SHORT) return later(callback, delay, ...args);
    const id = later(() => {
      forget(id);
      callback(...args);
    }, delay);
    pending.set(id, Promise.withResolvers());
    return id;
  };
  window.clearTimeout = (id) => {
    forget(id);
    cancel(id);
  };

  /** Waits until the page shows what it has been told so far. */
  const redrawn = async () => {
    await new Promise(request); // some events, such as a dialog's "close", come with the next frame
    // Go sets its timer again if it fires early, and one redraw may ask for another. A page
    // that plays always has a timer coming, so this cannot wait until there is none.
    for (let round = 0; round < 4; round++) await Promise.all([...pending.values()].map((timer) => timer.promise));
    await new Promise(request); // in which observers hear of the new layout
  };
  Object.defineProperty(window, "redrawn", { value: redrawn });
}
