// Turns the calls of a 2D canvas into marks.

import { bitmapMark, readsAsFrameRate, textMark } from "./marks.js";
import { createPens, extendPath, placed, placeOnCanvas } from "./pen.js";
import { follow, world } from "./real.js";

/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {(pen: Pen, ...args: any[]) => void} AfterCall */

const TRANSFORMS = ["translate", "rotate", "scale", "transform", "setTransform", "resetTransform", "reset"];
/** No canvas that only shows the frame rate is wider, in pixels. */
const WIDEST_METER = 200;

/** @type {WeakMap<object, string>} */
const imageNames = new WeakMap();

/** @param {any} source */
function imageName(source) {
  let name = imageNames.get(source);
  if (!name) {
    const address = source.currentSrc || source.src;
    const named = typeof address === "string" && address !== "" && !/^(data|blob):/.test(address);
    name = named ? `the image ${address.split(/[?#]/)[0].split("/").pop()}` : "an image";
    imageNames.set(source, name);
  }
  return name;
}

/** @type {(pen: Pen, x: number, y: number, width: number, height: number) => void} */
function extendByBox(pen, x, y, width, height) {
  extendPath(pen, +x, +y);
  extendPath(pen, +x + +width, +y + +height);
}

/** @type {(pen: Pen, x: number, y: number, radius: number, end: number) => void} */
function extendByArc(pen, x, y, radius, end) {
  extendPath(pen, +x + radius * Math.cos(end), +y + radius * Math.sin(end));
  extendByBox(pen, x - radius, y - radius, 2 * radius, 2 * radius);
}

/** @type {Record<string, AfterCall>} */
const PATH_CALLS = {
  beginPath(pen) {
    pen.turn = Number.NaN;
  },
  closePath() {},
  moveTo: extendPath,
  lineTo: extendPath,
  arcTo: extendPath,
  quadraticCurveTo: (pen, _x, _y, x, y) => extendPath(pen, x, y),
  bezierCurveTo: (pen, _x1, _y1, _x2, _y2, x, y) => extendPath(pen, x, y),
  arc: (pen, x, y, radius, _start, end) => extendByArc(pen, x, y, radius, end),
  ellipse: (pen, x, y, radius, _other, _turn, _start, end) => extendByArc(pen, x, y, radius, end),
  rect: extendByBox,
  roundRect: extendByBox,
};

/**
 * @param {import("./marks.js").Marks} marks
 * @param {(canvas: HTMLCanvasElement, text: string, x: number, y: number) => void} onText is told each text's middle
 * @returns {Record<string, AfterCall>}
 */
function drawingCalls(marks, onText) {
  /** @type {(pen: Pen, name: string, x1: number, y1: number, x2: number, y2: number) => void} */
  function mark(pen, name, x1, y1, x2, y2) {
    const opacity = pen.context.globalAlpha;
    const reach = Math.abs(x2 - x1) + Math.abs(y2 - y1); // beyond one corner, however it is turned
    const outside = x1 + reach < 0 || y1 + reach < 0 || x1 - reach > pen.width || y1 - reach > pen.height;
    if (opacity === 0 || outside) marks.note(pen.surface, 0);
    else marks.add(pen.surface, name, true, x1, y1, x2, y2, 100 * opacity);
  }

  /** @type {(pen: Pen, name: string, x: number, y: number, width: number, height: number) => void} */
  function markBox(pen, name, x, y, width, height) {
    placeOnCanvas(pen, x, y);
    const x1 = placed[0];
    const y1 = placed[1];
    placeOnCanvas(pen, +x + +width, +y + +height);
    if (x1 <= 0 && y1 <= 0 && placed[0] >= pen.width && placed[1] >= pen.height) marks.cleared(pen.surface);
    if (name) mark(pen, name, x1, y1, placed[0], placed[1]);
    else marks.note(pen.surface, 0);
  }

  /** @type {(pen: Pen, colour: import("./pen.js").Colour, shape: string, given: unknown) => void} */
  function markPath(pen, colour, shape, given) {
    const { path } = pen;
    if (given instanceof Path2D) {
      markBox(pen, colour.names[shape], 0, 0, 20, 20); // its points cannot be read
    } else if (!Number.isNaN(pen.turn)) {
      mark(pen, colour.names[shape], path[0], path[1], path[2], path[3]);
      marks.note(pen.surface, pen.turn - path[0] - 1.31 * path[1]);
    }
    marks.note(pen.surface, colour.hash);
  }

  /** @type {AfterCall} */
  function markText(pen, given, x, y) {
    const text = String(given);
    const { name, value, hash, isRate } = textMark(text);
    if (isRate) {
      pen.surface.meter ||= pen.width <= WIDEST_METER;
      return;
    }
    placeOnCanvas(pen, x, y);
    const [across, down] = placed;
    const { canvas, textAlign, globalAlpha } = pen.context;
    marks.add(pen.surface, name, true, across, down, across, down, value);
    marks.note(pen.surface, hash + pen.fillStyle.hash + 100 * globalAlpha);
    if (canvas.isConnected) onText(canvas, text, across + (textAlign === "center" ? 0 : 12), down - 4);
  }

  return {
    clearRect: (pen, x, y, width, height) => markBox(pen, "", x, y, width, height),
    fillRect(pen, x, y, width, height) {
      markBox(pen, pen.fillStyle.names.box, x, y, width, height);
      marks.note(pen.surface, pen.fillStyle.hash);
    },
    strokeRect: (pen, x, y, width, height) => markBox(pen, pen.strokeStyle.names.outline, x, y, width, height),
    fill: (pen, given) => markPath(pen, pen.fillStyle, "shape", given),
    stroke: (pen, given) => markPath(pen, pen.strokeStyle, "line", given),
    fillText: markText,
    strokeText: markText,
    drawImage(pen, source, x, y, width, height, toX, toY, toWidth, toHeight) {
      if (!pen.skips) marks.copied(source, pen.context.canvas);
      if (toX === undefined) {
        markBox(pen, imageName(source), x, y, width ?? source.width, height ?? source.height);
      } else {
        markBox(pen, imageName(source), toX, toY, toWidth, toHeight);
        marks.note(pen.surface, +x + 1.31 * y); // which picture of a sheet it is
      }
    },
    putImageData(pen, image, x, y) {
      // The graph of an old stats.js has its label in an element beside it.
      const box = pen.context.canvas.parentElement;
      if (pen.width <= WIDEST_METER && box && box !== document.body) {
        pen.surface.meter ||= readsAsFrameRate(`${box.textContent}`) || /\bMS\b/.test(`${box.textContent}`);
      }
      const [across, down, ...rest] = bitmapMark(image.data, image.width);
      marks.add(pen.surface, "the painted pixels", true, x + across, y + down, ...rest);
    },
  };
}

/**
 * @param {import("./marks.js").Marks} marks
 * @param {() => number} frameNow
 * @param {(canvas: HTMLCanvasElement, text: string, x: number, y: number) => void} onText
 */
export function followCanvases(marks, frameNow, onText) {
  const pens = createPens(marks, frameNow);
  const calls = Object.entries({ ...PATH_CALLS, ...drawingCalls(marks, onText) });

  /** @type {(owner: any, name: string, after: AfterCall) => void} */
  function followOrSkip(owner, name, after) {
    const original = owner[name];
    owner[name] = function (/** @type {any[]} */ ...args) {
      const pen = pens.of(this);
      if (!pen.skips) original.apply(this, args);
      after(pen, args[0], args[1], args[2], args[3], args[4], args[5], args[6], args[7], args[8]);
    };
  }

  /** @type {(owner: any, name: "fillStyle" | "strokeStyle") => void} */
  function followStyle(owner, name) {
    const property = /** @type {PropertyDescriptor} */ (Object.getOwnPropertyDescriptor(owner, name));
    follow(property, "set", (context, args) => {
      pens.of(context)[name] = pens.colour(args[0]);
    });
    Object.defineProperty(owner, name, property);
  }

  /** @param {CanvasRenderingContext2D} context */
  function forgetTransform(context) {
    pens.of(context).matrix = undefined;
  }

  for (const owner of [CanvasRenderingContext2D.prototype, world.OffscreenCanvasRenderingContext2D?.prototype]) {
    if (!owner) continue;
    for (const [name, after] of calls) followOrSkip(owner, name, after);
    for (const name of TRANSFORMS) follow(owner, name, forgetTransform);
    follow(owner, "save", (context) => {
      const pen = pens.of(context);
      pen.saved.push(pen.fillStyle, pen.strokeStyle);
    });
    follow(owner, "restore", (context) => {
      const pen = pens.of(context);
      pen.strokeStyle = pen.saved.pop() ?? pen.strokeStyle;
      pen.fillStyle = pen.saved.pop() ?? pen.fillStyle;
      pen.matrix = undefined;
    });
    follow(owner, "createPattern", (_, [source]) => marks.readBack(source));
    followStyle(owner, "fillStyle");
    followStyle(owner, "strokeStyle");
    for (const name of ["getImageData", "isPointInPath", "isPointInStroke"]) {
      follow(owner, name, (context) => marks.readBack(context.canvas));
    }
  }
  for (const name of ["toDataURL", "toBlob"]) follow(HTMLCanvasElement.prototype, name, marks.readBack);
  follow(window, "createImageBitmap", (_, [source]) => marks.readBack(source));
}
