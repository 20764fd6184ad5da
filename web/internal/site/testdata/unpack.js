// node unpack.js lzma|module CHUNK FILE...
// Gives each file to the page's decoder in chunks of a size. Prints the SHA-256 of the result, or the error.

import { Lzma } from "../../../static/js/lzma.js";
import { unpack } from "../../../static/js/unpack.js";

const [form, chunkSize, ...paths] = process.argv.slice(2);
const pause = async () => {};

async function* decompress(stream, file) {
  const lzma = new Lzma(stream, pause);
  await lzma.open();
  yield await lzma.take(file.readUint32LE(5));
  await lzma.close();
}

async function digest(file) {
  let at = 0;
  const stream = new ReadableStream({
    pull(out) {
      if (at >= file.length) return out.close();
      out.enqueue(file.subarray(at, at + Number(chunkSize)));
      at += Number(chunkSize);
    },
  });
  const pieces = form === "lzma" ? decompress(stream, file) : await unpack(stream, pause);
  const hash = require("node:crypto").createHash("sha256");
  for await (const piece of pieces) hash.update(piece);
  return hash.digest("hex");
}

(async () => {
  for (const path of paths) console.log(await digest(require("node:fs").readFileSync(path)).catch(String));
})();
