// Undoes web/internal/shrink/pack_code.go, which explains the packed form.

import { Reader, Writer } from "./bytes.js";

export const firstAddress = 0x1000;

// Packed code's own opcodes.
const ownAddress = 0xc5;
const resumePoint = 0xc6;
const getLast = 0xc7;
const setLast = 0xc8;
const frameSize = 0xc9;
const dispatch = 0xca;
const realigned = 0xcb;
const firstPhrase = 0xd0;
const prefixed = 0xfc;

// The form of each of WebAssembly's opcodes. The rest have no operand.
const [opensBlock, endsBlock, oneNumber, loadOrStore, rare] = [1, 2, 3, 4, 5];
const forms = new Uint8Array(256)
  .fill(opensBlock, 0x02, 0x05) // block, loop, if
  .fill(endsBlock, 0x0b, 0x0c)
  .fill(oneNumber, 0x0c, 0x0e) // br, br_if
  .fill(oneNumber, 0x10, 0x11) // call
  .fill(oneNumber, 0x20, 0x25) // local.get to global.set
  .fill(loadOrStore, 0x28, 0x3f)
  .fill(oneNumber, 0x3f, 0x43); // memory.size to i64.const
for (const op of [0x0e, 0x11, 0x43, 0x44, prefixed]) forms[op] = rare;

/**
 * @param {Reader} from
 * @param {Writer} to
 */
function copyNumber(from, to) {
  let byte;
  do {
    byte = from.byte();
    to.byte(byte);
  } while (byte > 0x7f);
}

/**
 * Copies the operands of an instruction that is packed as it stands.
 * @param {number} op
 * @param {Reader} code
 * @param {Writer} body
 */
function copyRareOperands(op, code, body) {
  let bytes = op === 0x43 ? 4 : op === 0x44 ? 8 : 0; // f32.const, f64.const
  let numbers = op === 0x11 ? 2 : 0; // call_indirect
  if (op === 0x0e || op === prefixed) {
    const first = code.unsigned();
    body.unsigned(first);
    if (op === 0x0e)
      numbers = first + 1; // br_table
    else bytes = first === 10 ? 2 : first === 11 ? 1 : 0; // memory.copy, memory.fill
  }
  for (; bytes > 0; bytes--) body.byte(code.byte());
  for (; numbers > 0; numbers--) copyNumber(code, body);
}

export class CodeUnpacker {
  #phrases;
  /** @type {number[]} where each phrase's length is */
  #phraseStarts = [];
  #frames;
  #code;
  #body;
  #alignments = new Uint8Array(0x40);

  // What those opcodes stand for in the function that is being written.
  #number = firstAddress;
  #resumePoint = 0;
  #lastLocal = 0;
  #frameSize = 0;

  /**
   * @param {Uint8Array} phrases
   * @param {Uint8Array} frames
   * @param {Uint8Array} code
   * @param {number} longest the size of the longest function
   */
  constructor(phrases, frames, code, longest) {
    this.#phrases = phrases;
    for (let at = 0; at < phrases.length; at += 1 + phrases[at]) this.#phraseStarts.push(at);
    this.#frames = new Reader(frames);
    this.#code = new Reader(code);
    this.#body = new Writer(longest);
  }

  /** @returns {Uint8Array} the next function's body, until the next call */
  next() {
    const code = this.#code;
    const body = this.#body;
    body.at = 0;
    this.#lastLocal = this.#copyLocals();
    this.#frameSize = this.#frames.unsigned();
    this.#resumePoint = 0;
    /** @type {number[]} for the frame's blocks that have yet to end, innermost last */
    let runs = [];
    let inside = 0;
    for (let depth = 0; depth >= 0; ) {
      let op = code.byte();
      if (op >= firstPhrase && op !== prefixed) op = this.#writePhrase(op - firstPhrase);
      if (op === realigned) {
        this.#alignments[code.byte()] = code.byte();
      } else if (op === dispatch) {
        runs = this.#writeDispatch().reverse();
        inside = 0;
      } else if (op >= ownAddress && op !== prefixed) {
        this.#writeOwn(op);
      } else {
        body.byte(op);
        const form = forms[op];
        if (form === oneNumber || form === opensBlock) copyNumber(code, body);
        if (form === opensBlock) {
          depth++;
          inside++;
        } else if (form === endsBlock) {
          depth--;
          if (inside > 0) inside--;
          else this.#resumePoint += runs.pop() ?? 0;
        } else if (form === loadOrStore) {
          const packed = code.unsigned();
          body.byte(this.#alignments[op]);
          body.unsigned((packed >>> 2) * (packed & 1 ? 1 : 8) + (packed & 2 ? this.#frameSize : 0));
        } else if (form === rare) {
          copyRareOperands(op, code, body);
        }
      }
    }
    this.#number++;
    return body.bytes.subarray(0, body.at);
  }

  /**
   * @param {number} index
   * @returns {number} the opcode that ends it, which is left to the caller
   */
  #writePhrase(index) {
    const phrases = this.#phrases;
    const body = this.#body;
    const start = this.#phraseStarts[index];
    const last = start + phrases[start];
    for (let at = start + 1; at < last; at++) {
      if (phrases[at] < ownAddress) body.byte(phrases[at]);
      else this.#writeOwn(phrases[at]);
    }
    return phrases[last];
  }

  /** @param {number} op from ownAddress to frameSize */
  #writeOwn(op) {
    const body = this.#body;
    if (op === getLast || op === setLast) {
      body.byte(op === getLast ? 0x20 : 0x21); // local.get, local.set
      body.unsigned(this.#lastLocal);
    } else if (op === frameSize) {
      body.byte(0x41); // i32.const
      body.signed(this.#frameSize);
    } else {
      body.byte(0x42); // i64.const
      body.signed(op === resumePoint ? this.#resumePoint : this.#number * 0x10000);
    }
  }

  /** @returns {number} how many there are */
  #copyLocals() {
    const groups = this.#frames.unsigned();
    this.#body.unsigned(groups);
    let locals = 0;
    for (let i = 0; i < groups; i++) {
      const count = this.#frames.unsigned();
      this.#body.unsigned(count);
      this.#body.byte(this.#frames.byte());
      locals += count;
    }
    return locals;
  }

  /** @returns {number[]} how many times the br_table has each label */
  #writeDispatch() {
    const runs = [];
    let labels = 0;
    for (let left = this.#frames.unsigned(); left > 0; left--) {
      runs.push(this.#frames.unsigned());
      labels += runs[runs.length - 1];
    }
    this.#body.byte(0x0e);
    this.#body.unsigned(labels - 1);
    for (let label = 0; label < runs.length; label++) {
      for (let i = 0; i < runs[label]; i++) this.#body.unsigned(label);
    }
    return runs;
  }
}
