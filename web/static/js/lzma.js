// Decompresses a .lzma file as it arrives. It reads only what web/internal/lzma writes: a stated length,
// and the properties lc = 4, lp = 0, pb = 0. The names are those of the specification in the LZMA SDK.

const headerSize = 18; // with the first five bytes of the range decoder
/** The most input that one move can take. */
const longestMove = 20;

// Where each group of probabilities starts, in one array.
const isMatch = 0;
const isRep = 12;
const isRepG0 = 24;
const isRepG1 = 36;
const isRepG2 = 48;
const isRep0Long = 60;
const align = 72;
const posSpecial = 88;
const posSlot = 216;
const matchLength = 472;
const repLength = 746;
const literals = 1020;

// The range decoder's registers. A plain variable would be allocated anew whenever it passed 31 bits.
const range = 0;
const code = 1;
const cursor = 2;

/** In place of an expected byte. */
const none = -1;

export const damaged = () => new Error("The download was cut short or damaged.");

export class Lzma {
  /** @type {Uint8Array} */
  #input = new Uint8Array(0);
  #inputEnded = false;
  #registers = Int32Array.of(-1, 0, 0);
  #probabilities = new Uint16Array(literals + 16 * 0x300).fill(1024);
  #state = 0;
  #recent = new Int32Array(4);
  #output = new Uint8Array(0);
  #written = 0;
  #taken = 0;
  #source;
  #pause;

  /**
   * @param {ReadableStream<Uint8Array>} file
   * @param {() => Promise<void>} pause is called every few milliseconds of work
   */
  constructor(file, pause) {
    this.#source = file.getReader();
    this.#pause = pause;
  }

  /** @returns {Promise<boolean>} whether the file starts as it should */
  async open() {
    await this.#fill(headerSize);
    if (this.#input.length < headerSize) return false;
    const header = new DataView(this.#input.buffer);
    const length = header.getUint32(5, true);
    if (header.getUint8(0) !== 4 || header.getUint32(1, true) !== Math.max(length, 4096)) return false;
    this.#output = new Uint8Array(length);
    this.#registers[code] = header.getInt32(14);
    this.#registers[cursor] = headerSize;
    return true;
  }

  /** @param {number} count of the next bytes to return */
  async take(count) {
    const end = this.#taken + count;
    if (end > this.#output.length) throw damaged();
    while (this.#written < end) {
      await this.#fill(2 * longestMove);
      this.#decode(Math.min(end, this.#written + 0x10000));
      await this.#pause();
    }
    this.#taken = end;
    return this.#output.subarray(end - count, end);
  }

  /** Throws unless the file was whole. Damage anywhere leaves the range decoder with a code that is not 0. */
  async close() {
    await this.#fill(1);
    const { [code]: left, [cursor]: read } = this.#registers;
    if (left !== 0 || read !== this.#input.length || this.#taken !== this.#output.length) throw damaged();
  }

  /** @param {number} count of unread bytes to wait for, unless the file ends first */
  async #fill(count) {
    while (!this.#inputEnded && this.#input.length - this.#registers[cursor] < count) {
      const { value: chunk = new Uint8Array(0), done } = await this.#source
        .read()
        .catch(() => Promise.reject(damaged()));
      const unread = this.#input.subarray(this.#registers[cursor]);
      this.#input = new Uint8Array(unread.length + chunk.length);
      this.#input.set(unread);
      this.#input.set(chunk, unread.length);
      this.#registers[cursor] = 0;
      this.#inputEnded = done;
    }
  }

  /** @param {number} goal how much output to reach, if the input lasts */
  #decode(goal) {
    const output = this.#output;
    const recent = this.#recent;
    const inputLimit = this.#input.length - (this.#inputEnded ? 0 : longestMove);
    let state = this.#state;
    let at = this.#written;
    while (at < goal && this.#registers[cursor] <= inputLimit) {
      if (this.#bit(isMatch + state) === 0) {
        const start = literals + (at > 0 ? output[at - 1] >> 4 : 0) * 0x300;
        output[at] = this.#tree(start, 8, state < 7 ? none : output[at - recent[0] - 1]);
        at++;
        state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
        continue;
      }
      let length = 1;
      if (this.#bit(isRep + state) === 0) {
        length = this.#length(matchLength);
        this.#promote(3);
        recent[0] = this.#distance(length);
        state = state < 7 ? 7 : 10;
      } else {
        let index = this.#bit(isRepG0 + state);
        if (index === 1) index += this.#bit(isRepG1 + state);
        if (index === 2) index += this.#bit(isRepG2 + state);
        this.#promote(index);
        if (index > 0 || this.#bit(isRep0Long + state) === 1) length = this.#length(repLength);
        state = state >= 7 ? 11 : length > 1 ? 8 : 9;
      }
      if (recent[0] < 0 || recent[0] >= at || at + length > output.length) throw damaged();
      for (let from = at - recent[0] - 1; length > 0; length--) output[at++] = output[from++];
    }
    if (this.#registers[cursor] > this.#input.length) throw damaged();
    this.#state = state;
    this.#written = at;
  }

  /** @param {number} index of the recent distance that is to become the latest */
  #promote(index) {
    const recent = this.#recent;
    const distance = recent[index];
    for (let i = index; i > 0; i--) recent[i] = recent[i - 1];
    recent[0] = distance;
  }

  /** @param {number} start of the probabilities: two choices, then trees of 8, 8 and 256 */
  #length(start) {
    let tree = this.#bit(start);
    if (tree === 1) tree += this.#bit(start + 1);
    return 2 + 8 * tree + this.#tree(start + 2 + 8 * tree, tree < 2 ? 3 : 8, none);
  }

  /** @param {number} length of the match */
  #distance(length) {
    const slot = this.#tree(posSlot + 64 * Math.min(length - 2, 3), 6, none);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + reversed(this.#tree(posSpecial + base - slot, bits, none), bits);
    return base + (this.#plainBits(bits - 4) << 4) + reversed(this.#tree(align, 4, none), 4);
  }

  /** @param {number} count of bits that have no probability */
  #plainBits(count) {
    const registers = this.#registers;
    let size = registers[range];
    let left = registers[code];
    let value = 0;
    for (let i = 0; i < count; i++) {
      size >>>= 1;
      const isZero = (left - size) >> 31;
      left = (left - (size & ~isZero)) | 0;
      value = (value << 1) | (isZero + 1);
      if (size >>> 24 === 0) {
        size <<= 8;
        left = (left << 8) | this.#input[registers[cursor]++];
      }
    }
    registers[range] = size;
    registers[code] = left;
    return value;
  }

  /** @param {number} index of the bit's probability */
  #bit(index) {
    return this.#tree(index - 1, 1, none);
  }

  /**
   * Reads some bits, highest first. The bits so far pick each one's probability of being 0, which is then
   * adjusted. Most of the time is spent here. Masks stand in for branches that a processor could not predict.
   * @param {number} start of the probabilities
   * @param {number} count of bits
   * @param {number} expected for a literal after a match, the byte that the match would have copied next.
   * That also picks the probabilities, for as long as the two agree
   */
  #tree(start, count, expected) {
    const registers = this.#registers;
    const probabilities = this.#probabilities;
    let size = registers[range];
    let left = registers[code];
    let agrees = expected === none ? 0 : 1;
    let node = 1;
    for (let i = count - 1; i >= 0; i--) {
      const expectedBit = (expected >> i) & agrees;
      const index = (start + ((agrees + expectedBit) << 8) + node) | 0;
      const probability = probabilities[index];
      const bound = Math.imul(size >>> 11, probability);
      const bit = +(left >>> 0 >= bound >>> 0);
      const ifOne = (0 - bit) | 0;
      left = (left - (bound & ifOne)) | 0;
      size = (bound + ((size - bound - bound) & ifOne)) | 0;
      probabilities[index] = probability + (((2048 - probability) >> 5) & ~ifOne) - ((probability >> 5) & ifOne);
      if (size >>> 24 === 0) {
        size <<= 8;
        left = (left << 8) | this.#input[registers[cursor]++];
      }
      node = (node << 1) | bit;
      agrees &= ~(bit ^ expectedBit);
    }
    registers[range] = size;
    registers[code] = left;
    return node - (1 << count);
  }
}

/**
 * @param {number} value
 * @param {number} count of its bits
 */
function reversed(value, count) {
  let result = 0;
  for (let i = 0; i < count; i++) result = (result << 1) | ((value >> i) & 1);
  return result;
}
