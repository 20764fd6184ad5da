// Images, files and decoders work in real time. A lane's time stands still while any of them is at work, so that
// each finishes between the same two frames in every run.

import { leanOn, noteMissing } from "./news.js";
import { define, follow, observe, realNow, realSleep, world, wrap } from "./real.js";

export const LOAD_PATIENCE = 8000; // ms; what takes longer is a long poll or a dead server
const CODE_PATIENCE = 20_000; // ms; an engine of many megabytes takes seconds to rewrite and to compile
const CODE_KINDS = ["decode", "import", "modules", "own script"];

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
export function loadUntil(kind, target, ...events) {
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
  /** @type {(image: HTMLImageElement, address: unknown) => void} */
  const trackImage = (image, address) => {
    ends.get(image)?.();
    if (!address || image.loading === "lazy") return;
    const end = beginLoad("image");
    ends.set(image, end);
    image.addEventListener("load", end, { once: true });
    image.addEventListener("error", end, { once: true });
    image.addEventListener("error", () => noteMissing(image.src), { once: true });
  };
  observe(HTMLImageElement.prototype, "src", "set", trackImage);
  follow(
    HTMLImageElement.prototype,
    "setAttribute",
    (image, [name, value]) => name === "src" && trackImage(image, value),
  );
  wrap(HTMLMediaElement.prototype, "load", (call, media) => {
    call();
    if (media.src) loadUntil("media", media, "canplaythrough", "error");
  });
  // Scripts in the markup are waited for with the page. This is for those that a game adds later.
  const added = new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes])) {
      if (node instanceof HTMLScriptElement && node.src) {
        loadUntil(node.src.startsWith(`${location.origin}/`) ? "own script" : "script", node, "load", "error");
      }
      const isStyle =
        node instanceof HTMLLinkElement && node.href && ["stylesheet", "modulepreload"].includes(node.rel);
      if (isStyle && !node.sheet) loadUntil("style", node, "load", "error");
    }
  });
  addEventListener("load", () => {
    for (const parent of [document.head, document.body]) if (parent) added.observe(parent, { childList: true });
  });
}

/** Only a response's stream is a load. One that the game fills by itself may be waiting for the lane's time to pass. */
function trackStreams() {
  const fromResponses = new WeakSet();
  const fetched = new WeakSet();
  wrap(window, "fetch", async (call, _, args) => {
    const response = await call(...args);
    fetched.add(response);
    return response;
  });
  follow(Response.prototype, "clone", (response, _, copy) => fetched.has(response) && fetched.add(copy));
  const body = Object.getOwnPropertyDescriptor(Response.prototype, "body") ?? {};
  follow(body, "get", (response, _, stream) => stream && fetched.has(response) && fromResponses.add(stream));
  Object.defineProperty(Response.prototype, "body", body);
  follow(Blob.prototype, "stream", (_, __, stream) => fromResponses.add(stream));

  /** @type {any} */
  const streams = ReadableStream.prototype;
  for (const name of ["pipeThrough", "tee"]) {
    follow(streams, name, (stream, _, made) => {
      if (fromResponses.has(stream)) for (const next of [made].flat()) fromResponses.add(next);
    });
  }
  follow(
    streams,
    "getReader",
    (stream, _, reader) => fromResponses.has(stream) && trackPromises("stream", reader, "read"),
  );
  follow(streams, "values", (stream, _, parts) => fromResponses.has(stream) && trackPromises("stream", parts, "next"));
  if (streams.values) streams[Symbol.asyncIterator] = streams.values;
  wrap(streams, "pipeTo", (call, stream, args) =>
    call(...args).finally(fromResponses.has(stream) && beginLoad("stream")),
  );
}

function trackDecoders() {
  trackPromises("decode", window, "createImageBitmap");
  trackPromises("decode", Blob.prototype, "arrayBuffer", "bytes", "text");
  trackPromises("decode", HTMLImageElement.prototype, "decode");
  trackPromises("decode", FontFace.prototype, "load");
  trackPromises("decode", document.fonts, "load");
  trackPromises("decode", WebAssembly, "compile", "instantiate", "compileStreaming", "instantiateStreaming");
  trackPromises("decode", world.SubtleCrypto?.prototype, "digest", "decrypt", "importKey");
  trackPromises("decode", world.Worklet?.prototype, "addModule");
  trackPromises("decode", world.OfflineAudioContext?.prototype, "startRendering");
  trackPromises("decode", world.OffscreenCanvas?.prototype, "convertToBlob");
  wrap(HTMLCanvasElement.prototype, "toBlob", (call, _, [callback, ...options]) => {
    call(
      (/** @type {Blob | null} */ file) => {
        end();
        callback(file);
      },
      ...options,
    );
    const end = beginLoad("decode");
  });
  trackPromises("decode", world.GPU?.prototype, "requestAdapter");
  trackPromises("decode", world.GPUAdapter?.prototype, "requestDevice");
  trackPromises("decode", world.GPUDevice?.prototype, "createRenderPipelineAsync", "createComputePipelineAsync");
  wrap(world.BaseAudioContext?.prototype, "decodeAudioData", (call, _, args) => {
    const promise = call(...args); // which a caller that gives callbacks ignores, even if it is rejected
    const end = beginLoad("decode");
    promise.then(end, end);
    return promise;
  });
  for (const name of ["readAsArrayBuffer", "readAsDataURL", "readAsText"]) {
    follow(FileReader.prototype, name, (reader) => loadUntil("decode", reader, "loadend"));
  }
  // Engines ask in each frame whether a shader is compiled. Told that it is, they wait for it at once.
  const COMPLETION_STATUS = 0x91b1;
  for (const context of [world.WebGLRenderingContext, world.WebGL2RenderingContext]) {
    for (const name of ["getProgramParameter", "getShaderParameter"]) {
      wrap(context?.prototype, name, (call, _, args) => args[1] === COMPLETION_STATUS || call(...args));
    }
  }
}

export function trackLoads() {
  trackElements();
  trackStreams();
  trackDecoders();
  // Nothing announces an import(), so the server adds a call of this to each: see web/game/rewrite.
  define(window, "$ticklabLoading", () => beginLoad("import"));
  trackPromises("fetch", window, "fetch");
  trackPromises("fetch", Response.prototype, "arrayBuffer", "blob", "bytes", "json", "text");
  trackPromises("database", world.CacheStorage?.prototype, "open", "has", "match", "keys");
  trackPromises("database", world.Cache?.prototype, "match", "put", "add", "addAll");
  trackRequests("database", IDBFactory.prototype, "open");
  follow(IDBDatabase.prototype, "transaction", (_, __, work) => loadUntil("database", work, "complete", "abort"));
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
      if (realNow() - load.since < (CODE_KINDS.includes(load.kind) ? CODE_PATIENCE : LOAD_PATIENCE)) continue;
      loading.delete(load);
      givenUp.add(load.kind);
      leanOn("network");
    }
  }
}
