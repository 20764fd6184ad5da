// Images, files and decoders work in real time. A lane's time stands still while any of them is at work, so that
// each finishes between the same two frames in every run.

import { leanOn, noteMissing } from "./news.js";
import { observe, realNow, realSleep, world, wrap } from "./real.js";

const LOAD_PATIENCE = 8000; // ms; what takes longer is a long poll or a dead server
const QUIET = 120; // ms without a new file, after which a page has stopped importing modules

/** @type {Set<{kind: string, since: number}>} */
const loading = new Set();
/** The kinds of work that once took too long, and are no longer waited for. */
const givenUp = new Set();

/**
 * @param {string} kind
 * @returns {() => void} to call when the work is over
 */
function beginLoad(kind) {
  const load = { kind, since: realNow() };
  if (!givenUp.has(kind)) loading.add(load);
  return () => loading.delete(load);
}

/**
 * @param {string} kind
 * @param {EventTarget} target
 * @param {string[]} events any of which ends the work
 */
function loadUntil(kind, target, ...events) {
  const end = beginLoad(kind);
  for (const event of events) target.addEventListener(event, end, { once: true });
}

/**
 * @param {string} kind
 * @param {any} owner
 * @param {string[]} names of its methods that return a promise
 */
function trackPromises(kind, owner, ...names) {
  for (const name of names) {
    wrap(owner, name, (call, _, args) => {
      const promise = call(...args);
      return promise.finally(beginLoad(kind));
    });
  }
}

/**
 * @param {string} kind
 * @param {any} owner
 * @param {string[]} names of its methods that return an IndexedDB request
 */
function trackRequests(kind, owner, ...names) {
  for (const name of names) {
    wrap(owner, name, (call, _, args) => {
      const request = call(...args);
      loadUntil(kind, request, "success", "error", "blocked");
      return request;
    });
  }
}

function trackElements() {
  /** @type {WeakMap<object, () => void>} An image that gets a new address never finishes with the old one. */
  const ends = new WeakMap();
  observe(HTMLImageElement.prototype, "src", "set", (image, address) => {
    ends.get(image)?.();
    if (!address || image.loading === "lazy") return;
    const end = beginLoad("image");
    ends.set(image, end);
    image.addEventListener("load", end, { once: true });
    image.addEventListener("error", end, { once: true });
    image.addEventListener("error", () => noteMissing(image.src), { once: true });
  });
  wrap(HTMLMediaElement.prototype, "load", (call, media) => {
    call();
    if (media.src) loadUntil("media", media, "canplaythrough", "error");
  });
  // Scripts in the markup are waited for with the page. This is for those that a game adds later.
  const added = new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes])) {
      if (node instanceof HTMLScriptElement && node.src) loadUntil("script", node, "load", "error");
    }
  });
  addEventListener("load", () => {
    for (const parent of [document.head, document.body]) if (parent) added.observe(parent, { childList: true });
  });
}

export function trackLoads() {
  trackElements();
  trackPromises("fetch", window, "fetch");
  trackPromises("fetch", Response.prototype, "arrayBuffer", "blob", "bytes", "json", "text");
  trackPromises("decode", window, "createImageBitmap");
  trackPromises("decode", Blob.prototype, "arrayBuffer", "text");
  trackPromises("decode", HTMLImageElement.prototype, "decode");
  trackPromises("decode", FontFace.prototype, "load");
  trackPromises("decode", WebAssembly, "compile", "instantiate", "compileStreaming", "instantiateStreaming");
  trackPromises("decode", world.GPU?.prototype, "requestAdapter");
  trackPromises("decode", world.GPUAdapter?.prototype, "requestDevice");
  wrap(world.BaseAudioContext?.prototype, "decodeAudioData", (call, _, args) => {
    const promise = call(...args); // which a caller that gives callbacks ignores, even if it is rejected
    const end = beginLoad("decode");
    promise.then(end, end);
    return promise;
  });
  trackRequests("database", IDBFactory.prototype, "open");
  trackRequests("database", IDBObjectStore.prototype, "get", "getAll");
  wrap(XMLHttpRequest.prototype, "send", (call, request, args) => {
    call(...args);
    if (request.readyState !== XMLHttpRequest.DONE) loadUntil("fetch", request, "loadend");
  });
}

export function isLoading() {
  return loading.size > 0;
}

/** Waits until no work is under way. */
export async function loaded() {
  while (loading.size > 0) {
    await realSleep(2);
    for (const load of loading) {
      if (realNow() - load.since < LOAD_PATIENCE) continue;
      loading.delete(load);
      givenUp.add(load.kind);
      leanOn("network");
    }
  }
}

/**
 * Waits for the page and all that it asks for at once. Nothing announces an `import()`, so this also waits for files
 * to stop arriving and, for a while, for the game to ask for its first frame.
 * @param {() => boolean} hasBegun
 */
export async function pageLoaded(hasBegun) {
  const SLOW_START = 1500; // ms
  const start = realNow();
  let lastFile = start;
  const files = new PerformanceObserver(() => {
    lastFile = realNow();
  });
  files.observe({ type: "resource" });
  while (document.readyState === "loading") await realSleep(5);
  if (document.readyState !== "complete") loadUntil("page", window, "load");
  await loaded();
  lastFile = realNow();
  while (realNow() - lastFile < (hasBegun() ? QUIET : SLOW_START) && realNow() - start < 2 * LOAD_PATIENCE) {
    await realSleep(20);
    await loaded();
  }
  files.disconnect();
}
