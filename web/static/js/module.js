// Gets the module, from whatever kind of host the site is on.

import { parsed, script } from "./shell.js";
import { pacer } from "./task.js";
import { unpack } from "./unpack.js";

/** @typedef {(downloading: boolean) => void} Watch hears each time that a download starts, moves or ends */

let { module: moduleAddress = "", fallback = "", bytes = "0" } = script.dataset;

/** Picks the small module, which shows only a figure of lanes. */
export function useFigureModule() {
  ({ figureModule: moduleAddress = "", figureFallback: fallback = "", figureBytes: bytes = "0" } = script.dataset);
}

export function useFullModule() {
  ({ module: moduleAddress = "", fallback = "", bytes = "0" } = script.dataset);
  window.ticklabModuleText = undefined;
}

/**
 * Passes a download through, moving the progress bar.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 * @param {Watch} watch
 */
function withProgress(body, watch) {
  let received = 0;
  return body.pipeThrough(
    new TransformStream({
      transform(chunk, out) {
        received += chunk.length;
        // The download starts before the page has its bar.
        parsed.then(() => document.getElementById("progress")?.setAttribute("value", String(received / Number(bytes))));
        watch(true);
        out.enqueue(chunk);
      },
      flush: () => watch(false),
    }),
  );
}

/**
 * In a sandboxed frame, fetch needs a CORS header that many hosts do not send. A
 * classic script needs none, so the site has the module in that form too.
 * @returns {Promise<void>}
 */
function loadFallback() {
  return new Promise((resolve, reject) => {
    const loader = Object.assign(document.createElement("script"), { src: fallback, onload: () => resolve() });
    loader.onerror = () => reject(new Error(`${moduleAddress} could not be downloaded. Check the connection.`));
    document.head.append(loader);
  });
}

/**
 * @param {RequestCache} cache
 * @param {Watch} watch
 */
async function download(cache, watch) {
  if (!window.ticklabModuleText) {
    watch(true);
    const request = window.ticklabDownload ?? fetch(moduleAddress, { cache });
    window.ticklabDownload = undefined;
    const response = await request.catch(loadFallback);
    if (response?.ok && response.body) return withProgress(response.body, watch);
    if (response) throw new Error(`The server answered ${response.status} for ${moduleAddress}.`);
  }
  watch(false);
  const text = atob(window.ticklabModuleText ?? "");
  const content = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) content[i] = text.charCodeAt(i);
  return new Blob([content]).stream();
}

/**
 * Downloads, unpacks and compiles the module, all at the same time.
 * @param {WebAssembly.Imports} imports
 * @param {RequestCache} cache
 * @param {Watch} watch
 */
export async function instantiate(imports, cache, watch) {
  const pieces = await unpack(await download(cache, watch), pacer());
  if (!pieces) throw new Error(`The server sent something else in place of ${moduleAddress}.`);
  /** @type {Set<ArrayBufferLike>} */
  const spent = new Set();
  const wasm = new ReadableStream({
    async pull(out) {
      const { value, done } = await pieces.next();
      if (done) return out.close();
      spent.add(value.buffer);
      out.enqueue(value);
    },
  });
  const response = new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  const made = await WebAssembly.instantiateStreaming(response, imports).catch((error) => {
    throw new Error(`The download was cut short or damaged, or this page may not run WebAssembly. (${error.message})`);
  });
  // Left to the garbage collector, these megabytes would pile up in an article with many figures.
  for (const buffer of spent) /** @type {{transfer?(length: 0): void}} */ (buffer).transfer?.(0);
  return made;
}

/** @returns {Promise<Blob>} the module as the site holds it */
export async function packedModule() {
  const module = await new Response(await download("force-cache", () => {})).blob();
  if (module.size !== Number(bytes)) throw new Error(`the server sent something else in place of ${moduleAddress}`);
  return module;
}
