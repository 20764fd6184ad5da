// A virtual clock makes a script believe that it runs on another machine. It gives the script
// animation frames, timers, the time and random numbers, and needs nothing of a browser.
// Its owner says when each frame comes; the clock only fires what is due. All times are in ms.

/**
 * @typedef {object} ClockOptions
 * @property {number} [seed] The same seed gives the same Math.random.
 * @property {() => number} [stream] Says which stream of random numbers the next one is to come from. Without it,
 *   there is one.
 * @property {number} [age] What performance.now reads at time zero: the page's age when its game starts.
 * @property {number} [opened] The time at which the page opened, if it has been reloaded. Its performance.now starts
 *   there, and its dates go on.
 * @property {(error: unknown) => void} [onError] Gets what a callback throws. Without it, the owner does.
 * @property {(result: unknown) => void} [onResult] Gets what a callback returns, such as an async one's promise.
 */

/**
 * @typedef {object} Clock
 * @property {(global: any) => void} install Puts the clock's functions in place of a global object's own.
 * @property {(at: number, free?: number, hidden?: boolean) => void} begin Announces a frame. No timer fires before
 *   `free`, when the machine has done its last frame's work. In a hidden tab only timers fire.
 * @property {() => boolean} runNext Runs the frame's next callback, timers first, or returns false if it has no more.
 *   Between calls the owner can let promises settle, as a browser does.
 * @property {() => boolean} isAnimating Whether the frame's timers are over, and its animation callbacks have begun.
 * @property {(at: number, free?: number) => void} frame Announces a frame and runs all its callbacks.
 * @property {(at: number, run: () => void) => void} schedule Runs a function of the owner's, such as the delivery of a
 *   key, at an exact time among the timers.
 * @property {() => number} draws How many random numbers have been drawn.
 * @property {() => number} now The time, without age or grain.
 * @property {(ms: number) => void} spend Lets time pass inside a callback, as work does.
 * @property {() => number} nextTimer When the earliest timer is due, or Infinity.
 * @property {() => boolean} wantsFrame Whether a callback waits for an animation frame.
 * @property {(ms: number) => void} setGrain Rounds down every reading of the time, as a coarse timer does.
 * @property {(ms: number) => void} setSkew Makes readings early or late, as a timer that wobbles does. They never go back.
 */

/** @typedef {{id: number, due: number, delay: number, nesting: number, repeats: boolean, run: () => void}} Timer */

/**
 * @param {ClockOptions} [options]
 * @returns {Clock}
 */
export function createClock({ seed = 1, stream = () => 0, age = 0, opened = 0, onError, onResult } = {}) {
  const EPOCH = 1735732800000; // the date at which every page opens: noon UTC, 1 January 2025
  // The HTML standard makes a timer that is nested more than five deep wait at least 4 ms.
  const FREE_NESTING = 5;
  const NESTED_DELAY = 4;
  // Time stands still inside a callback. One that reads it this often is waiting for it to pass, so then it does.
  const PATIENT_READS = 20000;
  const IMPATIENT_TICK = 0.01;

  let time = opened;
  let grain = 0;
  let skew = 0;
  let leastReading = opened; // the latest one under an earlier skew
  let reads = 0;
  let frameAt = 0;
  let freeAt = 0;
  let tabHidden = false;
  /** @type {"timers" | "animation" | "done"} */
  let phase = "done";

  /** @type {Timer[]} By due time, and then in the order in which they were set. */
  const timers = [];
  /** @type {Timer | undefined} */
  let firing;
  let lastTimer = 0;
  let nesting = 0;

  /** @type {Map<number, (now: number) => void>} */
  const requests = new Map();
  let lastRequest = 0;
  let lastOfFrame = 0; // a later request waits for the next frame

  /** @type {Map<number, number>} by stream */
  const randomStates = new Map();
  let draws = 0;

  /** @param {number} ms */
  function reading(ms) {
    const sinceOpened = Math.max(ms + skew, leastReading) - opened;
    // The nanosecond keeps 0.3 / 0.1 from falling to 2.
    return age + (grain > 0 ? Math.floor((sinceOpened + 1e-6) / grain) * grain : sinceOpened);
  }

  function read() {
    reads++;
    if (reads > PATIENT_READS) time += IMPATIENT_TICK;
    return reading(time);
  }

  /** @param {Timer} timer */
  function enqueue(timer) {
    let low = 0;
    let high = timers.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (timers[middle].due <= timer.due) low = middle + 1;
      else high = middle;
    }
    timers.splice(low, 0, timer);
  }

  /** @param {number} delay */
  function floored(delay) {
    return nesting > FREE_NESTING ? Math.max(delay, NESTED_DELAY) : delay;
  }

  /**
   * @param {any} global
   * @param {boolean} repeats
   * @returns {(handler: unknown, timeout?: number, ...args: unknown[]) => number}
   */
  function timerSetter(global, repeats) {
    return (handler, timeout = 0, ...args) => {
      const delay = Math.max(timeout | 0, 0); // whole ms, so 1000 / 60 is 16
      const run = () => (typeof handler === "function" ? handler.apply(global, args) : global.eval(String(handler)));
      lastTimer++;
      enqueue({ id: lastTimer, due: time + floored(delay), delay, nesting: nesting + 1, repeats, run });
      return lastTimer;
    };
  }

  /** @param {unknown} handle */
  function clearTimer(handle) {
    const id = Number(handle);
    if (firing?.id === id) firing.repeats = false;
    const index = timers.findIndex((timer) => timer.id === id);
    if (index >= 0) timers.splice(index, 1);
  }

  /** @param {Timer} timer */
  function fire(timer) {
    time = Math.max(time, timer.due, freeAt);
    nesting = timer.nesting;
    firing = timer;
    try {
      return timer.run();
    } finally {
      firing = undefined;
      if (timer.repeats) repeat(timer);
    }
  }

  /**
   * An interval keeps to its beat, and skips the beats that it has missed.
   * @param {Timer} timer
   */
  function repeat(timer) {
    const period = floored(timer.delay);
    const late = period > 0 ? (time - timer.due) % period : 0;
    timer.due = time + period - late;
    timer.nesting++;
    enqueue(timer);
  }

  /** @returns {(() => void) | undefined} */
  function nextTask() {
    if (phase === "timers") {
      const timer = timers[0];
      if (timer && timer.due <= frameAt) {
        timers.shift();
        return () => fire(timer);
      }
      phase = tabHidden ? "done" : "animation";
      time = Math.max(time, frameAt);
      lastOfFrame = lastRequest;
    }
    nesting = 0;
    if (phase === "animation") {
      for (const [id, callback] of requests) {
        if (id > lastOfFrame) break;
        requests.delete(id);
        return () => callback(reading(frameAt));
      }
      phase = "done";
    }
    return undefined;
  }

  function runNext() {
    const task = nextTask();
    if (!task) return false;
    reads = 0;
    try {
      const result = task();
      onResult?.(result);
    } catch (error) {
      if (!onError) throw error;
      onError(error);
    }
    return true;
  }

  /** @type {Clock["begin"]} */
  function begin(at, free = 0, hidden = false) {
    frameAt = at;
    tabHidden = hidden;
    freeAt = Math.min(free, at);
    phase = "timers";
  }

  // A counter that moves by the golden ratio, scrambled by MurmurHash3's finaliser.
  function random() {
    draws++;
    const key = stream();
    const randomState = ((randomStates.get(key) ?? seed + key) + 0x9e3779b9) >>> 0;
    randomStates.set(key, randomState);
    let bits = Math.imul(randomState ^ (randomState >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 4294967296;
  }

  /** @param {DateConstructor} RealDate */
  function virtualDate(RealDate) {
    const now = () => Math.floor(EPOCH + opened + read());
    const VirtualDate = new Proxy(RealDate, {
      apply: () => new RealDate(now()).toString(),
      construct: (target, args, subclass) => Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
    });
    RealDate.now = now;
    RealDate.prototype.constructor = VirtualDate;
    return VirtualDate;
  }

  /** @param {any} global */
  function install(global) {
    global.setTimeout = timerSetter(global, false);
    global.setInterval = timerSetter(global, true);
    global.clearTimeout = clearTimer;
    global.clearInterval = clearTimer;
    global.requestAnimationFrame = (/** @type {(now: number) => void} */ callback) => {
      if (typeof callback !== "function") throw new TypeError("requestAnimationFrame needs a function");
      lastRequest++;
      requests.set(lastRequest, callback);
      return lastRequest;
    };
    global.cancelAnimationFrame = (/** @type {unknown} */ handle) => {
      requests.delete(Number(handle));
    };
    global.performance ??= {};
    Object.defineProperty(global.performance, "now", { value: read, configurable: true, writable: true });
    Object.defineProperty(global.performance, "timeOrigin", { value: EPOCH + opened, configurable: true });
    global.Date = virtualDate(global.Date);
    global.Math.random = random;
  }

  return {
    install,
    begin,
    runNext,
    isAnimating: () => phase === "animation",
    frame(at, free) {
      begin(at, free);
      while (runNext());
    },
    schedule(at, run) {
      enqueue({ id: Number.NaN, due: at, delay: 0, nesting: 0, repeats: false, run }); // no handle equals NaN
    },
    draws: () => draws,
    now: () => time,
    spend(ms) {
      time += ms;
    },
    nextTimer: () => timers[0]?.due ?? Infinity,
    wantsFrame: () => requests.size > 0,
    setGrain(ms) {
      grain = ms;
    },
    setSkew(ms) {
      if (ms === skew) return;
      leastReading = Math.max(time + skew, leastReading);
      skew = ms;
    },
  };
}
