// Follows the state of each 2D context: its transform, its path and its colours. A game makes thousands of these calls
// in a frame, so nothing here allocates, or asks the browser for what it can remember.

import { hashText, observe } from "./real.js";

/**
 * @typedef {object} Pen What is known of one 2D context.
 * @property {CanvasRenderingContext2D} context
 * @property {import("./marks.js").Surface} surface
 * @property {number} frame for which the next three hold
 * @property {boolean} skips its drawing is left out
 * @property {number} width
 * @property {number} height
 * @property {Record<string, number> | undefined} matrix its transform, unless that has changed since it was read
 * @property {Float64Array} path the left, top, right and bottom of the path, in the canvas's own pixels
 * @property {number} turn where the path's first point lies, or NaN while it has none
 * @property {Colour} fillStyle
 * @property {Colour} strokeStyle
 * @property {Colour[]} saved
 */

/**
 * @typedef {object} Colour
 * @property {number} hash
 * @property {Record<string, string>} names of the kinds of mark that are drawn in it, by shape
 */

const SHAPES = ["box", "outline", "shape", "line"];
const MOST_COLOURS = 5000;

/**
 * A colour that the game computes, as for a fade, is another in each lane. So only plain ones tell kinds of mark apart.
 * @param {string} text
 * @returns {Colour}
 */
function colourOf(text) {
  const plain = /^#?\w{1,20}$/.test(text) ? `${text} ` : "";
  return {
    hash: hashText(text) % 1000,
    names: Object.fromEntries(SHAPES.map((shape) => [shape, `a ${plain}${shape}`])),
  };
}

/**
 * @param {import("./marks.js").Marks} marks
 * @param {() => number} frameNow
 */
export function createPens(marks, frameNow) {
  /** @type {WeakMap<object, Pen>} by canvas */
  const pens = new WeakMap();
  /** @type {Map<string, Colour>} */
  const colours = new Map();
  const [black, pattern] = [colourOf("black"), colourOf("")];
  /** @type {Pen | undefined} */
  let last;

  /** @param {CanvasRenderingContext2D} context */
  function newPen(context) {
    const { canvas } = context;
    /** @type {Pen} */
    const pen = {
      ...{ context, surface: marks.surface(() => canvas.isConnected), frame: -1, skips: false, width: 0, height: 0 },
      ...{ matrix: undefined, path: new Float64Array(4), turn: Number.NaN },
      ...{ fillStyle: black, strokeStyle: black, saved: [] },
    };
    pens.set(canvas, pen);
    return pen;
  }

  // Setting a canvas's size puts its context back as it began.
  for (const name of ["width", "height"]) {
    observe(HTMLCanvasElement.prototype, name, "set", (canvas) => {
      const pen = pens.get(canvas);
      if (pen) Object.assign(pen, { frame: -1, matrix: undefined, fillStyle: black, strokeStyle: black, saved: [] });
    });
  }

  return {
    /** @param {CanvasRenderingContext2D} context */
    of(context) {
      if (last?.context !== context) last = pens.get(context.canvas) ?? newPen(context);
      if (last.frame !== frameNow()) {
        last.frame = frameNow();
        last.skips = marks.skips(last.surface, context.canvas, false);
        last.width = context.canvas.width;
        last.height = context.canvas.height;
      }
      return last;
    },
    /** @param {unknown} style */
    colour(style) {
      if (typeof style !== "string") return pattern;
      let colour = colours.get(style);
      if (!colour) {
        if (colours.size >= MOST_COLOURS) colours.clear();
        colour = colourOf(style);
        colours.set(style, colour);
      }
      return colour;
    },
  };
}

/** Where `placeOnCanvas` leaves its result. */
export const placed = new Float64Array(2);

/**
 * Finds a point in the canvas's own pixels.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 */
export function placeOnCanvas(pen, x, y) {
  pen.matrix ??= copyOfMatrix(pen.context.getTransform());
  const m = pen.matrix;
  placed[0] = m.a * x + m.c * y + m.e;
  placed[1] = m.b * x + m.d * y + m.f;
}

/**
 * @param {DOMMatrix} matrix whose fields are slow to read
 * @returns {Record<string, number>}
 */
function copyOfMatrix({ a, b, c, d, e, f }) {
  return { a, b, c, d, e, f };
}

/**
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 */
export function extendPath(pen, x, y) {
  placeOnCanvas(pen, x, y);
  const { path } = pen;
  const across = placed[0];
  const down = placed[1];
  const first = Number.isNaN(pen.turn);
  if (first) pen.turn = across + 1.31 * down;
  if (first || across < path[0]) path[0] = across;
  if (first || down < path[1]) path[1] = down;
  if (first || across > path[2]) path[2] = across;
  if (first || down > path[3]) path[3] = down;
}
