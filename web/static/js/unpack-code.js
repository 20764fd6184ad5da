// Undoes web/internal/shrink/pack_code.go, which explains the packed form.

import { Reader, Writer } from "./bytes.js";

const escapeByte = 0xdf;
const firstPhrase = 0xe0;
export const firstAddress = 0x1000;

/**
 * Writes out the phrases in some packed code.
 * @param {Uint8Array} packed
 * @param {Uint8Array} phrases each after its length
 * @param {number} size of the result
 */
export function expandPhrases(packed, phrases, size) {
  const starts = [];
  for (let at = 0; at < phrases.length; at += 1 + phrases[at]) starts.push(at);
  const code = new Uint8Array(size);
  for (let from = 0, to = 0; from < packed.length; ) {
    const byte = packed[from++];
    if (byte < escapeByte || byte >= firstPhrase + starts.length) {
      code[to++] = byte;
    } else if (byte === escapeByte) {
      code[to++] = packed[from++];
    } else {
      const start = starts[byte - firstPhrase];
      for (let i = 1; i <= phrases[start]; i++) code[to++] = phrases[start + i];
    }
  }
  return code;
}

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
  if (op === 0x0e || op === 0xfc) {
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
  #frames;
  #code;
  #alignments = new Uint8Array(0x40);
  #number = firstAddress;
  #body;

  /**
   * @param {Uint8Array} frames
   * @param {Uint8Array} code with its phrases written out
   * @param {number} longest the size of the longest function
   */
  constructor(frames, code, longest) {
    this.#frames = new Reader(frames);
    this.#code = new Reader(code);
    this.#body = new Writer(longest);
  }

  /** @returns {Uint8Array} the next function's body, until the next call */
  next() {
    const [frames, code, body] = [this.#frames, this.#code, this.#body];
    body.at = 0;
    const lastLocal = this.#copyLocals();
    const frameSize = frames.unsigned();
    /** @type {number[]} */
    let runs = [];
    let [depth, inside, ended, resumePoint] = [0, 0, 0, 0];
    while (depth >= 0) {
      const op = code.byte();
      switch (op) {
        case 0x02: // block
        case 0x03: // loop
        case 0x04: // if
          depth++;
          inside++;
          body.byte(op);
          copyNumber(code, body);
          break;
        case 0x0b: // end
          depth--;
          if (inside > 0) inside--;
          else if (ended < runs.length) resumePoint += runs[ended++];
          body.byte(op);
          break;
        case 0x0c: // br
        case 0x0d: // br_if
        case 0x10: // call
        case 0x20: // local.get
        case 0x21: // local.set
        case 0x22: // local.tee
        case 0x23: // global.get
        case 0x24: // global.set
        case 0x3f: // memory.size
        case 0x40: // memory.grow
        case 0x41: // i32.const
        case 0x42: // i64.const
          body.byte(op);
          copyNumber(code, body);
          break;
        case 0x0e:
        case 0x11:
        case 0x43:
        case 0x44:
        case 0xfc:
          body.byte(op);
          copyRareOperands(op, code, body);
          break;
        case 0xc5: // ownAddress
        case 0xc6: // resumePoint
          body.byte(0x42);
          body.signed(op === 0xc5 ? this.#number * 0x10000 : resumePoint);
          break;
        case 0xc7: // getLast
        case 0xc8: // setLast
          body.byte(op === 0xc7 ? 0x20 : 0x21);
          body.unsigned(lastLocal);
          break;
        case 0xc9: // frameSize
          body.byte(0x41);
          body.signed(frameSize);
          break;
        case 0xca: // dispatch
          runs = this.#writeDispatch();
          inside = 0;
          break;
        case 0xcb: // realigned
          this.#alignments[code.byte()] = code.byte();
          break;
        default:
          body.byte(op);
          if (op >= 0x28 && op <= 0x3e) {
            // A load or a store.
            const packed = code.unsigned();
            body.byte(this.#alignments[op]);
            body.unsigned((packed >>> 2) * (packed & 1 ? 1 : 8) + (packed & 2 ? frameSize : 0));
          }
      }
    }
    this.#number++;
    return body.bytes.subarray(0, body.at);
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
