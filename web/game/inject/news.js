// What goes wrong in a game, and what it uses that the clock does not govern.

import { observe, world, wrap } from "./real.js";

/** @type {GameNews} */
export const news = { error: "", errors: 0, halted: false, left: "", missing: "", leans: [], held: [], setupError: "" };
const MOST_HELD = 20; // kinds of request

/** @param {string} thing a name that sim/check/game knows, most often from its table in remarks.go */
export function leanOn(thing) {
  if (!news.leans.includes(thing)) news.leans.push(thing);
}

/** @param {string} what a request that was not sent, such as "POST /scores" */
export function noteHeld(what) {
  const short = what.slice(0, 200);
  if (news.held.length < MOST_HELD && !news.held.includes(short)) news.held.push(short);
}

/** @param {string} address */
function fileName(address) {
  return address.split(/[?#]/)[0].split("/").pop() || "index.html";
}

/** @param {string} message */
function noteError(message) {
  news.error ||= message.replace(/^Uncaught /, "").slice(0, 300);
  news.errors++;
}

/** @param {string} address of a file that did not load */
export function noteMissing(address) {
  const name = address.replace(`${location.origin}/`, "").slice(0, 200);
  const matters = news.missing.includes("://") && !name.includes("://"); // its own file, after another site's
  if (!news.missing || matters) news.missing = name;
}

/**
 * A module whose import is missing fails as if it were missing itself.
 * @param {HTMLScriptElement} script that has failed
 */
function missingFor(script) {
  /** @type {any[]} */
  const files = performance
    .getEntriesByType("resource")
    .filter((/** @type {any} */ file) => file.initiatorType !== "fetch");
  const own = files.find((file) => file.name === script.src);
  // A development server answers with its page for a file that it does not have.
  const failed = (/** @type {any} */ file) => file.responseStatus >= 400 || file.contentType === "text/html";
  if (script.type !== "module" || (script.src && (!own?.responseStatus || failed(own)))) return script.src;
  const lacking = files.find(
    (file) => ["script", "other"].includes(file.initiatorType) && failed(file) && !/favicon/.test(file.name),
  );
  return lacking?.name ?? `a module that ${fileName(script.src || location.href)} imports`;
}

function hearErrors() {
  const hear = (/** @type {Event} */ event) => {
    if (event instanceof ErrorEvent) {
      noteError(event.message + (event.lineno ? ` (${fileName(event.filename)}, line ${event.lineno})` : ""));
    } else if (event.target instanceof HTMLScriptElement) {
      noteMissing(missingFor(event.target));
    }
  };
  addEventListener("error", hear, true);
  addEventListener("unhandledrejection", ({ reason }) => {
    // A sound that may not play, or is cut short, is no fault of the game. Nor is a request that we held back.
    if (reason?.heldBack) return;
    if (!["NotAllowedError", "AbortError", "NotSupportedError"].includes(reason?.name)) noteError(String(reason));
  });
}

/** @param {boolean} network whether sockets are real */
function noteLeanings(network) {
  for (const [name, thing] of Object.entries({ Worker: "worker", SharedWorker: "worker", WebSocket: "network" })) {
    if (!world[name] || (thing === "network" && !network)) continue;
    world[name] = new Proxy(world[name], {
      construct(target, args, subclass) {
        // Development servers keep a socket open, to say when a file has changed.
        const reloader = name === "WebSocket" && /vite|hmr|livereload|\/ws$/.test(args.join());
        if (!reloader) leanOn(thing);
        return Reflect.construct(target, args, subclass);
      },
    });
  }
  observe(HTMLMediaElement.prototype, "currentTime", "get", () => leanOn("audio"));
  const noteGPU = (/** @type {(...args: any[]) => any} */ call, /** @type {any} */ _, /** @type {any[]} */ args) => {
    leanOn("gpu");
    return call(...args);
  };
  wrap(world.WebGL2RenderingContext?.prototype, "getQueryParameter", noteGPU);
  wrap(world.WebGL2RenderingContext?.prototype, "fenceSync", noteGPU);
  wrap(world.GPUQueue?.prototype, "onSubmittedWorkDone", noteGPU);
}

/** @param {GameSetup} setup */
export function gatherNews(setup) {
  hearErrors();
  noteLeanings(Boolean(setup.network));
}
