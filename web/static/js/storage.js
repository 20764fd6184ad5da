// What the full page keeps between visits. A browser may refuse storage by throwing, which
// would end the Go program, so the module does not use it itself.

/** A frame is a guest in another page, and leaves storage alone. */
const framed = window.parent !== window;
/** Other sites may share the origin, as they do on GitHub Pages. */
const prefix = "ticklab.";

/** It is taken now, because boot.js hides it from go-app before the module starts. */
const storage = (() => {
  try {
    return framed ? undefined : localStorage;
  } catch {
    return undefined;
  }
})();

/**
 * @param {string} key
 * @returns {string} what was remembered, or "" if nothing was or could be
 */
export function recall(key) {
  try {
    return storage?.getItem(prefix + key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    if (value === "") storage?.removeItem(prefix + key);
    else storage?.setItem(prefix + key, value);
  } catch {
    // Storage is blocked or full, so the value lasts only as long as the page.
  }
}

// Local storage holds a few megabytes of text, so anything large is a file in IndexedDB.

const files = "files";

/**
 * Makes one request of the stored files, and waits until it has been committed.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<unknown>} the request's result. It rejects if storage is blocked or full.
 */
function withFiles(mode, ask) {
  return new Promise((resolve, reject) => {
    if (framed) throw new Error("a frame stores nothing");
    const opening = indexedDB.open(`${prefix}${files}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore(files);
    opening.onerror = reject;
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(files, mode);
        const request = ask(transaction.objectStore(files));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      } catch (error) {
        reject(error);
      }
      opening.result.close(); // which waits for the transaction
    };
  });
}

/**
 * @param {string} key
 * @param {File} file
 */
export async function keepFile(key, file) {
  // A private window stores only the path of a picked file, which may then change or go.
  const copy = new File([await new Response(file.stream()).blob()], file.name);
  await withFiles("readwrite", (store) => store.put(copy, key));
}

/** @param {string} key */
export const keptFile = (key) => withFiles("readonly", (store) => store.get(key));

/** @param {string} key */
export const forgetFile = (key) => withFiles("readwrite", (store) => store.delete(key));
