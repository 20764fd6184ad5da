// The `g` of a scene's draw: the calls of a canvas's 2D context that a display list can carry.
// It writes the records of sim/display/list.go as whole numbers, with lengths in sixteenths.

import { inkOf } from "./colours.js";

export function createCanvas() {
  const WIDTH = 600;
  const HEIGHT = 120;
  const MOST_NUMBERS = 12000; // in one picture; a rectangle takes 6
  const FAR = 1e5;
  const TURN = 2 * Math.PI;
  const [PEN, RECT, DISC, RING, LINE, SHAPE, TEXT] = [1, 2, 3, 4, 5, 6, 7];
  const IDENTITY = [1, 0, 0, 1, 0, 0];

  let written = "";
  let count = 0;
  let lastPen = "";
  let matrix = IDENTITY;
  let dash = 0;
  /** @type {{matrix: number[], dash: number, styles: object}[]} */
  let saved = [];
  /** @type {{points: number[], circle?: number[]}[]} A part that is one whole circle has its centre and radius. */
  let path = [];
  /** @type {Map<unknown, number[]>} */
  const inks = new Map();

  /**
   * @param {number} op
   * @param {number[]} lengths A canvas ignores a shape with a NaN in it, and so does this.
   * @param {number[]} [wholes]
   */
  function write(op, lengths, wholes = []) {
    let text = ` ${op} ${lengths.length + wholes.length}`;
    for (const length of lengths) {
      if (!Number.isFinite(length)) return;
      text += ` ${Math.round(16 * Math.max(-FAR, Math.min(length, FAR))) | 0}`;
    }
    for (const whole of wholes) text += ` ${whole | 0}`;
    count += 2 + lengths.length + wholes.length;
    if (count > MOST_NUMBERS) throw new RangeError(`a picture may have about ${MOST_NUMBERS / 6} shapes`);
    written += text;
  }

  const zoom = () => Math.sqrt(Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]));

  /** @type {(x: number, y: number) => number[]} */
  const place = (x, y) => [matrix[0] * x + matrix[2] * y + matrix[4], matrix[1] * x + matrix[3] * y + matrix[5]];

  /** @param {unknown} style */
  function pen(style) {
    const key = `${style} ${g.globalAlpha} ${g.lineWidth * zoom()} ${dash}`;
    if (key === lastPen) return;
    lastPen = key;
    if (inks.size > 256) inks.clear();
    const [ink, opacity] = inks.get(style) ?? inkOf(style);
    inks.set(style, [ink, opacity]);
    write(PEN, [g.lineWidth * zoom() || 1, dash], [ink, 100 * opacity * g.globalAlpha]);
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

  /** @type {(x: number, y: number) => void} */
  function lineTo(x, y) {
    if (path.length === 0) path.push({ points: [] });
    const part = path[path.length - 1];
    part.circle = undefined;
    part.points.push(...place(x, y));
  }

  /** @type {(x: number, y: number, rx: number, ry: number, tilt: number, from: number, to: number, back?: boolean) => void} */
  function ellipse(x, y, rx, ry, tilt, from, to, back = false) {
    const turn = back ? from - to : to - from;
    const whole = Math.abs(turn) >= TURN - 0.01;
    if (whole && rx === ry && Math.abs(matrix[0]) === Math.abs(matrix[3])) {
      path.push({ points: [], circle: [...place(x, y), rx * zoom()] });
      return;
    }
    const sweep = (whole ? TURN : (turn + TURN) % TURN) * (back ? -1 : 1);
    const pieces = Math.ceil(Math.abs(sweep) * 4) || 1;
    for (let i = 0; i <= pieces; i++) {
      const across = rx * Math.cos(from + (sweep * i) / pieces);
      const down = ry * Math.sin(from + (sweep * i) / pieces);
      lineTo(x + across * Math.cos(tilt) - down * Math.sin(tilt), y + across * Math.sin(tilt) + down * Math.cos(tilt));
    }
  }

  /** @type {(x: number, y: number, w: number, h: number) => number[]} */
  const outline = (x, y, w, h) => [...corners(x, y, w, h), ...place(x, y)];

  /** @type {(x: number, y: number, w: number, h: number) => void} */
  const rect = (x, y, w, h) => void path.push({ points: outline(x, y, w, h) });

  /** @type {(style: unknown, text: unknown, x: number, y: number) => void} */
  function say(style, text, x, y) {
    pen(style);
    const align = { center: 1, right: 2, end: 2 }[g.textAlign] ?? 0;
    const lower = { top: 10, hanging: 10, middle: 4 }[g.textBaseline] ?? 0;
    const [left, top] = place(x, y);
    const letters = Array.from(String(text).slice(0, 120), (letter) => letter.codePointAt(0) ?? 0);
    write(TEXT, [left, top + lower], [align, ...letters]);
  }

  /** @type {(style: unknown, circleOp: number, pathOp: number) => void} */
  function paintPath(style, circleOp, pathOp) {
    pen(style);
    for (const { points, circle } of path) write(circle ? circleOp : pathOp, circle ?? points);
  }

  /** @type {Record<string, any> & {textAlign: string, textBaseline: string}} */
  const g = {
    canvas: { width: WIDTH, height: HEIGHT },
    fillStyle: "lane",
    strokeStyle: "lane",
    lineWidth: 1,
    globalAlpha: 1,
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
    lineTo,
    closePath() {
      const points = path[path.length - 1]?.points;
      points?.push(...points.slice(0, 2));
    },
    rect,
    roundRect: rect,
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
      const { fillStyle, strokeStyle, lineWidth, globalAlpha, textAlign, textBaseline } = g;
      saved.push({ matrix, dash, styles: { fillStyle, strokeStyle, lineWidth, globalAlpha, textAlign, textBaseline } });
    },
    restore() {
      const state = saved.pop();
      if (!state) return;
      ({ matrix, dash } = state);
      Object.assign(g, state.styles);
    },
  };
  Object.assign(g, calls);

  return {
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
