// The `g` of a scene's draw: the calls of a canvas's 2D context that a display list can carry.
// It writes the records of sim/display/list.go as whole numbers, with lengths in sixteenths.

import { inkOf } from "./colours.js";
import { bezier, ellipsePoints, roundedBox, roundedCorner } from "./curves.js";

export function createCanvas() {
  const MOST_NUMBERS = 12000; // in one picture; a rectangle takes 6
  const FAR = 1e5;
  const TURN = 2 * Math.PI;
  const [PEN, RECT, DISC, RING, LINE, SHAPE, TEXT] = [1, 2, 3, 4, 5, 6, 7];
  const IDENTITY = [1, 0, 0, 1, 0, 0];
  const STYLES = ["fillStyle", "strokeStyle", "lineWidth", "globalAlpha", "font", "textAlign", "textBaseline"];
  const LACKING = [
    "clip",
    "createConicGradient",
    "createImageData",
    "createLinearGradient",
    "createPattern",
    "createRadialGradient",
    "drawImage",
    "getImageData",
    "getLineDash",
    "getTransform",
    "isPointInPath",
    "isPointInStroke",
    "measureText",
    "putImageData",
    "reset",
  ];
  /** @type {Record<string, number>} how far each textBaseline puts the letters' own baseline down, in percent of their size */
  const DROPS = { top: 80, hanging: 72, middle: 33, bottom: -20, ideographic: -20 };
  /** @type {Record<string, number>} */
  const PX_PER = { px: 1, pt: 4 / 3, em: 12, rem: 16 };

  let written = "";
  let count = 0;
  let lastPen = "";
  let matrix = IDENTITY;
  let dash = 0;
  /** @type {{matrix: number[], dash: number, styles: unknown[]}[]} */
  let saved = [];
  /**
   * A part that is one whole circle has its centre and radius, and traces its points only if the path goes on.
   * @type {{points: number[], circle?: number[], trace?: () => number[]}[]}
   */
  let path = [];
  /** @type {Map<unknown, number[]>} */
  const inks = new Map();

  /**
   * @param {number} op
   * @param {number[]} lengths A canvas ignores a shape with a NaN in it, and so does this.
   * @param {number[]} [wholes]
   */
  function write(op, lengths, wholes = []) {
    // A curve has hundreds of numbers, and in QuickJS each call and each iterator costs.
    const record = [op, lengths.length + wholes.length];
    for (let i = 0; i < lengths.length; i++) {
      const length = lengths[i];
      if (length > -FAR && length < FAR) record[2 + i] = Math.round(16 * length) | 0;
      else if (Number.isFinite(length)) record[2 + i] = 16 * FAR * Math.sign(length);
      else return;
    }
    for (let i = 0; i < wholes.length; i++) record[2 + lengths.length + i] = wholes[i] | 0;
    count += record.length;
    if (count > MOST_NUMBERS) throw new RangeError(`a picture may have about ${MOST_NUMBERS / 6} shapes`);
    written += ` ${record.join(" ")}`;
  }

  const zoom = () => Math.sqrt(Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]));

  /** @type {(x: number, y: number) => number[]} */
  const place = (x, y) => [matrix[0] * x + matrix[2] * y + matrix[4], matrix[1] * x + matrix[3] * y + matrix[5]];

  /** The size in the font, or 0 if it has none. */
  function fontSize() {
    if (!g.font) return 0;
    const [, size, unit] = /(\d*\.?\d+)(px|pt|r?em)\b/.exec(g.font) ?? [];
    return Number(size) * PX_PER[unit] || 0;
  }

  /**
   * @param {unknown} style
   * @param {number} [textSize]
   * @param {number} [drop]
   */
  function pen(style, textSize = 0, drop = 0) {
    const key = `${style} ${g.globalAlpha} ${g.lineWidth * zoom()} ${dash} ${textSize} ${drop}`;
    if (key === lastPen) return;
    lastPen = key;
    if (inks.size > 256) inks.clear();
    const [ink, opacity] = inks.get(style) ?? inkOf(style);
    inks.set(style, [ink, opacity]);
    write(PEN, [g.lineWidth * zoom() || 1, dash, textSize], [ink, 100 * opacity * g.globalAlpha, drop]);
  }

  /** @type {(x: number, y: number, w: number, h: number) => number[]} */
  const corners = (x, y, w, h) => [...place(x, y), ...place(x + w, y), ...place(x + w, y + h), ...place(x, y + h)];

  /** @type {(style: unknown, x: number, y: number, w: number, h: number) => void} */
  function fillBox(style, x, y, w, h) {
    pen(style);
    if (matrix[1] !== 0 || matrix[2] !== 0) return write(SHAPE, corners(x, y, w, h));
    const [left, top] = place(x, y);
    const across = w * matrix[0];
    const down = h * matrix[3];
    write(RECT, [Math.min(left, left + across), Math.min(top, top + down), Math.abs(across), Math.abs(down)]);
  }

  /** @type {(a: number, b: number, c: number, d: number, e: number, f: number) => void} */
  function transform(a, b, c, d, e, f) {
    const [m0, m1, m2, m3] = matrix;
    matrix = [m0 * a + m2 * b, m1 * a + m3 * b, m0 * c + m2 * d, m1 * c + m3 * d, ...place(e, f)];
  }

  /** Undoes place. */
  function unplace(/** @type {number[]} */ [x, y]) {
    const [a, b, c, d, e, f] = matrix;
    return [(d * (x - e) - c * (y - f)) / (a * d - b * c), (a * (y - f) - b * (x - e)) / (a * d - b * c)];
  }

  /** @param {number[]} points */
  function placeAll(points) {
    const [a, b, c, d, e, f] = matrix;
    const placed = [];
    for (let i = 0; i < points.length; i += 2) {
      placed.push(a * points[i] + c * points[i + 1] + e, b * points[i] + d * points[i + 1] + f);
    }
    return placed;
  }

  /**
   * Returns the points of the part of the path that is being drawn, to add to.
   * @type {(x: number, y: number) => number[]} where it begins, if there is no part yet
   */
  function openPart(x, y) {
    if (path.length === 0) path.push({ points: place(x, y) });
    const part = path[path.length - 1];
    if (part.circle) part.points = part.trace?.() ?? [];
    part.circle = undefined;
    return part.points;
  }

  /** @param {number[]} points */
  const linesTo = (points) => void openPart(points[0], points[1]).push(...placeAll(points));

  /** @param {number[]} controls */
  function curveTo(...controls) {
    const points = openPart(controls[0], controls[1]);
    points.push(...bezier([...points.slice(-2), ...placeAll(controls)]));
  }

  /** @type {(x1: number, y1: number, x2: number, y2: number, radius: number) => void} */
  function arcTo(x1, y1, x2, y2, radius) {
    const [x0, y0] = unplace(openPart(x1, y1).slice(-2));
    linesTo(roundedCorner(x0, y0, x1, y1, x2, y2, radius, zoom()));
  }

  /** @type {(x: number, y: number, rx: number, ry: number, tilt: number, from: number, to: number, back?: boolean) => void} */
  function ellipse(x, y, rx, ry, tilt, from, to, back = false) {
    const turn = back ? from - to : to - from;
    const whole = Math.abs(turn) >= TURN - 0.01;
    const sweep = (whole ? TURN : (turn + TURN) % TURN) * (back ? -1 : 1);
    const points = () => ellipsePoints(x, y, rx, ry, tilt, from, sweep, zoom());
    if (whole && rx === ry && Math.abs(matrix[0]) === Math.abs(matrix[3])) {
      path.push({ points: [], circle: [...place(x, y), rx * zoom()], trace: () => placeAll(points()) });
    } else {
      linesTo(points());
    }
  }

  /** @type {(x: number, y: number, w: number, h: number) => number[]} */
  const outline = (x, y, w, h) => [...corners(x, y, w, h), ...place(x, y)];

  /** @type {(x: number, y: number, w: number, h: number) => void} */
  const rect = (x, y, w, h) => void path.push({ points: outline(x, y, w, h) });

  /** @type {(style: unknown, text: unknown, x: number, y: number) => void} */
  function say(style, text, x, y) {
    pen(style, fontSize() * zoom(), DROPS[g.textBaseline]);
    const align = { center: 1, right: 2, end: 2 }[g.textAlign] ?? 0;
    const letters = Array.from(String(text).slice(0, 120), (letter) => letter.codePointAt(0) ?? 0);
    write(TEXT, place(x, y), [align, ...letters]);
  }

  /** @type {(style: unknown, circleOp: number, pathOp: number) => void} */
  function paintPath(style, circleOp, pathOp) {
    pen(style);
    for (const { points, circle } of path) write(circle ? circleOp : pathOp, circle ?? points);
  }

  /** @type {Record<string, any> & {textAlign: string, textBaseline: string}} */
  const g = {
    canvas: { width: 600, height: 120 },
    fillStyle: "lane",
    strokeStyle: "lane",
    lineWidth: 1,
    globalAlpha: 1,
    font: "",
    textAlign: "left",
    textBaseline: "alphabetic",
  };

  /** @type {Record<string, (...args: any[]) => unknown>} */
  const calls = {
    fillRect: (x, y, w, h) => fillBox(g.fillStyle, x, y, w, h),
    clearRect: (x, y, w, h) => fillBox("paper", x, y, w, h),
    strokeRect(x, y, w, h) {
      pen(g.strokeStyle);
      write(LINE, outline(x, y, w, h));
    },
    fillText: (text, x, y) => say(g.fillStyle, text, x, y),
    strokeText: (text, x, y) => say(g.strokeStyle, text, x, y),

    beginPath() {
      path = [];
    },
    moveTo: (x, y) => void path.push({ points: place(x, y) }),
    lineTo(x, y) {
      const placed = place(x, y);
      openPart(x, y).push(placed[0], placed[1]);
    },
    quadraticCurveTo: (cx, cy, x, y) => curveTo(cx, cy, x, y),
    bezierCurveTo: (ax, ay, bx, by, x, y) => curveTo(ax, ay, bx, by, x, y),
    arcTo,
    closePath() {
      const points = path[path.length - 1]?.points;
      points?.push(...points.slice(0, 2));
    },
    rect,
    roundRect(x, y, w, h, radii = 0) {
      path.push({ points: placeAll(roundedBox([x, y, w, h], [radii].flat(), zoom())) });
    },
    ellipse,
    arc: (x, y, radius, from, to, back) => ellipse(x, y, radius, radius, 0, from, to, back),
    fill: () => paintPath(g.fillStyle, DISC, SHAPE),
    stroke: () => paintPath(g.strokeStyle, RING, LINE),
    setLineDash(lengths) {
      dash = Number(lengths[0]) || 0;
    },

    transform,
    translate: (x, y) => transform(1, 0, 0, 1, x, y),
    scale: (x, y) => transform(x, 0, 0, y, 0, 0),
    rotate: (angle) => transform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0),
    setTransform(...numbers) {
      matrix = numbers.length === 6 ? numbers : IDENTITY;
    },
    resetTransform() {
      matrix = IDENTITY;
    },
    save() {
      saved.push({ matrix, dash, styles: STYLES.map((name) => g[name]) });
    },
    restore() {
      const state = saved.pop();
      if (!state) return;
      ({ matrix, dash } = state);
      STYLES.forEach((name, i) => {
        g[name] = state.styles[i];
      });
    },
  };
  Object.assign(g, calls);
  // QuickJS would say only "not a function".
  for (const name of LACKING) {
    g[name] = () => {
      throw new TypeError(`this canvas has no ${name}: it draws shapes and text, in plain colours`);
    };
  }

  return {
    /** @type {(width: number, height: number) => void} */
    resize(width, height) {
      g.canvas = { width, height };
    },
    /**
     * Returns what a function draws on a clear canvas.
     * @param {(g: object) => void} paint
     */
    record(paint) {
      written = "";
      count = 0;
      lastPen = "";
      matrix = IDENTITY;
      saved = [];
      path = [];
      paint(g);
      return written;
    },
  };
}
