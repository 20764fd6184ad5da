// Turns a download back into a module as it arrives. The packed form is in web/internal/shrink/pack.go.

import { Reader, Writer } from "./bytes.js";
import { damaged, Lzma } from "./lzma.js";
import { CodeUnpacker } from "./unpack-code.js";
import { writeBuckets, writeRecords } from "./unpack-memory.js";

/** How many bytes of code are unpacked at a time. */
const pieceSize = 0x10000;
/** Browsers compile nothing larger, so a greater size comes of damage. */
const largestModule = 2 ** 30;

/**
 * @param {ReadableStream<Uint8Array>} file
 * @param {() => Promise<void>} pause is called every few milliseconds of work
 * @returns {Promise<AsyncGenerator<Uint8Array> | null>} the module in pieces, or null if the file is something else
 */
export async function unpack(file, pause) {
  const lzma = new Lzma(file, pause);
  return (await lzma.open()) ? pieces(lzma, pause) : null;
}

/**
 * @param {Lzma} lzma
 * @param {() => Promise<void>} pause
 */
async function* pieces(lzma, pause) {
  const number = async () => {
    const bytes = [];
    do bytes.push(...(await lzma.take(1)));
    while (bytes[bytes.length - 1] > 0x7f);
    const value = new Reader(Uint8Array.from(bytes)).unsigned();
    if (!(value <= largestModule)) throw damaged();
    return value;
  };
  const part = async () => lzma.take(await number());

  const functions = await number();
  yield await part();

  const longest = await number();
  const [phrases, frames, packed] = [await part(), await part(), await part()];
  const code = new CodeUnpacker(phrases, frames, packed, longest);
  const piece = new Writer(pieceSize + longest + 5);
  for (let i = 1; i <= functions; i++) {
    const body = code.next();
    piece.unsigned(body.length);
    piece.append(body);
    if (piece.at < pieceSize && i < functions) continue;
    yield piece.bytes.slice(0, piece.at);
    piece.at = 0;
    await pause();
  }
  yield await part();

  const memory = new Writer(await number());
  const layout = { count: await number(), namesAt: await number(), pctabAt: await number() };
  // Each stretch goes to the browser at once, so that little is left to do when the download ends.
  let given = 0;
  const fresh = () => {
    const stretch = memory.bytes.subarray(given, memory.at);
    given = memory.at;
    return stretch;
  };
  memory.append(await part());
  yield fresh();
  const columns = [await part(), await part(), await part(), await part(), await part()];
  if (layout.count > 0) writeRecords(memory, layout, columns);
  memory.append(await part());
  if (layout.count > 0) writeBuckets(memory, layout.count);
  yield fresh();
  memory.append(await part());
  await lzma.close();
  yield fresh();
}
