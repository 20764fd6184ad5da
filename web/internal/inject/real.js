// The browser's own time, kept from before the virtual clock takes its place, and the means to wrap its methods.

/** The window, for the properties that its type lacks. @type {any} */
export const world = window;

export const realTimeout = window.setTimeout.bind(window);
export const realNow = performance.now.bind(performance);
export const realFetch = window.fetch.bind(window);
export const realFrame = window.requestAnimationFrame.bind(window);

/** @param {number} ms */
export function realSleep(ms) {
  return new Promise((done) => realTimeout(done, ms));
}

/** Lets the browser draw, which is when it sends animation events. It may not draw a hidden frame at all. */
export function realDrawing() {
  return Promise.race([new Promise((done) => realFrame(() => realTimeout(done))), realSleep(200)]);
}

/** @returns {() => Promise<unknown>} a function that lets the browser's waiting tasks run, without a timer's 4 ms */
export function makeYield() {
  const { port1, port2 } = new MessageChannel();
  return () =>
    new Promise((done) => {
      port1.onmessage = done;
      port2.postMessage(0);
    });
}

/**
 * Puts a function in place of a method, if the browser has that method.
 * @param {any} owner
 * @param {string} name
 * @param {(call: (...args: any[]) => any, self: any, args: any[]) => any} around `call` is the original
 */
export function wrap(owner, name, around) {
  if (typeof owner?.[name] !== "function") return;
  owner[name] = new Proxy(owner[name], {
    apply: (original, self, args) => around((...given) => original.apply(self, given), self, args),
  });
}

/**
 * Calls back before a property is read or written.
 * @param {any} owner
 * @param {string} name
 * @param {"get" | "set"} access
 * @param {(self: any, value: any) => void} before
 */
export function observe(owner, name, access, before) {
  const property = owner && Object.getOwnPropertyDescriptor(owner, name);
  if (!property) return;
  wrap(property, access, (call, self, args) => {
    before(self, args[0]);
    return call(...args);
  });
  Object.defineProperty(owner, name, property);
}

/**
 * @param {object} owner
 * @param {string} name
 * @param {unknown} value
 */
export function define(owner, name, value) {
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
}
