// Packs the marks of a frame for Go. Few of their numbers change from one picture to the next, so only those are sent.
// Picture, in sim/check/game/protocol.go, has the format.

import { toBase64 } from "./real.js";

export const MARK_SIZE = 6; // its kind, and its five numbers

/** @typedef {{marks: number[], count: number}} Sheet The numbers of one surface's marks, and how many marks those are. */

/** @returns {(at: number, sheets: Sheet[]) => GamePicture} a function whose every result must reach Go, in order */
export function createPictures() {
  let shown = new Float32Array(0);
  let numbers = new Float32Array(0);
  let changes = new Uint8Array(0);

  /** @param {number} count of marks */
  function makeRoom(count) {
    shown = new Float32Array(count * MARK_SIZE).fill(Number.NaN); // which differs from any number
    numbers = new Float32Array(shown.length);
    changes = new Uint8Array(count);
  }

  return (at, sheets) => {
    const total = sheets.reduce((sum, { count }) => sum + count, 0);
    if (total > changes.length) makeRoom(2 * total);
    let mark = 0;
    let sent = 0;
    for (const { marks, count } of sheets) {
      for (let from = 0; from < count * MARK_SIZE; from += MARK_SIZE, mark++) {
        let bits = 0;
        for (let i = 0; i < MARK_SIZE; i++) {
          const number = Math.fround(marks[from + i]);
          if (number === shown[mark * MARK_SIZE + i]) continue;
          shown[mark * MARK_SIZE + i] = number;
          numbers[sent++] = number;
          bits |= 1 << i;
        }
        changes[mark] = bits;
      }
    }
    return { at, changes: toBase64(changes.subarray(0, total)), numbers: toBase64(numbers.subarray(0, sent)) };
  };
}
