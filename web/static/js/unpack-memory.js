// Undoes web/internal/shrink/pack_memory.go, which explains the packed form.

import { Reader } from "./bytes.js";
import { firstAddress } from "./unpack-code.js";

/**
 * Reads an offset that is either one that was used before, or near a guess at the next.
 * @param {Reader} column
 * @param {{highest: number}} table
 * @param {Uint8Array} [strings] the table's contents, if each of its entries ends with a zero
 */
function readOffset(column, table, strings) {
  const used = column.unsigned();
  if (used > 0) return used - 1;
  const { highest } = table;
  const guess = strings && highest < strings.length ? strings.indexOf(0, highest + 1) + 1 || highest + 1 : highest;
  table.highest = guess + column.signed();
  return table.highest;
}

/**
 * Writes the runtime's record of each function, after their index.
 * @param {import("./bytes.js").Writer} memory
 * @param {{count: number, namesAt: number, pctabAt: number}} layout
 * @param {Uint8Array[]} columns
 */
export function writeRecords(memory, { count, namesAt, pctabAt }, columns) {
  const [steps, names, pcs, data, plain] = columns.map((column) => new Reader(column));
  const [nameText, pcText] = [namesAt, pctabAt].map((at) => memory.bytes.subarray(at, memory.at));
  const [nameTable, pcTable, ...dataTables] = Array.from({ length: 258 }, () => ({ highest: 0 }));
  const view = new DataView(memory.bytes.buffer, memory.at);
  let at = 8 * count;
  const put = (/** @type {number} */ word) => {
    view.setUint32(at, word, true);
    at += 4;
    return word;
  };
  put(firstAddress + count);
  let [entry, unit, line] = [0, 0, 0];
  for (let i = 0; i < count; i++) {
    at += at % 8;
    view.setUint32(8 * i, firstAddress + i, true);
    view.setUint32(8 * i + 4, at, true);
    entry = put(entry + steps.signed());
    put(readOffset(names, nameTable, nameText));
    put(plain.unsigned()); // args
    put(plain.unsigned()); // deferreturn
    for (let n = 0; n < 3; n++) put(readOffset(pcs, pcTable, pcText)); // pcsp, pcfile, pcln
    const pcCount = put(plain.unsigned());
    unit = put(unit + steps.signed());
    line = put(line + steps.signed());
    const dataCount = put(plain.unsigned()) >>> 24;
    for (let n = 0; n < pcCount; n++) put(readOffset(pcs, pcTable, pcText));
    for (let n = 0; n < dataCount; n++) put(readOffset(data, dataTables[Math.max(n, 1)]) - 1);
  }
  memory.at += at;
}

/**
 * Writes findfunctab, the index from addresses to functions.
 * @param {import("./bytes.js").Writer} memory
 * @param {number} count of functions
 */
export function writeBuckets(memory, count) {
  const view = new DataView(memory.bytes.buffer, memory.at);
  const buckets = 16 * (count - 1);
  for (let i = 0; i < buckets; i++) view.setUint32(20 * i, i >> 4, true);
  memory.at += 20 * buckets;
}
