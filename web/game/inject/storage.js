// Each lane gets empty storage of its own, so lanes do not hear each other and the game's real saves stay as they are.

import { define, world, wrap } from "./real.js";

/** @type {WeakMap<object, Map<string, string>>} */
const storedItems = new WeakMap();

/** Games add methods to Storage.prototype, and call its own on their storage. So ours are put there. */
function redirectStorageMethods() {
  /** @type {Record<string, (items: Map<string, string>, ...args: any[]) => unknown>} */
  const methods = {
    getItem: (items, key) => items.get(String(key)) ?? null,
    setItem: (items, key, value) => void items.set(String(key), String(value)),
    removeItem: (items, key) => void items.delete(String(key)),
    key: (items, index) => [...items.keys()][index] ?? null,
    clear: (items) => items.clear(),
  };
  for (const [name, method] of Object.entries(methods)) {
    wrap(Storage.prototype, name, (call, storage, args) => {
      const items = storedItems.get(storage);
      return items ? method(items, ...args) : call(...args);
    });
  }
}

/**
 * @param {Map<string, string>} items
 * @returns {Storage}
 */
function memoryStorage(items) {
  const stored = (/** @type {any} */ key) => items.get(key);
  // Games also write `localStorage.best = 3`, and read back "3".
  const storage = new Proxy(Object.create(Storage.prototype), {
    get: (base, key) => (key === "length" ? items.size : key in base ? base[key] : stored(key)),
    set: (_, key, value) => Boolean(items.set(String(key), String(value))),
    has: (base, key) => key in base || stored(key) !== undefined,
    deleteProperty: (_, key) => items.delete(String(key)) || true,
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (_, key) =>
      stored(key) === undefined
        ? undefined
        : { value: stored(key), writable: true, enumerable: true, configurable: true },
  });
  storedItems.set(storage, items);
  return storage;
}

/** @param {Map<string, string>} jar */
function memoryCookies(jar) {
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
 * @param {Map<string, string>} fresh the stores that this run has emptied
 */
function renameStores(prefix, fresh) {
  const rename = (/** @type {(...args: any[]) => any} */ call, /** @type {any} */ _, /** @type {any[]} */ args) =>
    call(prefix + args[0], ...args.slice(1));
  wrap(IDBFactory.prototype, "deleteDatabase", rename);
  wrap(IDBFactory.prototype, "open", (call, factory, args) => {
    if (!fresh.has(args[0])) factory.deleteDatabase(args[0]);
    fresh.set(args[0], "");
    return rename(call, factory, args);
  });
  for (const name of ["open", "has", "delete"]) wrap(world.CacheStorage?.prototype, name, rename);
  wrap(world.StorageManager?.prototype, "getDirectory", async (call) => {
    const root = await call();
    if (!fresh.has(root.kind)) await root.removeEntry(prefix, { recursive: true }).catch(() => {});
    fresh.set(root.kind, "");
    return root.getDirectoryHandle(prefix, { create: true });
  });
  world.BroadcastChannel = class extends BroadcastChannel {
    constructor(/** @type {string} */ name) {
      super(prefix + name);
    }
  };
}

/** A service worker would outlive the lane, and go on serving the game as it was before an edit. So none starts. */
function standInForServiceWorkers() {
  const workers = world.ServiceWorkerContainer?.prototype;
  const registration = Object.assign(new EventTarget(), {
    ...{ installing: null, waiting: null, active: null, scope: new URL(".", location.href).href },
    update: async () => registration,
    unregister: async () => true,
  });
  wrap(workers, "register", async () => registration);
  if (workers) define(workers, "ready", Promise.resolve(registration));
}

/**
 * @param {string} lane a name that no other running copy of the game has
 * @returns {{save: () => [string, string][][], restore: (saved: [string, string][][]) => void}} for a reload
 */
export function isolateStorage(lane) {
  /** @type {Map<string, string>[]} */
  const stores = [new Map(), new Map(), new Map(), new Map()];
  const [local, session, cookies, fresh] = stores;
  redirectStorageMethods();
  define(window, "localStorage", memoryStorage(local));
  define(window, "sessionStorage", memoryStorage(session));
  memoryCookies(cookies);
  define(window, "cookieStore", undefined);
  renameStores(`ticklab-${lane}-`, fresh);
  standInForServiceWorkers();
  return {
    save: () => stores.map((store) => [...store]),
    restore(saved) {
      stores.forEach((store, i) => {
        store.clear();
        for (const [key, value] of saved[i]) store.set(key, value);
      });
    },
  };
}
