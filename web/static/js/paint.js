// Paints the display list that the module writes for each frame. The format is
// described in sim/display. Nothing here knows what the picture means.

import { lookAlike, nextSurface, Op, paintRecords } from "./records.js";

/** @typedef {{index: number, width: number, height: number}} Box a canvas, with its size in CSS pixels */

/** @type {Set<Surface>} */
const surfaces = new Set();
/** @type {Map<number, Surface>} by surface index */
const measured = new Map();
/** @type {string[]} */
let inkNames = [];
/** @type {string[]} */
let inks = [];
let font = "";
let ratio = 1;
/** @type {(...boxes: Box[]) => void} */
let repaint = () => {};

/** A canvas that stays sharp at any size and pixel ratio. */
class Surface extends HTMLElement {
  canvas = document.createElement("canvas");
  context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  /** Device pixels for each CSS pixel. */
  ratio = 1;
  /** The area to clear, in CSS pixels. */
  width = 0;
  height = 0;
  /** A canvas behind that one for what seldom changes, and the records that it was painted from. */
  scenery = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  kept = new Float32Array();
  /** The records that the canvas's footer was painted from. */
  footer = new Float32Array();

  static observedAttributes = ["data-index"];

  attributeChangedCallback() {
    if (!this.isConnected) return;
    this.forget();
    // Observing afresh brings a new picture, even if the size is the same.
    sizes.unobserve(this);
    sizes.observe(this);
  }

  connectedCallback() {
    // The browser may drop a canvas, and gives it back without its scale and font.
    this.canvas.oncontextrestored = refresh;
    this.scenery.canvas.oncontextrestored = refresh;
    const filling = "position:absolute;inset:0;width:100%;height:100%;pointer-events:none";
    this.canvas.style.cssText = filling;
    this.scenery.canvas.style.cssText = `${filling};z-index:-1`;
    (this.shadowRoot ?? this.attachShadow({ mode: "open" })).append(this.canvas, this.scenery.canvas);
    surfaces.add(this);
    sizes.observe(this);
  }

  disconnectedCallback() {
    surfaces.delete(this);
    sizes.unobserve(this);
    this.forget();
    // Go holds an element until it next collects garbage, and knows nothing of the pixels' weight.
    for (const context of [this.context, this.scenery]) prepare(context, 0, 0, 1);
  }

  /** Stops the painting of this canvas until it has been measured again. */
  forget() {
    for (const [index, surface] of measured) if (surface === this) measured.delete(index);
  }
}

/** Takes in a change of size, pixel ratio or theme, and asks for a new picture. */
function refresh() {
  const style = getComputedStyle(document.documentElement);
  inks = inkNames.map((name) => style.getPropertyValue(`--${name}`));
  font = `12px ${style.fontFamily}`;
  ratio = devicePixelRatio;
  const boxes = [...surfaces].map((surface) => {
    const { width, height } = surface.getBoundingClientRect();
    const index = Number(surface.dataset.index);
    prepare(surface.context, Math.round(width * ratio), Math.round(height * ratio), ratio);
    prepare(surface.scenery, 0, 0, ratio);
    surface.kept = surface.footer = new Float32Array();
    measured.set(index, Object.assign(surface, { ratio, width: width + 1, height: height + 1 }));
    return { index, width, height };
  });
  repaint(...boxes);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} width in device pixels
 * @param {number} height
 * @param {number} ratio of those to CSS pixels
 */
function prepare(context, width, height, ratio) {
  Object.assign(context.canvas, { width, height });
  Object.assign(context, { font, lineCap: "round", lineJoin: "round" });
  context.scale(ratio, ratio);
}

function watchPixelRatio() {
  const changed = () => {
    refresh();
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

const sizes = new ResizeObserver(refresh);
new MutationObserver((changes) => {
  if (changes.some((c) => c.oldValue !== document.documentElement.getAttribute(c.attributeName ?? ""))) refresh();
}).observe(document.documentElement, { attributeFilter: ["data-theme", "data-colors"], attributeOldValue: true });
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refresh);
watchPixelRatio();
customElements.define("ticklab-canvas", Surface);

/**
 * Paints what comes before a surface's "keep" on the canvas behind it, unless that shows it already.
 * @param {Surface} surface
 * @param {Float32Array} list
 * @param {number} start of the surface's records
 * @returns {number} where those that are left to paint begin
 */
function paintScenery(surface, list, start) {
  if (list[start] === Op.same) return start + 2;
  const { scenery, kept, ratio } = surface;
  let same = kept.length > 0;
  for (let i = 0; same && i < kept.length; i++) same = kept[i] === list[start + i];
  if (same) return start + kept.length;

  const keep = nextSurface(list, start, Op.keep);
  const end = list[keep] === Op.keep ? keep + 2 : start;
  surface.kept = list.slice(start, end);
  // A canvas without pixels takes no memory.
  const { width, height } = end > start ? surface.canvas : { width: 0, height: 0 };
  if (scenery.canvas.width !== width || scenery.canvas.height !== height) prepare(scenery, width, height, ratio);
  else if (end > start) scenery.clearRect(0, 0, surface.width, surface.height);
  paintRecords(scenery, ratio, inks, surface.kept, 0);
  return end;
}

/**
 * Paints a surface's footer unless it shows that already, and clips what is painted later to the rest.
 * @param {Surface} surface
 * @param {Float32Array} records from the "footer" on, or none
 */
function paintFooter(surface, records) {
  const { context, ratio } = surface;
  if (lookAlike(surface.footer, records)) return;
  surface.footer = records.slice();
  context.restore();
  if (records.length === 0) return;
  const top = Math.round(records[2] * ratio) / ratio;
  context.clearRect(0, top, surface.width, surface.height);
  paintRecords(context, ratio, inks, records, 0);
  context.save();
  context.beginPath();
  context.rect(0, 0, surface.width, top);
  context.clip();
}

/**
 * @param {Surface} surface
 * @param {Float32Array} list
 * @param {number} start of the surface's records
 * @returns {number} where they end
 */
function paintSurface(surface, list, start) {
  const moving = paintScenery(surface, list, start);
  const footer = nextSurface(list, moving, Op.footer);
  const end = nextSurface(list, footer);
  const same = end > footer && list[footer + 3] === Op.same;
  if (!same) paintFooter(surface, list.subarray(footer, end));
  surface.context.clearRect(0, 0, surface.width, surface.height);
  paintRecords(surface.context, surface.ratio, inks, list, moving, footer);
  return end;
}

/** @type {CanvasRenderingContext2D | null} */
let scratch = null;

/**
 * @param {string[]} names of the inks, in the order in which a list numbers them
 * @param {(...boxes: Box[]) => void} onStale called whenever the canvases need painting afresh
 */
export function attachPainter(names, onStale) {
  inkNames = names;
  repaint = onStale;
}

/** Not every change of the pixel ratio raises an event, and reading it is too slow for every frame. */
export function followPixelRatio() {
  if (ratio !== devicePixelRatio) queueMicrotask(refresh);
}

/** @param {Float32Array} list */
export function paint(list) {
  for (let i = nextSurface(list, 0); i < list.length; ) {
    const surface = measured.get(list[i + 2]); // the page may have no canvas for it yet
    const start = i + 2 + list[i + 1];
    i = surface ? paintSurface(surface, list, start) : nextSurface(list, start);
  }
}

/**
 * Paints a list off screen, and returns its pixels.
 * @param {Uint8Array} bytes of the list
 * @param {number} width
 * @param {number} height
 * @param {string[]} colours by ink; the first is the background
 * @param {number[][]} boxes x, y, width and height, by surface index
 */
export function rasterise(bytes, width, height, colours, boxes) {
  scratch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const context = /** @type {CanvasRenderingContext2D} */ (scratch);
  prepare(context, width, height, 1);
  context.fillStyle = colours[0];
  context.fillRect(0, 0, width, height);
  const list = new Float32Array(bytes.buffer);
  for (let i = nextSurface(list, 0); i < list.length; ) {
    const [x, y, boxWidth, boxHeight] = boxes[list[i + 2]];
    context.save();
    context.translate(x, y);
    context.beginPath();
    context.rect(0, 0, boxWidth, boxHeight);
    context.clip();
    i = paintRecords(context, 1, colours, list, i + 2 + list[i + 1]);
    context.restore();
  }
  return context.getImageData(0, 0, width, height).data;
}

/**
 * A browser does not say which letters its fonts lack, but it draws the same box for each.
 * @param {string} letters
 * @returns {string} those that look like a code point that no font has
 */
export function missingLetters(letters) {
  const size = 24;
  /** @param {string} letter */
  const look = (letter) => {
    const list = Float32Array.of(
      Op.surface,
      1,
      0,
      Op.pen,
      4,
      1,
      1,
      1,
      0,
      Op.text,
      4,
      4,
      16,
      0,
      letter.codePointAt(0) ?? 0,
    );
    return rasterise(new Uint8Array(list.buffer), size, size, ["#fff", "#000"], [[0, 0, size, size]]).join();
  };
  if (letters === "") return "";
  const box = look("\u0378");
  if (box === look(" ")) return ""; // this system draws no box
  return [...letters].filter((letter) => look(letter) === box).join("");
}
