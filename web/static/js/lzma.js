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
    const [output, recent] = [this.#output, this.#recent];
    const inputLimit = this.#input.length - (this.#inputEnded ? 0 : longestMove);
    let [state, at] = [this.#state, this.#written];
    while (at < goal && this.#registers[cursor] <= inputLimit) {
      if (this.#bit(isMatch + state) === 0) {
        const start = literals + (at > 0 ? output[at - 1] >> 4 : 0) * 0x300;
        output[at] = this.#literal(start, state < 7 ? -1 : output[at - recent[0] - 1]);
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

  /**
   * @param {number} start of the probabilities
   * @param {number} expected the byte that the last match would have copied next, or -1 after a literal
   */
  #literal(start, expected) {
    let node = 1;
    let agrees = expected >= 0 ? 1 : 0;
    for (let i = 7; i >= 0; i--) {
      const expectedBit = (expected >> i) & agrees;
      const bit = this.#bit(start + ((agrees + expectedBit) << 8) + node);
      node = (node << 1) | bit;
      agrees &= ~(bit ^ expectedBit);
    }
    return node & 0xff;
  }

  /** @param {number} start of the probabilities: two choices, then trees of 8, 8 and 256 */
  #length(start) {
    let tree = this.#bit(start);
    if (tree === 1) tree += this.#bit(start + 1);
    return 2 + 8 * tree + this.#tree(start + 2 + 8 * tree, tree < 2 ? 3 : 8);
  }

  /** @param {number} length of the match */
  #distance(length) {
    const slot = this.#tree(posSlot + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + this.#reversedTree(posSpecial + base - slot, bits);
    return base + (this.#plainBits(bits - 4) << 4) + this.#reversedTree(align, 4);
  }

  /**
   * @param {number} start of the probabilities
   * @param {number} count of bits, highest first
   */
  #tree(start, count) {
    let node = 1;
    for (let i = 0; i < count; i++) node = (node << 1) | this.#bit(start + node);
    return node - (1 << count);
  }

  /**
   * @param {number} start of the probabilities
   * @param {number} count of bits, lowest first
   */
  #reversedTree(start, count) {
    let value = 0;
    for (let i = 0, node = 1; i < count; i++) {
      const bit = this.#bit(start + node);
      node = (node << 1) | bit;
      value |= bit << i;
    }
    return value;
  }

  /** @param {number} count of bits that have no probability */
  #plainBits(count) {
    const registers = this.#registers;
    let value = 0;
    for (let i = 0; i < count; i++) {
      registers[range] >>>= 1;
      const bit = +(registers[code] >>> 0 >= registers[range]);
      registers[code] -= registers[range] & (0 - bit);
      value = (value << 1) | bit;
      if (registers[range] >>> 24 === 0) this.#shift();
    }
    return value;
  }

  /** @param {number} index of the bit's probability of being 0, which it then adjusts */
  #bit(index) {
    const registers = this.#registers;
    const probability = this.#probabilities[index];
    const bound = Math.imul(registers[range] >>> 11, probability);
    const bit = +(registers[code] >>> 0 >= bound >>> 0);
    // A mask picks between the two cases, since a processor could not predict a branch.
    const ifOne = (0 - bit) | 0;
    registers[code] -= bound & ifOne;
    registers[range] = bound + ((registers[range] - bound - bound) & ifOne);
    this.#probabilities[index] = probability + (((2048 - probability) >> 5) & ~ifOne) - ((probability >> 5) & ifOne);
    if (registers[range] >>> 24 === 0) this.#shift();
    return bit;
  }

  #shift() {
    const registers = this.#registers;
    registers[range] <<= 8;
    registers[code] = (registers[code] << 8) | this.#input[registers[cursor]++];
  }
}
