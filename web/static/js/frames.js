// Calls the module in each animation frame, and paints for it. The other side is
// wasm/internal/driver/frame_js.go, which says why a frame is not an ordinary callback.

import { crashed } from "./failure.js";
import { followPixelRatio, paint } from "./paint.js";

/** @typedef {{mem: WebAssembly.Memory, frame(now: number): number}} Exports */

/** @type {() => void} the module's callback for after a frame that has news */
let onNews = () => {};
let paintError = "";
let hasExited = () => false;

/** @param {() => void} callback */
export function attachFrames(callback) {
  onNews = callback;
}

/**
 * Calls an ordinary callback of the module in the next animation frame, for the lanes of a user's game.
 * @param {(now: number) => void} callback
 */
export function requestFrame(callback) {
  requestAnimationFrame((now) => {
    try {
      if (!hasExited()) callback(now);
    } catch (error) {
      crashed(String(error));
      throw error;
    }
  });
}

/** Says why the last painting failed. */
export const lastPaintError = () => paintError;

/**
 * Gives a module that has yet to be instantiated the functions that its frames import.
 * @param {Go} go
 */
export function supplyFrames(go) {
  /** @type {Exports | undefined} */
  let known;
  const exports = () => (known ??= /** @type {Exports} */ (/** @type {unknown} */ (go._inst.exports)));
  let inFrame = false;
  hasExited = () => go.exited;

  // A collection of garbage can let another goroutine run during a frame. If that raised an
  // event, Go would finish the frame inside the event's call. So the event waits for the frame.
  const resume = go._resume;
  go._resume = () => {
    if (!inFrame) return resume.call(go);
    const event = go._pendingEvent;
    go._pendingEvent = null;
    queueMicrotask(() => {
      go._pendingEvent = event;
      go._resume();
    });
  };

  /** @param {number} now */
  function play(now) {
    inFrame = true;
    try {
      return exports().frame(now);
    } finally {
      inFrame = false;
    }
  }

  /** @param {number} now */
  function frame(now) {
    try {
      if (go.exited || !play(now)) return;
      followPixelRatio();
      onNews();
    } catch (error) {
      crashed(String(error)); // not a panic, which Go recovers, but an error that cut Go off midway
      throw error;
    }
  }

  go.importObject.ticklab = {
    requestFrame: () => requestAnimationFrame(frame),

    /**
     * Paints a display list straight out of the module's memory.
     * @param {number} address
     * @param {number} count of numbers
     * @returns {boolean} false if that failed: an exception would cut Go off
     */
    paintList(address, count) {
      try {
        if (!inFrame) followPixelRatio();
        paint(new Float32Array(exports().mem.buffer, address >>> 0, count));
        return true;
      } catch (error) {
        paintError = String(error);
        return false;
      }
    },
  };
}
