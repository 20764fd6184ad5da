// Stand-ins for elements, so that a loop which is pasted with its canvas and its buttons can run.
// A stand-in has every property, and can be called or made with new. It does nothing, and shows nothing.

/** @param {any} global which has its document by now */
export function addElements(global) {
  // Code waits for these to run out, or takes an object that has them for a promise.
  const MISSING = ["firstChild", "lastChild", "nextSibling", "parentNode", "parentElement", "then"];

  /** @returns {any} */
  function standIn() {
    /** @type {Map<string | symbol, unknown>} */
    const properties = new Map(MISSING.map((name) => [name, undefined]));
    properties.set(Symbol.toPrimitive, () => 0);
    properties.set(Symbol.iterator, () => [].values());
    properties.set("addEventListener", (/** @type {string} */ type, /** @type {unknown} */ listener) => {
      if (type === "load") global.setTimeout(listener);
    });
    // An arrow function could not be made with new.
    return new Proxy(function element() {}, {
      get(_, name) {
        if (!properties.has(name)) properties.set(name, standIn());
        return properties.get(name);
      },
      set(_, name, value) {
        properties.set(name, value);
        if (name === "onload" && typeof value === "function") global.setTimeout(value);
        return true;
      },
      apply: () => context,
      construct: standIn,
    });
  }

  // What every call returns. There is one, since a game makes thousands of calls in a second.
  const context = standIn();
  const { document } = global;
  for (const name of ["getElementById", "querySelector", "createElement"]) document[name] = standIn;
  for (const name of ["querySelectorAll", "getElementsByTagName", "getElementsByClassName"]) {
    document[name] = () => [standIn()];
  }
  Object.assign(document.body, { style: {}, append() {}, appendChild: (/** @type {unknown} */ child) => child });
  Object.assign(global, { Image: standIn(), Audio: standIn(), innerWidth: 600, innerHeight: 120, devicePixelRatio: 1 });
}
