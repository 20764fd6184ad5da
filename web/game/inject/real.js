// The browser's own time, kept from before the virtual clock takes its place, and the means to wrap its methods.

/** The window, for the properties that its type lacks. @type {any} */
export const world = window;

/** Where this script was loaded from. The command puts it in the page itself, and then it has no address. */
export const ourAddress = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src || "ticklab:";

export const realTimeout = window.setTimeout.bind(window);
export const realNow = performance.now.bind(performance);
const realFetch = window.fetch.bind(window);
export const realFrame = window.requestAnimationFrame.bind(window);

/**
 * Reads a script as its author wrote it, and leaves the rewritten one in the browser's cache.
 * @param {string} address
 * @returns {Promise<string>} "" if it cannot be read
 */
export function download(address) {
  return realFetch(address, { cache: "no-store" })
    .then((response) => response.text())
    .catch(() => "");
}

/** @param {number} ms */
export function realSleep(ms) {
  return new Promise((done) => realTimeout(done, ms));
}

/** Lets the browser draw, which is when it sends animation events. It may not draw a hidden frame at all. */
export function realDrawing() {
  return Promise.race([new Promise((done) => realFrame(() => realTimeout(done))), realSleep(200)]);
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

/** @param {Event} event is kept from later listeners if the browser sent it, which it does in real time */
export function deafen(event) {
  if (event.isTrusted) event.stopImmediatePropagation();
}

/**
 * @param {string} text
 * @returns {number} its FNV-1a hash, of 32 bits
 */
export function hashText(text) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** @param {ArrayBufferView} view */
export function toBase64(view) {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  // Many times faster, but only in browsers since 2025.
  if ("toBase64" in Uint8Array.prototype) return /** @type {any} */ (bytes).toBase64();
  let text = "";
  // Spreading a typed array into the call would go through its iterator, which is many times slower.
  for (let i = 0; i < bytes.length; i += 8192)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(i, i + 8192));
  return btoa(text);
}

/**
 * Calls back after each call of a method. It is for methods that a game calls thousands of times in a frame, where
 * the proxy of `wrap` would be felt.
 * @param {any} owner
 * @param {string} name
 * @param {(self: any, args: any[], result: any) => void} after
 * @param {(self: any) => boolean} [skips] whether to leave out the call itself
 */
export function follow(owner, name, after, skips) {
  const original = owner?.[name];
  if (typeof original !== "function") return;
  owner[name] = function (/** @type {any[]} */ ...args) {
    const result = skips?.(this) ? undefined : original.apply(this, args);
    after(this, args, result);
    return result;
  };
}
