// What goes wrong in a game, and what it uses that the clock does not govern.

import { observe, world, wrap } from "./real.js";

/** @type {GameNews} */
export const news = { error: "", errors: 0, halted: false, left: "", missing: "", leans: [] };

/** @param {string} thing a key of the table in sim/webgame/remarks.go */
export function leanOn(thing) {
  if (!news.leans.includes(thing)) news.leans.push(thing);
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

function hearErrors() {
  const hear = (/** @type {Event} */ event) => {
    if (event instanceof ErrorEvent) {
      noteError(event.message + (event.lineno ? ` (${fileName(event.filename)}, line ${event.lineno})` : ""));
    } else if (event.target instanceof HTMLScriptElement) {
      noteMissing(event.target.src || "a module that a script imports");
    }
  };
  addEventListener("error", hear, true);
  addEventListener("unhandledrejection", ({ reason }) => {
    // A sound that may not play, or is cut short, is no fault of the game.
    if (!["NotAllowedError", "AbortError", "NotSupportedError"].includes(reason?.name)) noteError(String(reason));
  });
}

/** A page that leaves would take the lane's clock and values with it. */
function stayOnPage() {
  world.navigation?.addEventListener("navigate", (/** @type {any} */ event) => {
    if (event.destination.sameDocument || event.downloadRequest !== null) return;
    const reloads = event.navigationType === "reload" || event.destination.url === location.href;
    news.left ||= reloads ? "reload" : event.destination.url.slice(0, 200);
    event.preventDefault();
  });
}

function noteLeanings() {
  for (const [name, thing] of Object.entries({ Worker: "worker", SharedWorker: "worker", WebSocket: "network" })) {
    if (!world[name]) continue;
    world[name] = new Proxy(world[name], {
      construct(target, args, subclass) {
        // Development servers keep a socket open, to say when a file has changed.
        const reloader = name === "WebSocket" && /vite|hmr|livereload|\/ws$/.test(args.join());
        if (!reloader) leanOn(thing);
        return Reflect.construct(target, args, subclass);
      },
    });
  }
  observe(world.BaseAudioContext?.prototype, "currentTime", "get", () => leanOn("audio"));
  observe(HTMLMediaElement.prototype, "currentTime", "get", () => leanOn("audio"));
  const noteGPU = (/** @type {(...args: any[]) => any} */ call, /** @type {any} */ _, /** @type {any[]} */ args) => {
    leanOn("gpu");
    return call(...args);
  };
  wrap(world.WebGL2RenderingContext?.prototype, "getQueryParameter", noteGPU);
  wrap(world.WebGL2RenderingContext?.prototype, "fenceSync", noteGPU);
  wrap(world.GPUQueue?.prototype, "onSubmittedWorkDone", noteGPU);
}

export function gatherNews() {
  hearErrors();
  stayOnPage();
  noteLeanings();
}
