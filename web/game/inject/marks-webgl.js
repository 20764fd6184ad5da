// Turns what a game hands to WebGL into marks: its uniforms, and the vertices that it uploads. Their units are unknown.

import { bitmapMark } from "./marks.js";
import { follow, world } from "./real.js";

/** Of a longer upload, the first vertices become marks and the last. */
const FIRST_VERTICES = 200;
const LAST_VERTICES = 56;
/** Of a longer upload, the rest is not looked at. */
const MOST_FLOATS = 1 << 18;
/** No plain vertex has more floats. */
const MOST_IN_VERTEX = 8;
/** How many floats of a uniform block are looked at. */
const BLOCK_FLOATS = 256;

/**
 * @typedef {object} Buffer
 * @property {number} number in the order of first use
 * @property {number} stride floats from one vertex to the next
 * @property {number[]} places in a vertex that hold floats, in order. The others hold packed colours and the like
 * @property {Float32Array} last what a uniform block held
 * @property {Float32Array} upload begins with the latest upload of vertices
 */

/**
 * @typedef {object} Device What is known of one WebGL context.
 * @property {import("./marks.js").Surface} surface
 * @property {Map<number, Buffer | undefined>} bound by target
 * @property {Map<Buffer, number>} uploads of vertices since the last draw, each with its count of floats
 */

/**
 * @param {any} data
 * @param {number} [from] in its own elements
 * @param {number} [count]
 * @returns {Float32Array | undefined}
 */
function floatsOf(data, from = 0, count = 0) {
  if (data instanceof ArrayBuffer) return new Float32Array(data, 0, data.byteLength >> 2);
  if (!ArrayBuffer.isView(data)) return undefined;
  const size = /** @type {any} */ (data).BYTES_PER_ELEMENT ?? 1;
  const start = data.byteOffset + from * size;
  const bytes = count > 0 ? count * size : data.byteLength - from * size;
  return start % 4 === 0 ? new Float32Array(data.buffer, start, bytes >> 2) : undefined;
}

/** @param {number} value of a buffer, which may hold bytes that were never meant as a float */
function tame(value) {
  return Math.abs(value) < 1e9 ? value : 0;
}

/** @param {import("./marks.js").Marks} marks */
export function followWebGL(marks) {
  /** @type {WeakMap<object, Device>} */
  const devices = new WeakMap();
  /** @type {WeakMap<object, Buffer>} */
  const buffers = new WeakMap();
  /** @type {WeakMap<object, string>} by location */
  const uniformNames = new WeakMap();
  const five = new Float32Array(5);
  let bufferCount = 0;

  /** @param {any} gl */
  function deviceOf(gl) {
    let device = devices.get(gl);
    if (!device) {
      device = { surface: marks.surface(() => gl.canvas.isConnected), bound: new Map(), uploads: new Map() };
      devices.set(gl, device);
    }
    return device;
  }

  /**
   * @param {any} gl
   * @param {string} name
   * @param {ArrayLike<number>} numbers
   */
  function mark(gl, name, numbers) {
    const read = (/** @type {number} */ i) => (i < numbers.length ? tame(numbers[i]) : 0);
    marks.add(deviceOf(gl).surface, name, false, read(0), read(1), read(2), read(3), read(4));
  }

  /** @type {(gl: any, location: any, numbers: ArrayLike<number>) => void} */
  function markUniform(gl, location, numbers) {
    if (location) mark(gl, uniformNames.get(location) ?? "a uniform", numbers);
  }

  /** @type {(gl: any, target: number, given: any) => void} */
  function bind(gl, target, given) {
    if (given && !buffers.has(given)) {
      bufferCount++;
      const [last, upload] = [new Float32Array(BLOCK_FLOATS), new Float32Array(0)];
      buffers.set(given, { number: bufferCount, stride: 0, places: [], last, upload });
    }
    deviceOf(gl).bound.set(target, buffers.get(given));
  }

  /** @type {(gl: any, args: any[]) => void} */
  function noteLayout(gl, [, size, type, , stride, offset]) {
    const buffer = deviceOf(gl).bound.get(gl.ARRAY_BUFFER);
    if (!buffer || type !== gl.FLOAT) return;
    const floats = stride / 4 || size;
    if (floats !== buffer.stride) buffer.places = [];
    buffer.stride = floats;
    for (let i = 0; i < size; i++) {
      const place = (offset / 4 + i) % floats;
      if (!buffer.places.includes(place)) buffer.places = [...buffer.places, place].sort((a, b) => a - b);
    }
  }

  /** @type {(gl: any, target: number, floats: Float32Array | undefined) => void} */
  function upload(gl, target, floats) {
    const device = deviceOf(gl);
    const buffer = device.bound.get(target);
    if (!buffer || !floats) return;
    if (target === gl.UNIFORM_BUFFER) markBlock(gl, buffer, floats);
    if (target !== gl.ARRAY_BUFFER) return;
    const kept = floats.length > MOST_FLOATS ? floats.subarray(0, MOST_FLOATS) : floats;
    if (buffer.upload.length < kept.length) buffer.upload = new Float32Array(kept.length);
    buffer.upload.set(kept);
    device.uploads.set(buffer, kept.length);
  }

  /**
   * Each four floats of a block are a kind of their own, once they have changed.
   * @type {(gl: any, buffer: Buffer, floats: Float32Array) => void}
   */
  function markBlock(gl, buffer, floats) {
    for (let at = 0; at < Math.min(floats.length, BLOCK_FLOATS); at += 4) {
      const row = floats.subarray(at, at + 4);
      if (row.every((value, i) => Object.is(value, buffer.last[at + i]))) continue;
      buffer.last.set(row, at);
      mark(gl, `row ${at / 4} of uniform block ${buffer.number}`, row);
    }
  }

  /** Uploads are read as they are drawn, since a game may say only then how they are laid out. @param {any} gl */
  function markVertices(gl) {
    const { uploads, surface } = deviceOf(gl);
    marks.note(surface, 0);
    for (const [{ stride, places, upload }, length] of uploads) {
      // A vertex begins with its place. The numbers of a whole sprite are more, and its place may be among any of them.
      const parts = places.length > MOST_IN_VERTEX ? Math.ceil(places.length / 5) : 1;
      const count = stride > 0 ? Math.floor(length / stride) : 0;
      const names = [];
      for (let part = 1; part <= parts; part++) {
        names.push(parts > 1 ? `part ${part} of a sprite` : `a vertex of ${stride} numbers`);
      }
      for (let vertex = 0; vertex < count; vertex++) {
        if (vertex === FIRST_VERTICES) vertex = Math.max(vertex, count - LAST_VERTICES);
        for (let part = 0; part < parts; part++) {
          for (let i = 0, n = 5 * part; i < 5; i++, n++) {
            five[i] = n < places.length ? tame(upload[vertex * stride + places[n]]) : 0;
          }
          marks.add(surface, names[part], false, five[0], five[1], five[2], five[3], five[4]);
        }
      }
    }
    uploads.clear();
  }

  /** A game that paints its own pixels shows them as a texture. @type {(gl: any, args: any[]) => void} */
  function markTexture(gl, args) {
    const [, , , , width, height, format, type, data, from = 0] = args;
    if (format !== gl.RGBA || type !== gl.UNSIGNED_BYTE || !(data instanceof Uint8Array)) return;
    const pixels = data.subarray(from, from + 4 * width * height);
    marks.add(deviceOf(gl).surface, "the painted pixels", true, ...bitmapMark(pixels, width));
  }

  /** @param {any} gl */
  const skips = (gl) => marks.skips(deviceOf(gl).surface, gl.canvas, true);

  for (const owner of [world.WebGLRenderingContext?.prototype, world.WebGL2RenderingContext?.prototype]) {
    follow(owner, "getUniformLocation", (_, [, name], location) => {
      if (location) uniformNames.set(location, `the uniform ${name}`);
    });
    for (const size of [1, 2, 3, 4]) {
      follow(owner, `uniform${size}f`, (gl, [location, ...numbers]) => markUniform(gl, location, numbers));
      follow(owner, `uniform${size}fv`, (gl, [location, all, from = 0]) =>
        markUniform(gl, location, all.slice(from, from + size)),
      );
    }
    // A matrix is known by where it moves a thing to, and by how it turns it.
    follow(owner, "uniformMatrix3fv", (gl, [location, , m, from = 0]) =>
      markUniform(gl, location, [m[from + 6], m[from + 7], m[from], m[from + 1], m[from + 4]]),
    );
    follow(owner, "uniformMatrix4fv", (gl, [location, , m, from = 0]) =>
      markUniform(gl, location, [
        m[from + 12],
        m[from + 13],
        m[from + 14],
        m[from] + m[from + 6],
        m[from + 1] + m[from + 2],
      ]),
    );
    follow(owner, "bindBuffer", (gl, [target, buffer]) => bind(gl, target, buffer));
    follow(owner, "bindBufferBase", (gl, [target, , buffer]) => bind(gl, target, buffer));
    follow(owner, "vertexAttribPointer", noteLayout);
    follow(owner, "bufferData", (gl, [target, data, , from, count]) => upload(gl, target, floatsOf(data, from, count)));
    follow(
      owner,
      "bufferSubData",
      (gl, [target, , data, from, count]) => upload(gl, target, floatsOf(data, from, count)),
      skips,
    );
    follow(owner, "texSubImage2D", markTexture);
    for (const name of ["texImage2D", "texSubImage2D"]) {
      follow(owner, name, (gl, args) => marks.copied(args.at(-1), gl.canvas));
    }
    for (const name of [
      "drawArrays",
      "drawElements",
      "drawRangeElements",
      "drawArraysInstanced",
      "drawElementsInstanced",
    ]) {
      follow(owner, name, markVertices, skips);
    }
    follow(owner, "clear", (gl) => marks.cleared(deviceOf(gl).surface), skips);
    // With nothing drawn, these would only wake the browser's GPU process.
    for (const name of ["flush", "finish"]) follow(owner, name, () => {}, skips);
    for (const name of ["readPixels", "getBufferSubData"]) follow(owner, name, (gl) => marks.readBack(gl.canvas));
    follow(owner, "getExtension", (gl, [name], extension) => {
      if (name !== "ANGLE_instanced_arrays" || !extension || Object.hasOwn(extension, "drawArraysInstancedANGLE"))
        return;
      for (const draw of ["drawArraysInstancedANGLE", "drawElementsInstancedANGLE"]) {
        follow(extension, draw, markVertices.bind(null, gl), skips.bind(null, gl));
      }
    });
  }
}
