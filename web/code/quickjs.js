// One instance of QuickJS's module, with a memory of its own. The package's loader can make an
// instance only asynchronously, and a machine is wanted at once. The letters here are the names
// that the package's build gave to the module's imports and exports: emscripten-module.browser.mjs
// lists them, and they change with its version.

const PAGE = 65536;
/** In bytes: the least memory that the module accepts. */
const FIRST_SIZE = 16 << 20;
/** In bytes: the module's data and stack, which lie below its heap, and room for the gaps in that heap. */
const OVERHEAD = 7 << 20;

/** In bytes. The data lie just below the stack. */
const STACK_SIZE = 5 << 20;

/** The system must find and clear each new page when it is first touched. */
const FUEL_PER_NEW_BYTE = 6;

const EXPORTS = /** @type {const} */ ({
  construct: "u",
  malloc: "v",
  free: "M",
  newRuntime: "K",
  setMaxStackSize: "D",
  enableInterrupts: "Fa",
  newContext: "N",
  freeValue: "P",
  freeCString: "S",
  duplicate: "T",
  getUndefined: "E",
  newString: "_",
  getString: "$",
  getProp: "ha",
  isJobPending: "fa",
  executePendingJob: "ga",
  call: "ma",
  resolveException: "na",
  evaluate: "pa",
  stackSave: "Oa",
  stackRestore: "Ma",
});

/** @typedef {Record<keyof typeof EXPORTS, (...values: number[]) => number>} Functions */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Instance {
  /** QuickJS asks this at intervals. */
  shouldStop = () => false;
  /** Whether the heap has been refused more memory. */
  starved = false;

  #memory;
  #bytes;
  #stack;
  #fresh;

  /**
   * @param {WebAssembly.Module} module metered by web/internal/shrink
   * @param {number} mostHeap in bytes
   */
  constructor(module, mostHeap) {
    this.#memory = new WebAssembly.Memory({ initial: FIRST_SIZE / PAGE, maximum: (mostHeap + OVERHEAD) / PAGE });
    this.#bytes = new Uint8Array(this.#memory.buffer);
    const { exports } = new WebAssembly.Instance(module, { a: this.#imports(module) });
    /** The work that the module may still do. It traps when that is below zero. */
    this.fuel = /** @type {WebAssembly.Global} */ (exports.fuel);
    /** The functions of the package's C interface. A value is a pointer, which its receiver must free. */
    this.c = /** @type {Functions} */ (
      Object.fromEntries(Object.entries(EXPORTS).map(([name, letters]) => [name, exports[letters]]))
    );
    this.c.construct();
    this.#stack = this.c.stackSave();
    this.#fresh = this.#bytes.slice(0, this.#stack - STACK_SIZE);
  }

  /** @param {WebAssembly.Module} module */
  #imports(module) {
    // The rest concern files, modules, the time of day and functions of the page's. A machine has none.
    const unused = WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0]);
    const abort = () => {
      throw new WebAssembly.RuntimeError("QuickJS aborted");
    };
    return {
      ...Object.fromEntries(unused),
      a: this.#memory,
      b: abort, // a failed assertion
      q: abort,
      r: abort, // exit
      i: () => Number(this.shouldStop()),
      k: (/** @type {number} */ size) => Number(this.#grow(size >>> 0)),
      m: (/** @type {bigint} */ _seconds, /** @type {number} */ tm) => this.#localTime(tm),
    };
  }

  /** @param {number} size in bytes */
  #grow(size) {
    const before = this.#bytes.length;
    try {
      this.#memory.grow(Math.ceil((size - before) / PAGE));
    } catch {
      this.starved = true;
      return false;
    }
    this.fuel.value -= (size - before) * FUEL_PER_NEW_BYTE;
    this.#bytes = new Uint8Array(this.#memory.buffer);
    return true;
  }

  /**
   * Fills in the one field of C's struct tm that QuickJS reads: tm_gmtoff. The zone is UTC, so that
   * every reader gets the same run.
   * @param {number} tm
   */
  #localTime(tm) {
    this.store(tm + 36, 0);
  }

  /**
   * Makes the instance as it was when new, even if a trap has cut it off midway.
   * @returns {boolean} false if it has grown, since memory cannot be given back
   */
  reset() {
    if (this.#bytes.length > FIRST_SIZE) return false;
    this.#bytes.set(this.#fresh);
    this.fuel.value = 2 ** 31 - 1;
    this.c.stackRestore(this.#stack);
    this.starved = false;
    return true;
  }

  /**
   * Lends a text to a function, as a C string.
   * @param {string} text
   * @param {(pointer: number, length: number) => number} use
   */
  lend(text, use) {
    const room = 3 * text.length;
    const pointer = this.c.malloc(room + 1);
    if (!pointer) throw new WebAssembly.RuntimeError("out of memory");
    const { written } = encoder.encodeInto(text, this.#bytes.subarray(pointer, pointer + room));
    this.#bytes[pointer + written] = 0;
    const result = use(pointer, written);
    this.c.free(pointer);
    return result;
  }

  /** @param {number} pointer to a C string, or 0 */
  read(pointer) {
    return pointer ? decoder.decode(this.#bytes.subarray(pointer, this.#bytes.indexOf(0, pointer))) : "";
  }

  /**
   * @param {number} place
   * @param {number} pointer to store there
   */
  store(place, pointer) {
    new DataView(this.#memory.buffer).setUint32(place, pointer, true);
  }
}
