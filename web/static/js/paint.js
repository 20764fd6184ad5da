// Paints the display list that the module writes for each frame. The format is
// described in sim/display. Nothing here knows what the picture means.

/** @typedef {{context: CanvasRenderingContext2D, ratio: number}} Target */
/** @typedef {{index: number, width: number, height: number}} Box a canvas, with its size in CSS pixels */

const Op = { surface: 0, pen: 1, rect: 2, disc: 3, ring: 4, line: 5, shape: 6, text: 7, keep: 8 };
/** @type {CanvasTextAlign[]} */
const aligns = ["left", "center", "right"];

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
const unknownPen = { ink: -1, opacity: -1, width: -1, dash: -1 };
/** What the canvas being painted was last set to. */
const pen = { ...unknownPen };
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
  /** The pixels of what seldom changes, and the records that they were painted from. */
  scenery = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  kept = new Float32Array();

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
    this.canvas.style.cssText = "display:block;width:100%;height:100%;pointer-events:none";
    (this.shadowRoot ?? this.attachShadow({ mode: "open" })).append(this.canvas);
    surfaces.add(this);
    sizes.observe(this);
  }

  disconnectedCallback() {
    surfaces.delete(this);
    sizes.unobserve(this);
    this.forget();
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
    for (const context of [surface.context, surface.scenery]) {
      prepare(context, Math.round(width * ratio), Math.round(height * ratio));
      context.scale(ratio, ratio);
    }
    surface.kept = new Float32Array();
    measured.set(index, Object.assign(surface, { ratio, width: width + 1, height: height + 1 }));
    return { index, width, height };
  });
  repaint(...boxes);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} width in device pixels
 * @param {number} height
 */
function prepare(context, width, height) {
  Object.assign(context.canvas, { width, height });
  Object.assign(context, { font, lineCap: "round", lineJoin: "round" });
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
 * Clears a lane's canvas, if the page has one for it yet.
 * @param {number} index
 * @returns {Surface | undefined}
 */
function begin(index) {
  const surface = measured.get(index);
  surface?.context.clearRect(0, 0, surface.width, surface.height);
  return surface;
}

/**
 * Paints one record, whose numbers are n[at] up to n[end].
 * @param {Target} target
 * @param {string[]} inks
 * @param {number} op
 * @param {Float32Array} n
 * @param {number} at
 * @param {number} end
 */
function draw({ context, ratio }, inks, op, n, at, end) {
  switch (op) {
    case Op.pen:
      // Each of these is a call into the browser, so skip what is set already.
      if (pen.ink !== n[at]) {
        context.fillStyle = inks[n[at]];
        context.strokeStyle = inks[n[at]];
      }
      if (pen.opacity !== n[at + 1]) context.globalAlpha = n[at + 1];
      if (pen.width !== n[at + 2]) context.lineWidth = n[at + 2];
      if (pen.dash !== 0 || n[at + 3]) context.setLineDash(n[at + 3] ? [n[at + 3], n[at + 3] + n[at + 2]] : []);
      pen.ink = n[at];
      pen.opacity = n[at + 1];
      pen.width = n[at + 2];
      pen.dash = n[at + 3];
      break;
    case Op.rect: {
      // Whole device pixels keep edges sharp; rounding the size on its own keeps
      // equal marks equal.
      const width = Math.max(Math.round(n[at + 2] * ratio), 1);
      const height = Math.max(Math.round(n[at + 3] * ratio), 1);
      context.fillRect(
        Math.round(n[at] * ratio) / ratio,
        Math.round(n[at + 1] * ratio) / ratio,
        width / ratio,
        height / ratio,
      );
      break;
    }
    case Op.disc:
    case Op.ring:
      context.beginPath();
      context.arc(n[at], n[at + 1], Math.max(n[at + 2], 0), 0, 2 * Math.PI);
      if (op === Op.disc) context.fill();
      else context.stroke();
      break;
    case Op.line:
    case Op.shape:
      context.beginPath();
      for (let i = at; i < end; i += 2) context.lineTo(n[i], n[i + 1]);
      if (op === Op.shape) context.fill();
      else context.stroke();
      break;
    case Op.text:
      context.textAlign = aligns[n[at + 2]];
      context.fillText(String.fromCodePoint(...n.subarray(at + 3, end)), n[at], n[at + 1]);
      break;
  }
}

/**
 * Copies the records before a surface's "keep" from its kept pixels, which it paints
 * again only if the records have changed.
 * @param {Surface} surface
 * @param {Float32Array} list
 * @param {number} start of the surface's records
 * @returns {number} where those that are left to paint begin
 */
function paintScenery(surface, list, start) {
  let end = start;
  while (end < list.length && list[end] !== Op.keep && list[end] !== Op.surface) end += 2 + list[end + 1];
  const { scenery, kept, ratio } = surface;
  const { width, height } = scenery.canvas;
  if (list[end] !== Op.keep || width * height === 0) return start;

  let same = kept.length === end - start;
  for (let i = 0; same && i < kept.length; i++) same = kept[i] === list[start + i];
  if (!same) {
    surface.kept = list.slice(start, end);
    scenery.clearRect(0, 0, surface.width, surface.height);
    Object.assign(pen, unknownPen);
    const target = { context: scenery, ratio };
    for (let i = start; i < end; i += 2 + list[i + 1]) draw(target, inks, list[i], list, i + 2, i + 2 + list[i + 1]);
  }
  surface.context.globalAlpha = 1;
  surface.context.drawImage(scenery.canvas, 0, 0, width / ratio, height / ratio);
  return end;
}

/**
 * @param {Float32Array} list
 * @param {string[]} inks
 * @param {(index: number) => Target | undefined} open
 */
function walk(list, inks, open) {
  /** @type {Target | undefined} */
  let target;
  for (let i = 0; i < list.length; ) {
    const at = i + 2;
    let end = at + list[i + 1];
    if (list[i] === Op.surface) {
      target = open(list[at]);
      if (target instanceof Surface) end = paintScenery(target, list, end);
      Object.assign(pen, unknownPen);
    } else if (target) {
      draw(target, inks, list[i], list, at, end);
    }
    i = end;
  }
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

/** @param {Float32Array} list */
export function paint(list) {
  if (ratio !== devicePixelRatio) queueMicrotask(refresh); // not every change raises an event
  walk(list, inks, begin);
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
  prepare(context, width, height);
  context.fillStyle = colours[0];
  context.fillRect(0, 0, width, height);
  context.save();
  walk(new Float32Array(bytes.buffer), colours, (index) => {
    const [x, y, boxWidth, boxHeight] = boxes[index];
    context.restore();
    context.save();
    context.translate(x, y);
    context.beginPath();
    context.rect(0, 0, boxWidth, boxHeight);
    context.clip();
    return { context, ratio: 1 };
  });
  return context.getImageData(0, 0, width, height).data;
}
