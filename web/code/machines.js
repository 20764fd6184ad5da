// Makes QuickJS machines, as sim/script's Engine and VM describe them. They are given no
// function of the page's, so code in them can reach nothing outside.

import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";

/** @typedef {import("quickjs-emscripten-core").QuickJSWASMModule} Instance */
/** @typedef {import("quickjs-emscripten-core").QuickJSHandle} Handle */

/** The heap that all machines share, in WebAssembly's pages of 64 KB: 16 MB, growing to 256 MB. */
const HEAP = { initial: 256, maximum: 4096 };
/** In bytes. QuickJS must find its stack full before the browser finds its own. */
const STACK = 160 * 1024;
/** Ends a call whose few turns are each slow, in ms. */
const DEADLINE = 700;
/** What is left of that once other code has failed slowly, as the same code will in every lane. */
const LEAST_DEADLINE = 100;
/** How often a machine's memory is measured, once the heap is large enough for it to have too much. */
const CALLS_PER_MEASURE = 100;
const OUT_OF_MEMORY = "InternalError: out of memory";

/** The ms that failed calls have taken since the page last had a turn. */
let wasted = 0;

/** @param {number} ms */
function waste(ms) {
  wasted += ms;
  setTimeout(() => {
    wasted = 0;
  });
}

/** @param {WebAssembly.Module} wasmModule */
function instantiate(wasmModule) {
  const wasmMemory = new WebAssembly.Memory(HEAP);
  return newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule, wasmMemory }));
}

/**
 * @param {WebAssembly.Module} wasmModule
 * @returns {Promise<TicklabEngine>}
 */
export async function createEngine(wasmModule) {
  let current = await instantiate(wasmModule);

  /** An exception has cut QuickJS off midway, so later machines get a new instance. */
  async function replace(/** @type {Instance} */ spoiled) {
    if (spoiled === current) current = await instantiate(wasmModule);
  }

  return {
    start(guest, mostMemory) {
      const instance = current;
      try {
        return startMachine(instance, guest, mostMemory, () => replace(instance));
      } catch (error) {
        replace(instance);
        return String(error);
      }
    },
  };
}

/**
 * @param {Instance} instance
 * @param {string} guest the script whose value answers requests
 * @param {number} mostMemory in bytes
 * @param {() => void} spoil
 * @returns {TicklabMachine}
 */
function startMachine(instance, guest, mostMemory, spoil) {
  const runtime = instance.newRuntime({ memoryLimitBytes: mostMemory, maxStackSizeBytes: STACK });
  const context = runtime.newContext();
  const answerer = context.unwrapResult(context.evalCode(guest, "guest", { type: "global" }));
  const memory = instance.getWasmMemory();
  const heapSize = () => memory.buffer.byteLength;

  let checks = 0;
  let allowed = 0;
  let deadline = 0;
  let late = false;
  let calls = 0;
  let cutOff = false;

  runtime.setInterruptHandler(() => {
    checks++;
    late = performance.now() > deadline;
    return checks > allowed || late;
  });

  /**
   * @param {Handle} object
   * @param {string} name
   */
  const textOf = (object, name) => context.getProp(object, name).consume(context.getString);

  /** Words what the guest could not catch. With no memory for an error, QuickJS throws null. */
  function describe(/** @type {Handle} */ error) {
    if (late) return "slow";
    if (context.sameValue(error, context.null)) return OUT_OF_MEMORY;
    return `${textOf(error, "name")}: ${textOf(error, "message")}\n${textOf(error, "stack")}`;
  }

  /** In this build QuickJS's own limit sees only one allocation at a time, and not their sum. */
  function holdsTooMuch(/** @type {number} */ heapBefore) {
    calls++;
    const heap = heapSize();
    const due = heap > heapBefore || calls % CALLS_PER_MEASURE === 0;
    if (!due || heap <= mostMemory) return false;
    return Number(/memory used\s+\d+\s+(\d+)/.exec(runtime.dumpMemoryUsage())?.[1]) > mostMemory;
  }

  const nothing = context.newString("");
  const pass = (/** @type {Handle} */ request) => context.callFunction(answerer, context.undefined, request);

  /** @param {string} request */
  function answer(request) {
    const heapBefore = heapSize();
    const result = request === "" ? pass(nothing) : context.newString(request).consume(pass);
    if (result.error) return `!${result.error.consume(describe)}`;
    const text = result.value.consume(context.getString);
    const jobs = runtime.hasPendingJob() ? runtime.executePendingJobs() : undefined;
    if (jobs?.error) return `!${jobs.error.consume(describe)}`;
    return holdsTooMuch(heapBefore) ? `!${OUT_OF_MEMORY}` : `=${text}`;
  }

  return {
    call(request, most) {
      checks = 0;
      allowed = most;
      late = false;
      const start = performance.now();
      deadline = start + Math.max(DEADLINE - wasted, LEAST_DEADLINE);
      let outcome = "!";
      try {
        if (!cutOff) outcome = answer(request);
        if (outcome === "=") outcome = answer("");
      } catch (error) {
        cutOff = true;
        spoil();
        outcome = error instanceof WebAssembly.RuntimeError ? `!${OUT_OF_MEMORY}` : "!InternalError: stack overflow";
      }
      if (outcome[0] === "!" || outcome.includes("\ne ")) waste(performance.now() - start);
      return `${checks} ${outcome}`;
    },

    close() {
      if (cutOff) return;
      try {
        nothing.dispose();
        answerer.dispose();
        context.dispose();
        runtime.dispose();
      } catch {
        spoil(); // QuickJS aborts if running out of memory has left an object behind
      }
    },
  };
}
