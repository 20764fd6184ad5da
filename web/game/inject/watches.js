// Reads the watched numbers after each frame.

import { toBase64, world } from "./real.js";

/** Stands for a frame in which a watch had no number. NaN cannot: it is a value that games really reach. */
const NO_VALUE = -Number.MAX_VALUE;
const MOST_REPORTED = 32; // names; a game that makes up a name for each bullet would have no end of them

/** @typedef {{read: () => unknown, values: number[], error?: string}} Watched */

/**
 * Makes an expression into a function in the page's global scope, where it sees top-level `let` and `const`.
 * @param {string} expression
 * @returns {() => unknown}
 */
export function compileWatch(expression) {
  try {
    return world.eval(`() => (${expression}\n)`);
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

/**
 * @param {Map<string, Watched>} watched
 * @returns {GameColumn[]}
 */
function takeColumns(watched) {
  return [...watched].map(([name, { values, error }]) => ({
    name,
    error,
    values: toBase64(new Float64Array(values.splice(0))),
  }));
}

/** @param {Record<string, () => number>} ownReaders numbers of the lane itself, such as its time */
export function createWatches(ownReaders) {
  /** @type {Map<string, Watched>[]} */
  const [own, typed, reported] = [new Map(), new Map(), new Map()];
  const latest = new Map();
  for (const [name, read] of Object.entries(ownReaders)) own.set(name, { read, values: [] });

  /** @param {Watched} watch */
  function sampleOne(watch) {
    let value = NO_VALUE;
    try {
      const read = watch.read();
      if (["number", "boolean", "bigint"].includes(typeof read)) value = Number(read);
      else watch.error = `it is ${read === undefined || read === null ? read : `of type ${typeof read}`}, not a number`;
    } catch (error) {
      watch.error = String(error).slice(0, 200);
    }
    watch.values.push(value);
  }

  return {
    /** @param {string[]} expressions */
    set(expressions) {
      for (const name of typed.keys()) if (!expressions.includes(name)) typed.delete(name);
      for (const name of expressions) if (!typed.has(name)) typed.set(name, { read: compileWatch(name), values: [] });
    },
    /** The game's `window.ticklab.watch`. */
    report(/** @type {unknown} */ given, /** @type {unknown} */ value) {
      const name = String(given).slice(0, 80);
      if (!reported.has(name)) {
        if (reported.size >= MOST_REPORTED) return;
        reported.set(name, { read: () => latest.get(name), values: [] });
      }
      latest.set(name, value);
    },
    sample() {
      for (const watched of [own, typed, reported]) watched.forEach(sampleOne);
    },
    /** Returns the values since the last call. A watch that began meanwhile has only the last frames'. */
    take: () => ({ own: takeColumns(own), typed: takeColumns(typed), reported: takeColumns(reported) }),
  };
}
