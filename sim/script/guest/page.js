// The page that a reader's code believes it is in. It has no elements, but it has listeners,
// keys that can be held, a pointer, and a tab that can be hidden.

/**
 * @typedef {object} PageEvent
 * @property {string} type keydown, keyup, pointerdown, pointermove, pointerup, hide or show
 * @property {string} [code]
 * @property {string} [key]
 * @property {number} [keyCode]
 * @property {number} [x]
 * @property {number} [y]
 */

/**
 * @param {any} global
 * @param {(result: unknown) => void} follow Gets what a listener returns.
 */
export function createPage(global, follow) {
  const MOST_KEYS = 24; // of those that the code reads
  // A lane has three keys, each with several names. The first code is the one that it sends.
  const LANE_KEYS = [
    { names: ["left", "ArrowLeft", "KeyA"], key: "ArrowLeft", keyCode: 37, code: "ArrowLeft" },
    { names: ["right", "ArrowRight", "KeyD"], key: "ArrowRight", keyCode: 39, code: "ArrowRight" },
    { names: ["jump", "Space", "ArrowUp", "KeyW"], key: " ", keyCode: 32, code: "Space" },
  ];
  /** @type {Record<string, string[]>} what a browser sends for each of the check's events */
  const SENT = {
    keydown: ["keydown", "keypress"],
    keyup: ["keyup"],
    pointerdown: ["pointerdown", "mousedown", "touchstart"],
    pointermove: ["pointermove", "mousemove"],
    pointerup: ["pointerup", "mouseup", "touchend", "click"],
    hide: ["blur", "visibilitychange"],
    show: ["visibilitychange", "focus"],
  };

  /** @type {{target: object, type: string, listener: any, once: boolean}[]} */
  let listeners = [];

  // How much of the pointer the code has used, as PointerUse in sim/script/kind.go numbers it.
  const [DOWN, PLACE] = [1, 2];
  let pointerUse = 0;
  const at = { x: 0, y: 0, down: false };

  /** @param {number} use */
  function usePointer(use) {
    pointerUse = Math.max(pointerUse, use);
  }

  /** @param {any} target */
  function makeTarget(target) {
    target.addEventListener = (/** @type {string} */ type, /** @type {any} */ listener, /** @type {any} */ options) => {
      if (type === "load" || type === "DOMContentLoaded") {
        global.setTimeout(listener);
      } else if (
        listener &&
        !listeners.some((l) => l.target === target && l.type === type && l.listener === listener)
      ) {
        listeners.push({ target, type, listener, once: options?.once === true });
        if (SENT.pointermove.includes(type)) usePointer(PLACE);
        if (SENT.pointerdown.includes(type) || SENT.pointerup.includes(type)) usePointer(DOWN);
      }
    };
    target.removeEventListener = (/** @type {string} */ type, /** @type {any} */ listener) => {
      listeners = listeners.filter((l) => l.target !== target || l.type !== type || l.listener !== listener);
    };
    return target;
  }

  const body = makeTarget({});
  const document = makeTarget({
    body,
    hidden: false,
    visibilityState: "visible",
    hasFocus: () => !document.hidden,
    timeline: {
      get currentTime() {
        return global.performance.now();
      },
    },
  });
  const targets = [body, document, makeTarget(global)]; // in the order in which an event bubbles
  Object.assign(global, { window: global, self: global, document });

  /** @type {Record<string, unknown>} */
  const held = { has: (/** @type {string} */ name) => keys[name] === true };
  for (const { names } of LANE_KEYS) for (const name of names) held[name] = false;
  /** @type {Set<string>} */
  const keysRead = new Set();
  const keys = new Proxy(held, {
    get(_, name) {
      if (typeof name !== "string") return undefined;
      const value = held[name];
      if (typeof value !== "function" && keysRead.size < MOST_KEYS) keysRead.add(name);
      return value;
    },
  });

  /**
   * @param {string} type
   * @param {object} details
   */
  function dispatch(type, details) {
    for (const target of targets) {
      const event = {
        ...details,
        type,
        target,
        timeStamp: global.performance.now(),
        preventDefault() {},
        stopPropagation() {},
      };
      for (const l of listeners.filter((each) => each.target === target && each.type === type)) {
        if (l.once) target.removeEventListener(type, l.listener);
        follow(typeof l.listener === "function" ? l.listener.call(target, event) : l.listener.handleEvent(event));
      }
      if (typeof target[`on${type}`] === "function") follow(target[`on${type}`](event));
    }
  }

  /** @param {PageEvent} event */
  function send({ type, code, key, keyCode, x = 0, y = 0 }) {
    if (type === "hide" || type === "show") {
      document.hidden = type === "hide";
      document.visibilityState = document.hidden ? "hidden" : "visible";
    }
    if (code) {
      const names = LANE_KEYS.find((each) => each.names.includes(code))?.names ?? [code];
      for (const name of names) held[name] = type === "keydown";
    }
    if (type.startsWith("pointer")) {
      Object.assign(at, { x, y, down: type === "pointermove" ? at.down : type === "pointerdown" });
    }
    const place = { clientX: x, clientY: y, pageX: x, pageY: y, offsetX: x, offsetY: y };
    const details = code
      ? { code, key, keyCode, which: keyCode, repeat: false }
      : { ...place, button: 0, touches: [place], changedTouches: [place] };
    for (const sent of SENT[type] ?? []) dispatch(sent, details);
  }

  let pressed = 0;
  let pointerRead = false;

  /** @param {string} code */
  function makePointer(code) {
    // Code often reads the place only while the pointer is down. By then a finger has begun to scroll.
    const readingDown = /\bpointer\s*\.\s*[xy]\b/.test(code) ? PLACE : DOWN;
    /** @type {<T>(use: number, value: T) => T} */
    const read = (use, value) => {
      pointerRead = true;
      usePointer(use);
      return value;
    };
    return {
      get x() {
        return read(PLACE, at.x);
      },
      get y() {
        return read(PLACE, at.y);
      },
      get down() {
        return read(readingDown, at.down);
      },
    };
  }

  return {
    keys,
    send,
    /** @param {number} mask has a bit for each of a lane's keys that is held */
    press(mask) {
      if (mask === pressed) return;
      const changed = mask ^ pressed;
      pressed = mask;
      LANE_KEYS.forEach((key, bit) => {
        if (changed & (1 << bit)) send({ ...key, type: mask & (1 << bit) ? "keydown" : "keyup" });
      });
    },
    makePointer,
    pointerUse: () => pointerUse,
    /** @type {(x: number, y: number, down: boolean) => void} */
    point(x, y, down) {
      if (x !== at.x || y !== at.y) send({ type: "pointermove", x, y });
      if (down !== at.down) send({ type: down ? "pointerdown" : "pointerup", x, y });
    },
    /** The names that the code has looked up in `keys`. */
    keysRead: () => [...keysRead],
    /** Those of the check's events that the code would notice. */
    heard: () =>
      Object.keys(SENT).filter(
        (ours) =>
          (pointerRead && ours.startsWith("pointer")) ||
          SENT[ours].some((type) => listeners.some((l) => l.type === type) || targets.some((t) => t[`on${type}`])),
      ),
  };
}
