// Turns the records of a display list into calls on a canvas. The format is described in sim/display.

export const Op = {
  surface: 0,
  pen: 1,
  rect: 2,
  disc: 3,
  ring: 4,
  line: 5,
  shape: 6,
  text: 7,
  keep: 8,
  footer: 9,
  same: 10,
};
/** @type {CanvasTextAlign[]} */
const aligns = ["left", "center", "right"];

/**
 * @param {Float32Array} list
 * @param {number} start of a record
 * @param {number} op of a record to stop at, if one comes sooner
 * @returns {number} the start of the first "surface" from there on, or the list's length
 */
export function nextSurface(list, start, op = Op.surface) {
  let i = start;
  while (i < list.length && list[i] !== Op.surface && list[i] !== op) i += 2 + list[i + 1];
  return i;
}

/**
 * Paints records up to the next "surface".
 * @param {CanvasRenderingContext2D} context
 * @param {number} ratio of device pixels to CSS pixels
 * @param {string[]} inks
 * @param {Float32Array} n the list
 * @param {number} start of a record
 * @param {number} stop of a record to stop at, if that comes sooner
 * @returns {number} where it stopped
 */
export function paintRecords(context, ratio, inks, n, start, stop = n.length) {
  // Each setting is a call into the browser, so it is made only when a mark needs it to change.
  let pen = -1;
  let fillInk = -1;
  let strokeInk = -1;
  let opacity = -1;
  let lineWidth = -1;
  let dash = 0; // a canvas is left with solid lines
  let i = start;
  for (; i < stop && n[i] !== Op.surface; i += 2 + n[i + 1]) {
    const op = n[i];
    const at = i + 2;
    const end = at + n[i + 1];
    if (op === Op.pen) pen = at;
    if (op === Op.pen || op >= Op.keep) continue;

    const stroked = op === Op.ring || op === Op.line;
    if (pen >= 0 && opacity !== n[pen + 1]) context.globalAlpha = opacity = n[pen + 1];
    if (pen >= 0 && !stroked && fillInk !== n[pen]) {
      fillInk = n[pen];
      context.fillStyle = inks[fillInk];
    }
    if (pen >= 0 && stroked) {
      if (strokeInk !== n[pen]) context.strokeStyle = inks[n[pen]];
      strokeInk = n[pen];
      if (lineWidth !== n[pen + 2]) context.lineWidth = lineWidth = n[pen + 2];
      if (dash !== 0 || n[pen + 3]) context.setLineDash(n[pen + 3] ? [n[pen + 3], n[pen + 3] + lineWidth] : []);
      dash = n[pen + 3];
    }

    if (op === Op.rect) {
      // Whole device pixels keep edges sharp; rounding the size on its own keeps equal marks equal.
      context.fillRect(
        Math.round(n[at] * ratio) / ratio,
        Math.round(n[at + 1] * ratio) / ratio,
        Math.max(Math.round(n[at + 2] * ratio), 1) / ratio,
        Math.max(Math.round(n[at + 3] * ratio), 1) / ratio,
      );
    } else if (op === Op.text) {
      let words = "";
      for (let k = at + 3; k < end; k++) words += String.fromCodePoint(n[k]);
      context.textAlign = aligns[n[at + 2]];
      if (pen >= 0 && n[pen - 1] > 4) fillSizedText(context, words, n[at], n[at + 1], n[pen + 4]);
      else context.fillText(words, n[at], n[at + 1]);
    } else {
      context.beginPath();
      if (op === Op.disc || op === Op.ring) context.arc(n[at], n[at + 1], Math.max(n[at + 2], 0), 0, 2 * Math.PI);
      else for (let k = at; k < end; k += 2) context.lineTo(n[k], n[k + 1]);
      if (stroked) context.stroke();
      else context.fill();
    }
  }
  if (dash !== 0) context.setLineDash([]);
  return i;
}

/**
 * Scales the canvas's one font, since setting another has it parsed and looked up.
 * @param {CanvasRenderingContext2D} context
 * @param {string} words
 * @param {number} x
 * @param {number} y
 * @param {number} size in CSS pixels
 */
function fillSizedText(context, words, x, y, size) {
  const scale = size / 12;
  context.save();
  context.transform(scale, 0, 0, scale, x, y);
  context.fillText(words, 0, 0);
  context.restore();
}

/**
 * Whether two runs of records look alike. Rectangles may be off by under half a pixel,
 * as they are when a browser rounds the timestamps of even frames.
 * @param {Float32Array} old
 * @param {Float32Array} now
 */
export function lookAlike(old, now) {
  if (old.length !== now.length) return false;
  for (let i = 0; i < old.length; ) {
    const slack = old[i] === Op.rect ? 0.49 : 0;
    const end = i + 2 + old[i + 1];
    for (; i < end; i++) if (Math.abs(old[i] - now[i]) > slack) return false;
  }
  return true;
}
