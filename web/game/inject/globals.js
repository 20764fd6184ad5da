// Finds the numbers that can be reached from a game's globals and that change, as expressions for a watch.

import { download } from "./real.js";
import { compileWatch } from "./watches.js";

const LIBRARY_BYTES = 200_000; // a longer script is an engine or a bundle, and has no globals of interest
const LIBRARIES = ["Phaser", "PIXI", "THREE", "Matter", "p5", "jQuery", "$", "_", "ticklab", "ticklabLane"];
/** The runtimes of Go and Emscripten. Their numbers count calls and handles, and say nothing of the game. */
const RUNTIMES = ["go", "Go", "Module", "GL", "Browser", "MainLoop", "SDL", "JSEvents", "Asyncify", "FS"];
const DEEPEST = 5; // properties in one expression
const MOST_OBJECTS = 1500;
const MOST_NUMBERS = 5000;
const FIRST_ITEMS = 3; // of an array of numbers, which may be a vector; of other things one is enough
const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;
const ourScript = document.currentScript;

/** Top-level `let`, `const` and `class` are on no object, so the names that follow those words are tried. */
async function declaredNames() {
  const readable = [...document.scripts]
    .filter((script) => script !== ourScript && script.type !== "module")
    .filter((script) => !script.src || script.src.startsWith(`${location.origin}/`));
  const texts = await Promise.all(readable.map(({ src, text }) => (src ? download(src) : text)));
  const code = texts.filter((text) => text.length < LIBRARY_BYTES).join("\n");
  const declared = code.matchAll(/\b(?:let|const|class)\s+([A-Za-z_$][\w$]*)|,\s*([A-Za-z_$][\w$]*)\s*(?:=[^=>]|;)/g);
  return new Set([...declared].map((match) => match[1] ?? match[2]).filter((name) => !(name in window)));
}

/** @returns {Promise<Map<string, () => unknown>>} */
async function lexicalGlobals() {
  const readers = new Map();
  for (const name of await declaredNames()) {
    const read = compileWatch(name);
    try {
      read();
      readers.set(name, read);
    } catch {
      // It was declared inside a function.
    }
  }
  return readers;
}

/**
 * Lists an object's plain properties. Getters are left alone, since reading one can change the game.
 * @param {object} object
 * @returns {[string, unknown][]}
 */
function plainProperties(object) {
  const listed = Array.isArray(object) || ArrayBuffer.isView(object);
  const length = listed && typeof Object.getOwnPropertyDescriptor(object, 0)?.value === "number" ? FIRST_ITEMS : 1;
  const keys = listed ? Array.from({ length }, (_, i) => String(i)) : Object.keys(object).slice(0, 300);
  if (Array.isArray(object)) keys.push("length");
  return keys.map((key) => [key, Object.getOwnPropertyDescriptor(object, key)?.value]);
}

/**
 * @param {[string, unknown][]} roots
 * @returns {Map<string, number>} by expression, the nearest first
 */
function reachableNumbers(roots) {
  const numbers = new Map();
  const seen = new Set();
  let level = roots;
  for (let depth = 0; depth < DEEPEST; depth++) {
    /** @type {[string, unknown][]} */
    const next = [];
    for (const [path, value] of level) {
      if (typeof value === "number" && numbers.size < MOST_NUMBERS) numbers.set(path, value);
      if (Object(value) !== value || seen.has(value) || seen.size >= MOST_OBJECTS) continue;
      try {
        if (value instanceof Node || /** @type {any} */ (value).window === value) continue;
        seen.add(value);
        for (const [key, inner] of plainProperties(/** @type {object} */ (value))) {
          const index = /^\d+$/.test(key) ? key : JSON.stringify(key);
          next.push([IDENTIFIER.test(key) ? `${path}.${key}` : `${path}[${index}]`, inner]);
        }
      } catch {
        // It belongs to another origin, or is a proxy that refuses.
      }
    }
    level = next;
  }
  return numbers;
}

/**
 * Call it before the game's scripts run.
 * @returns {() => Promise<string[]>} a function that lists the numbers which have changed since its last call
 */
export function createGlobalSearch() {
  const notTheGames = new Set([...Object.getOwnPropertyNames(window), ...LIBRARIES, ...RUNTIMES]);
  /** @type {Map<string, () => unknown> | undefined} */
  let lexical;
  let before = new Map();
  return async () => {
    lexical ??= await lexicalGlobals();
    /** @type {[string, unknown][]} */
    const roots = [...lexical].filter(([name]) => !notTheGames.has(name)).map(([name, read]) => [name, read()]);
    for (const name of Object.keys(window)) {
      const own = !notTheGames.has(name) && IDENTIFIER.test(name) && !name.startsWith("$ticklab");
      if (own) roots.push([name, Object.getOwnPropertyDescriptor(window, name)?.value]);
    }
    const now = reachableNumbers(roots);
    const changed = [...now.keys()].filter((path) => before.has(path) && !Object.is(before.get(path), now.get(path)));
    before = now;
    return changed.slice(0, 400);
  };
}
