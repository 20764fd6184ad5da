// What a game shows, in a form that Go can compare. Each thing that it draws is a mark: a kind, such as "the image
// hero.png", and five numbers. On a 2D canvas and in the DOM those are two corners in pixels, and one more value such
// as the opacity or the number in a text. sim/check/game/film.go reads them.

import { leanOn } from "./news.js";
import { MARK_SIZE } from "./pictures.js";
import { hashText } from "./real.js";

/** Of a crowded surface, the first marks are kept and the last, where the player usually is. */
const FIRST_MARKS = 300;
const LAST_MARKS = 100;
const MOST_KINDS = 300;

/**
 * @typedef {object} Surface What one canvas, or the page itself, last showed.
 * @property {number[]} marks what lies past the kept ones is left from an earlier frame
 * @property {number} count of marks, kept or not
 * @property {number} sum a checksum of everything that was drawn on it
 * @property {number} frame in which it was last drawn on
 * @property {boolean} meter it shows the frame rate, which rightly differs between machines
 * @property {() => boolean} isShown
 */

/**
 * @param {GameSetup} setup
 * @param {() => number} frameNow
 */
export function createMarks({ skipDrawing, trustsWebGL }, frameNow) {
  /** @type {Map<string, {id: number, hash: number}>} */
  const kinds = new Map();
  /** @type {GameKind[]} those that Go has not been told of */
  const newKinds = [];
  /** @type {Set<Surface>} */
  const surfaces = new Set();
  /** The canvases that lack some of their drawing, in this play or in those that trust WebGL. */
  const lacking = new WeakSet();
  let lastDrawn = 0; // frame
  let clears = 0;
  // A game draws many marks of one kind in a row.
  let lastName = "";
  let lastKind = { id: 0, hash: 0 };

  /**
   * @param {string} name
   * @param {boolean} pixels
   */
  function kindNamed(name, pixels) {
    let kind = kinds.get(name);
    if (kind) return kind;
    if (kinds.size >= MOST_KINDS && name !== "something") return kindNamed("something", pixels);
    kind = { id: kinds.size, hash: hashText(name) % 1000 };
    kinds.set(name, kind);
    newKinds.push({ name, pixels });
    return kind;
  }

  /** @param {Surface} surface */
  function wipe(surface) {
    surface.count = 0;
    surface.sum = 0;
    surface.frame = frameNow();
    lastDrawn = surface.frame;
    surfaces.add(surface);
  }

  /**
   * Adds to the checksum alone, for what is seen but has no place, such as a colour.
   * @param {Surface} surface
   * @param {number} value
   */
  function note(surface, value) {
    if (surface.frame !== frameNow()) wipe(surface);
    surface.sum += value * (1 + (surface.count % 11) / 11);
  }

  /** @returns {Surface[]} those on screen, and those off it that went into the latest drawing */
  function current() {
    for (const surface of surfaces) if (surface.frame !== lastDrawn && !surface.isShown()) surfaces.delete(surface);
    return [...surfaces].filter((surface) => !surface.meter);
  }

  return {
    /**
     * @param {() => boolean} isShown
     * @returns {Surface}
     */
    surface: (isShown) => ({ marks: [], count: 0, sum: 0, frame: -1, meter: false, isShown }),

    /**
     * @param {Surface} surface
     * @param {string} name of its kind, in a reader's words
     * @param {boolean} pixels whether the first four numbers are pixels
     * @param {number} a
     * @param {number} b
     * @param {number} c
     * @param {number} d
     * @param {number} e
     */
    add(surface, name, pixels, a, b, c, d, e) {
      if (name !== lastName) lastKind = kindNamed(name, pixels);
      lastName = name;
      note(surface, lastKind.hash + a + 1.31 * b + 1.73 * c + 2.17 * d + 2.59 * e);
      const place = surface.count < FIRST_MARKS ? surface.count : FIRST_MARKS + (surface.count % LAST_MARKS);
      const { marks } = surface;
      const at = place * MARK_SIZE;
      marks[at] = lastKind.id;
      marks[at + 1] = a;
      marks[at + 2] = b;
      marks[at + 3] = c;
      marks[at + 4] = d;
      marks[at + 5] = e;
      surface.count++;
    },
    note,
    wipe,

    /**
     * Call it when the game wipes a whole canvas.
     * @param {Surface} surface
     */
    cleared(surface) {
      if (surface.isShown()) clears++;
    },
    /** How often a canvas on screen has been wiped. */
    clears: () => clears,

    /**
     * Whether the drawing itself can be left out. What is off screen is always drawn, since games read it back.
     * So is a 2D canvas while the page loads.
     * @param {Surface} surface
     * @param {object} canvas
     * @param {boolean} isWebGL
     */
    skips(surface, canvas, isWebGL) {
      const isPlaying = frameNow() > 0;
      if (!skipDrawing || !(isPlaying || isWebGL) || !surface.isShown()) return false;
      lacking.add(canvas);
      return isPlaying || Boolean(trustsWebGL);
    },
    /** @type {(from: object, to: object) => void} Call it when one canvas is drawn on another. */
    copied(from, to) {
      if (lacking.has(from)) lacking.add(to);
    },
    /** @param {object} canvas whose pixels the game has read. If they were wrong, Go plays again with more drawn. */
    readBack(canvas) {
      if (lacking.has(canvas)) leanOn(frameNow() > 0 ? "pixels" : "real-webgl");
    },

    /** A number that is the same for equal pictures. */
    checksum: () => current().reduce((sum, surface) => sum + surface.sum, 0),
    /** @returns {import("./pictures.js").Sheet[]} */
    sheets: () => current().map(({ marks, count }) => ({ marks, count: Math.min(count, FIRST_MARKS + LAST_MARKS) })),
    takeKinds: () => newKinds.splice(0),
  };
}

/** @typedef {ReturnType<typeof createMarks>} Marks */

const MOST_TEXTS = 1000;
/** @type {Map<string, {name: string, value: number, hash: number, isRate: boolean}>} A game draws the same texts in frame after frame. */
const textMarks = new Map();

/**
 * Tells the number in a text from the rest.
 * @param {string} text
 */
export function textMark(text) {
  let mark = textMarks.get(text);
  if (mark) return mark;
  const digits = /\d[\d,]*(\.\d+)?/g;
  mark = {
    name: `the text "${text.replace(digits, "#").slice(0, 30)}"`,
    value: Number(text.match(digits)?.at(-1)?.replaceAll(",", "") ?? 0),
    hash: hashText(text) % 1000,
    isRate: readsAsFrameRate(text),
  };
  if (textMarks.size >= MOST_TEXTS) textMarks.clear();
  textMarks.set(text, mark);
  return mark;
}

/** @param {string} text */
export function readsAsFrameRate(text) {
  return /fps|\d ?ms\b|frame ?(rate|time)|delta|\bdt\b/i.test(text);
}

/**
 * Sums up a bitmap that the game has painted itself, by where it differs from its first pixel.
 * @param {Uint8Array | Uint8ClampedArray} rgba
 * @param {number} width
 * @returns {[number, number, number, number, number]} the centre of those pixels, their spread and their brightness
 */
export function bitmapMark(rgba, width) {
  const MOST_SAMPLES = 40000;
  const stride = Math.ceil(rgba.length / 4 / MOST_SAMPLES) | 1;
  let [count, x, y, xx, yy, light] = [0, 0, 0, 0, 0, 0];
  for (let pixel = 0; 4 * pixel < rgba.length; pixel += stride) {
    const i = 4 * pixel;
    if (rgba[i] === rgba[0] && rgba[i + 1] === rgba[1] && rgba[i + 2] === rgba[2]) continue;
    const column = pixel % width;
    const row = (pixel - column) / width;
    count++;
    x += column;
    y += row;
    xx += column * column;
    yy += row * row;
    light += rgba[i] + rgba[i + 1] + rgba[i + 2];
  }
  if (count === 0) return [0, 0, 0, 0, rgba[0] + rgba[1] + rgba[2]];
  const spread = (/** @type {number} */ sum, /** @type {number} */ squares) =>
    Math.sqrt(Math.max(squares / count - (sum / count) ** 2, 0));
  return [x / count, y / count, spread(x, xx), spread(y, yy), light / count];
}
