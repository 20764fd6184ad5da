// Reads and writes the numbers of a WebAssembly module, which are in LEB128: seven bits a byte, lowest first.

import { damaged } from "./lzma.js";

export class Reader {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  byte() {
    if (this.at >= this.bytes.length) throw damaged();
    return this.bytes[this.at++];
  }

  unsigned() {
    let byte = this.byte();
    let value = byte & 0x7f;
    for (let weight = 0x80; byte > 0x7f; weight *= 0x80) {
      byte = this.byte();
      value += (byte & 0x7f) * weight;
    }
    return value;
  }

  signed() {
    const start = this.at;
    const value = this.unsigned();
    return this.bytes[this.at - 1] & 0x40 ? value - 0x80 ** (this.at - start) : value;
  }
}

export class Writer {
  at = 0;

  /** @param {number} size the most that will be written */
  constructor(size) {
    this.bytes = new Uint8Array(size);
  }

  /** @param {number} byte */
  byte(byte) {
    if (this.at >= this.bytes.length) throw damaged();
    this.bytes[this.at++] = byte;
  }

  /** @param {Uint8Array} bytes */
  append(bytes) {
    if (this.at + bytes.length > this.bytes.length) throw damaged();
    this.bytes.set(bytes, this.at);
    this.at += bytes.length;
  }

  /** @param {number} value below 2³² */
  unsigned(value) {
    for (; value > 0x7f; value >>>= 7) this.byte(value | 0x80);
    this.byte(value);
  }

  /** @param {number} value from 0 and below 2³² */
  signed(value) {
    for (; value > 0x3f; value >>>= 7) this.byte(value | 0x80);
    this.byte(value);
  }
}
