// What a game shows, in a form that Go can compare: a thumbnail of its canvases, or a hash of its markup.

import { wrap } from "./real.js";

const THUMB_WIDTH = 48;
const THUMB_HEIGHT = 36;

/** @type {WeakSet<HTMLCanvasElement>} Those that the browser wipes once it has shown them, as it does for WebGL. */
const fleeting = new WeakSet();
/** @type {CanvasRenderingContext2D[]} The thumbnail, and one canvas's share of it. */
let sheets;

export function noteCanvases() {
  wrap(HTMLCanvasElement.prototype, "getContext", (call, canvas, args) => {
    const context = call(...args);
    if (context && args[0] !== "2d") fleeting.add(canvas);
    return context;
  });
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let text = "";
  // Spreading a typed array into the call would go through its iterator, which is many times slower.
  for (let i = 0; i < bytes.length; i += 8192)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(i, i + 8192));
  return btoa(text);
}

/** @param {string} selector */
function shownElements(selector) {
  return [...document.querySelectorAll(selector)].filter((element) => element.getBoundingClientRect().width > 1);
}

/** @returns {number[] | undefined} the left, top, right and bottom of the canvases and the controls, if there is a canvas */
export function gameBox() {
  if (shownElements("canvas").length === 0) return undefined;
  const boxes = shownElements("canvas, button, input, select").map((element) => element.getBoundingClientRect());
  return [
    Math.max(Math.min(...boxes.map((box) => box.left)), 0),
    Math.max(Math.min(...boxes.map((box) => box.top)), 0),
    Math.min(Math.max(...boxes.map((box) => box.right)), innerWidth),
    Math.min(Math.max(...boxes.map((box) => box.bottom)), innerHeight),
  ];
}

function newSheet() {
  const canvas = Object.assign(document.createElement("canvas"), { width: THUMB_WIDTH, height: THUMB_HEIGHT });
  const sheet = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  sheet.imageSmoothingQuality = "medium"; // which averages, where "low" would skip over small things
  return sheet;
}

/**
 * @param {HTMLCanvasElement[]} canvases
 * @returns {string | undefined} nothing if one has been wiped, because the game did not draw in this frame
 */
function thumbnail(canvases) {
  sheets ??= [newSheet(), newSheet()];
  const [whole, layer] = sheets;
  const pixels = (/** @type {CanvasRenderingContext2D} */ of) => of.getImageData(0, 0, THUMB_WIDTH, THUMB_HEIGHT).data;
  whole.fillStyle = "#808080"; // against which both black and white show
  whole.fillRect(0, 0, THUMB_WIDTH, THUMB_HEIGHT);
  for (const canvas of canvases) {
    if (!fleeting.has(canvas)) {
      whole.drawImage(canvas, 0, 0, THUMB_WIDTH, THUMB_HEIGHT);
      continue;
    }
    layer.clearRect(0, 0, THUMB_WIDTH, THUMB_HEIGHT);
    layer.drawImage(canvas, 0, 0, THUMB_WIDTH, THUMB_HEIGHT);
    if (pixels(layer).every((value, i, all) => value === (i % 4 === 3 ? all[3] : 0))) return;
    whole.drawImage(layer.canvas, 0, 0);
  }
  return toBase64(withoutAlpha(pixels(whole)));
}

/** @param {Uint8ClampedArray} rgba */
function withoutAlpha(rgba) {
  const rgb = new Uint8Array((rgba.length / 4) * 3);
  for (let from = 0, to = 0; from < rgba.length; from++) if (from % 4 !== 3) rgb[to++] = rgba[from];
  return rgb;
}

function markupHash() {
  const text = document.body?.innerHTML ?? "";
  let hash = 0x811c9dc5; // FNV-1a
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/**
 * @returns {{cells?: string, markup?: number} | undefined}
 * @throws if a canvas holds an image from another origin
 */
export function takePicture() {
  const canvases = /** @type {HTMLCanvasElement[]} */ (shownElements("canvas")).filter((c) => c.width && c.height);
  if (canvases.length === 0) return { markup: markupHash() };
  const cells = thumbnail(canvases);
  return cells === undefined ? undefined : { cells };
}
