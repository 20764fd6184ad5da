// Each lane gets empty storage of its own, so lanes do not hear each other and the game's real saves stay as they are.

import { define, world, wrap } from "./real.js";

/** @returns {Storage} */
function memoryStorage() {
  /** @type {Record<string, string>} */
  const items = Object.create(null);
  /** @type {Record<string | symbol, unknown>} */
  const methods = {
    getItem: (/** @type {string} */ key) => items[key] ?? null,
    setItem(/** @type {string} */ key, /** @type {unknown} */ value) {
      items[key] = String(value);
    },
    removeItem(/** @type {string} */ key) {
      delete items[key];
    },
    key: (/** @type {number} */ index) => Object.keys(items)[index] ?? null,
    clear() {
      for (const key of Object.keys(items)) delete items[key];
    },
  };
  // Games also write `localStorage.best = 3`, and read back "3".
  const storage = new Proxy(items, {
    get: (_, key) => (key === "length" ? Object.keys(items).length : (methods[key] ?? Reflect.get(items, key))),
    set: (_, key, value) => Reflect.set(items, key, String(value)),
  });
  return /** @type {any} */ (storage);
}

function memoryCookies() {
  const jar = new Map();
  Object.defineProperty(document, "cookie", {
    configurable: true,
    get: () => [...jar].map((pair) => pair.join("=")).join("; "),
    set(text) {
      const [, name, value] = /^\s*([^=;]*)=?([^;]*)/.exec(text) ?? [];
      const expires = Date.parse(/;\s*expires=([^;]*)/i.exec(text)?.[1] ?? "");
      if (expires <= Date.now() || /;\s*max-age=(0|-)/i.test(text)) jar.delete(name);
      else jar.set(name, value);
    },
  });
}

/**
 * Stores that have names get names of the lane's own. What an earlier run left under such a name is deleted.
 * @param {string} prefix
 */
function renameStores(prefix) {
  const fresh = new Set();
  const rename = (/** @type {(...args: any[]) => any} */ call, /** @type {any} */ _, /** @type {any[]} */ args) =>
    call(prefix + args[0], ...args.slice(1));
  wrap(IDBFactory.prototype, "deleteDatabase", rename);
  wrap(IDBFactory.prototype, "open", (call, factory, args) => {
    if (!fresh.has(args[0])) factory.deleteDatabase(args[0]);
    fresh.add(args[0]);
    return rename(call, factory, args);
  });
  for (const name of ["open", "has", "delete"]) wrap(world.CacheStorage?.prototype, name, rename);
  wrap(world.StorageManager?.prototype, "getDirectory", async (call) => {
    const root = await call();
    if (!fresh.has(root.kind)) await root.removeEntry(prefix, { recursive: true }).catch(() => {});
    fresh.add(root.kind);
    return root.getDirectoryHandle(prefix, { create: true });
  });
  world.BroadcastChannel = class extends BroadcastChannel {
    constructor(/** @type {string} */ name) {
      super(prefix + name);
    }
  };
}

/** @param {string} lane a name that no other running copy of the game has */
export function isolateStorage(lane) {
  define(window, "localStorage", memoryStorage());
  define(window, "sessionStorage", memoryStorage());
  memoryCookies();
  define(window, "cookieStore", undefined);
  renameStores(`ticklab-${lane}-`);
  // A service worker would outlive the lane, and go on serving the game as it was before an edit.
  wrap(world.ServiceWorkerContainer?.prototype, "register", () => new Promise(() => {}));
}
