// Makes QuickJS machines, as sim/script's Engine and VM describe them. They are given no
// function of the page's, so code in them can reach nothing outside. Each has an instance of the
// module to itself, so one that runs out of fuel or memory is cut off with no harm to the rest.

import { Instance } from "./quickjs.js";

/** In bytes. QuickJS must find its stack full before the browser finds its own. */
const STACK = 160 * 1024;
/** Fuel beyond what is allowed. With it, a loop reaches QuickJS's next check, which can name its line. */
const RESERVE = 20e6;
const OUT_OF_MEMORY = "InternalError: out of memory";
const OUT_OF_WORK = "InternalError: interrupted";

/**
 * @param {WebAssembly.Module} module
 * @returns {TicklabEngine}
 */
export function createEngine(module) {
  /** @type {Instance[]} Browsers are slow to free a memory, and a sweep wants hundreds of machines. */
  const spare = [];

  /** @param {Instance} instance */
  function recycle(instance) {
    if (instance.reset()) spare.push(instance);
  }

  return {
    start(guest, mostMemory) {
      try {
        const instance = spare.pop() ?? new Instance(module, mostMemory);
        return { call: startMachine(instance, guest), close: () => recycle(instance) };
      } catch (error) {
        return String(error);
      }
    },
  };
}

/**
 * @param {Instance} instance
 * @param {string} guest the script whose value answers requests
 * @returns {TicklabMachine["call"]}
 */
function startMachine(instance, guest) {
  const { c, fuel } = instance;
  const runtime = c.newRuntime();
  c.setMaxStackSize(runtime, STACK);
  const context = c.newContext(runtime, 0);
  const answerer = instance.lend(guest, (source, length) =>
    instance.lend("guest", (name) => c.evaluate(context, source, length, name, 0, 0)),
  );
  const undefinedValue = c.getUndefined();
  /** Holds one pointer: a call's argument, or the context of a promise's job. */
  const cell = c.malloc(4);

  let checks = 0;
  let allowedChecks = 0;
  let cutOff = false;

  instance.shouldStop = () => {
    checks++;
    return checks > allowedChecks || fuel.value < RESERVE;
  };
  c.enableInterrupts(runtime);

  const newString = (/** @type {string} */ text) => instance.lend(text, (pointer) => c.newString(context, pointer));

  /** Frees a value, and returns it as text. */
  function takeText(/** @type {number} */ value) {
    const pointer = c.getString(context, value);
    const text = instance.read(pointer);
    c.freeCString(context, pointer);
    c.freeValue(context, value);
    return text;
  }

  /**
   * Words what the guest could not catch. The machine is about to be closed, so nothing is freed.
   * @param {number} error
   */
  function describe(error) {
    if (instance.starved) return OUT_OF_MEMORY; // there may have been no room for an error
    const [name, message, stack] = ["name", "message", "stack"].map((key) =>
      takeText(c.getProp(context, error, newString(key))),
    );
    return `${name}: ${message}\n${stack}`;
  }

  /** @returns {string} the error that a promise's job ended with, or "" */
  function settlePromises() {
    if (!c.isJobPending(runtime)) return "";
    const outcome = c.executePendingJob(runtime, -1, cell); // the count of jobs, or an error
    const isCount = /^\d+$/.test(takeText(c.duplicate(context, outcome)));
    if (!isCount) return describe(outcome);
    c.freeValue(context, outcome);
    return "";
  }

  /** @param {string} request */
  function answer(request) {
    const argument = newString(request);
    instance.store(cell, argument);
    const result = c.call(context, answerer, undefinedValue, 1, cell);
    c.freeValue(context, argument);
    const thrown = c.resolveException(context, result);
    if (thrown) return `!${describe(thrown)}`;
    const text = takeText(result);
    const failure = settlePromises();
    return failure ? `!${failure}` : `=${text}`;
  }

  /** @param {unknown} error with which the browser ended a call */
  function explain(error) {
    if (fuel.value < 0) return OUT_OF_WORK;
    return error instanceof WebAssembly.RuntimeError ? OUT_OF_MEMORY : "InternalError: stack overflow";
  }

  return (request, mostChecks, mostFuel) => {
    if (cutOff) return "0 0 !";
    checks = 0;
    allowedChecks = mostChecks;
    fuel.value = mostFuel + RESERVE;
    let outcome;
    try {
      outcome = answer(request);
      if (outcome === "=") outcome = answer("");
    } catch (error) {
      cutOff = true;
      outcome = `!${explain(error)}`;
    }
    return `${checks} ${mostFuel + RESERVE - fuel.value} ${outcome}`;
  };
}
