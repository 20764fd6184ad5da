// Decides when a game's page has loaded, and is ready for its first frame.

import { LOAD_PATIENCE, loaded, loadUntil } from "./loads.js";
import { news } from "./news.js";
import { observe, realDrawing, realNow, realSleep, world } from "./real.js";

const QUIET = 120; // ms without a new file, after which a page has stopped importing modules
const SLOW_START = 1500; // ms, the same for a game that has not asked for a frame yet

/** @returns {() => boolean} whether the game has given a sound or a video its source */
function noteMedia() {
  let used = false;
  observe(HTMLMediaElement.prototype, "src", "set", () => {
    used = true;
  });
  world.Audio = new Proxy(Audio, {
    construct(real, args, subclass) {
      used ||= args.length > 0;
      return Reflect.construct(real, args, subclass);
    },
  });
  return () => used;
}

/**
 * Waits for the page and all that it asks for at once. Not every `import()` is announced, so this also waits for files
 * to stop arriving and, for a while, for the game to ask for its first frame.
 *
 * That wait takes longer than a small game's whole play. If nothing happened during it, the page's state is given back.
 * A later play that is told of that state is ready as soon as it has come to the same.
 * @param {() => boolean} hasBegun
 * @param {() => unknown[]} clockState
 * @param {() => string | undefined} knownState of an earlier play
 * @returns {Promise<string>} the state, or "" if the page cannot be known by it
 */
export async function pageLoaded(hasBegun, clockState, knownState) {
  const usesMedia = noteMedia();
  let lastFile = 0;
  let fileCount = 0;
  let playsFiles = false;
  const noteFiles = (/** @type {any[]} */ entries) => {
    for (const { name, initiatorType } of entries) {
      if (name.endsWith("/favicon.ico")) continue; // the browser asks for it by itself, and only once
      lastFile = realNow();
      fileCount++;
      playsFiles ||= ["audio", "video"].includes(initiatorType);
    }
  };
  const files = new PerformanceObserver((list) => noteFiles(list.getEntries()));
  files.observe({ type: "resource" });

  function state() {
    noteFiles(files.takeRecords());
    // These go on loading with no sign that can be seen here.
    const unseen =
      usesMedia() || playsFiles || news.leans.includes("worker") || document.querySelector("audio, video, iframe");
    if (unseen || !hasBegun() || document.fonts.status !== "loaded") return "";
    return [fileCount, document.querySelectorAll("*").length, news.errors, ...clockState()].join();
  }

  const isParsing = () => document.readyState === "loading";
  if (isParsing()) loadUntil("modules", document, "DOMContentLoaded");
  while (isParsing()) await realSleep(2);
  await loaded();
  if (document.readyState !== "complete") loadUntil("page", window, "load");
  await loaded();

  const first = state();
  const start = realNow();
  lastFile = start;
  await Promise.race([realDrawing(), realSleep(QUIET)]); // which tells the game's observers of their sizes
  await loaded();
  const isKnown = () => Boolean(knownState()) && state() === knownState();
  const isQuiet = () => realNow() - lastFile >= (hasBegun() ? QUIET : SLOW_START);
  while (!isKnown() && !isQuiet() && realNow() - start < 2 * LOAD_PATIENCE) {
    await realSleep(10);
    await loaded();
  }
  const last = state();
  files.disconnect();
  return last === first ? last : "";
}
