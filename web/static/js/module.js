// Gets the module's bytes, from whatever kind of host the site is on.

import { script } from "./shell.js";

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
        document.getElementById("progress")?.setAttribute("value", String(received / Number(bytes)));
        watch(true);
        out.enqueue(chunk);
      },
      flush: () => watch(false),
    }),
  );
}

/**
 * The module is stored gzipped, so that it travels small from any host. Some
 * hosts declare that and have the browser undo it, so look before unpacking.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 */
async function unpack(body) {
  const [probe, whole] = body.tee();
  const reader = probe.getReader();
  const first = (await reader.read()).value?.[0];
  reader.cancel().catch(() => {});
  if (first === 0x1f) return whole.pipeThrough(new DecompressionStream("gzip"));
  if (first === 0) return whole;
  throw new Error(`The server sent something else in place of ${moduleAddress}.`);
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
    const response = await fetch(moduleAddress, { cache }).catch(loadFallback);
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
 * @param {RequestCache} cache
 * @param {Watch} watch
 * @returns {Promise<ReadableStream<Uint8Array>>} the module, unpacked
 */
export async function openModule(cache, watch = () => {}) {
  return unpack(await download(cache, watch));
}

/** @returns {Promise<Blob>} the module, gzipped */
export async function packedModule() {
  const module = await new Response(await download("force-cache", () => {})).blob();
  const [first] = new Uint8Array(await module.slice(0, 1).arrayBuffer());
  if (first === 0x1f) return module;
  const plain = /** @type {ReadableStream} */ (await unpack(module.stream()));
  return new Response(plain.pipeThrough(new CompressionStream("gzip"))).blob();
}
