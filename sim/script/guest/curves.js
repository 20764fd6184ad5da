// Curves as the corners of short straight pieces, which is all that a display list has.
// Each function returns x, y, x, y and so on.

/** How far a piece may stray from its curve, in px. */
const FLATNESS = 0.1;
const MOST_PIECES = 128;

/** @param {number} count */
const piecesOf = (count) => Math.min(Math.ceil(count) || 1, MOST_PIECES);

/**
 * A Bézier curve, without its first point.
 * @param {number[]} controls its start, one or two control points, and its end
 */
export function bezier(controls) {
  let bend = 0;
  for (let i = 0; i + 5 < controls.length; i += 2) {
    const second = (/** @type {number} */ at) => controls[at] - 2 * controls[at + 2] + controls[at + 4];
    bend = Math.max(bend, Math.hypot(second(i), second(i + 1)));
  }
  const degree = controls.length / 2 - 1;
  const pieces = piecesOf(Math.sqrt((degree * (degree - 1) * bend) / (8 * FLATNESS))); // Wang's formula
  const points = [];
  for (let i = 1; i <= pieces; i++) {
    // De Casteljau's method: blend each point toward the next, until one is left.
    const p = controls.slice();
    for (let end = p.length - 2; end > 0; end -= 2) {
      for (let k = 0; k < end; k++) p[k] += ((p[k + 2] - p[k]) * i) / pieces;
    }
    points.push(p[0], p[1]);
  }
  return points;
}

/**
 * A part of an ellipse, from an angle through a sweep, which is negative if it goes anticlockwise.
 * @type {(x: number, y: number, rx: number, ry: number, tilt: number, from: number, sweep: number, zoom: number) => number[]}
 */
export function ellipsePoints(x, y, rx, ry, tilt, from, sweep, zoom) {
  const pieces = piecesOf(Math.abs(sweep) * Math.sqrt((Math.max(rx, ry) * zoom) / (8 * FLATNESS)));
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
  const points = [];
  for (let i = 0; i <= pieces; i++) {
    const across = rx * Math.cos(from + (sweep * i) / pieces);
    const down = ry * Math.sin(from + (sweep * i) / pieces);
    points.push(x + across * cos - down * sin, y + across * sin + down * cos);
  }
  return points;
}

/**
 * The arc of a radius that rounds the corner at (x1, y1), on the way from (x0, y0) to (x2, y2).
 * @type {(x0: number, y0: number, x1: number, y1: number, x2: number, y2: number, radius: number, zoom: number) => number[]}
 */
export function roundedCorner(x0, y0, x1, y1, x2, y2, radius, zoom) {
  const cross = (x1 - x0) * (y2 - y1) - (y1 - y0) * (x2 - x1);
  const dot = (x1 - x0) * (x2 - x1) + (y1 - y0) * (y2 - y1);
  if (radius === 0 || Math.abs(cross) < 1e-9) return [x1, y1];
  const turn = Math.atan2(cross, dot);
  const heading = Math.atan2(y1 - y0, x1 - x0);
  const back = radius * Math.tan(Math.abs(turn) / 2); // from the corner to where the arc begins
  const from = heading - (Math.sign(turn) * Math.PI) / 2;
  const x = x1 - back * Math.cos(heading) - radius * Math.cos(from);
  const y = y1 - back * Math.sin(heading) - radius * Math.sin(from);
  return ellipsePoints(x, y, radius, radius, 0, from, turn, zoom);
}

/**
 * A closed rectangle with round corners.
 * @param {number[]} box x, y, width and height
 * @param {number[]} radii one to four, as in CSS
 * @param {number} zoom
 */
export function roundedBox([x, y, w, h], radii, zoom) {
  const [a = 0, b = a, c = a, d = b] = radii;
  const [wide, tall] = [Math.abs(w), Math.abs(h)];
  const shrink = Math.min(1, ...[wide / (a + b), tall / (b + c), wide / (c + d), tall / (d + a)].map((k) => k || 0));
  const corners = [x, y, x + w, y, x + w, y + h, x, y + h];
  const points = [a, b, c, d].flatMap((radius, i) => {
    const at = (/** @type {number} */ k) => corners[(2 * i + k + 6) % 8];
    return roundedCorner(at(0), at(1), at(2), at(3), at(4), at(5), radius * shrink, zoom);
  });
  return [...points, points[0], points[1]];
}
