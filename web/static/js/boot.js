// The entry point of index.html. It loads and starts the module, and says why if it cannot or if it crashes.

import "go:wasm_exec";
import "./doubles.js";
import { makeBridge } from "./bridge.js";
import { crashed, fail, watchForStall } from "./failure.js";
import { supplyFrames } from "./frames.js";
import { guessLook, isFigureOfLanes } from "./guess.js";
import { handingOver } from "./handover.js";
import { instantiate, useFigureModule } from "./module.js";
import { parsed } from "./shell.js";

/** go-app looks through localStorage as it starts, which throws in a sandbox. */
function hideStorage() {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { value: { length: 0 }, configurable: true });
  }
}

/**
 * Keeps what Go prints as it dies.
 * @returns {() => string} the first line of it, and the place in our code
 */
function listenForLastWords() {
  let printed = "";
  const write = window.fs.writeSync.bind(window.fs);
  window.fs.writeSync = (fd, data) => {
    if (fd === 2 && printed.length < 2000) printed += new TextDecoder().decode(data);
    return write(fd, data);
  };
  return () => {
    const place = /\tticklab\/(\S+)/.exec(printed)?.[1];
    return (printed.trim().split("\n")[0] || "The program ended unexpectedly.") + (place ? ` (${place})` : "");
  };
}

async function load() {
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    throw new Error("This browser is too old, or has WebAssembly switched off.");
  }
  const go = new Go();
  supplyFrames(go);
  // The file is named for its content, so any cached copy will do, and all the
  // embeds of a page share one download. If that copy is bad, go past it.
  const { instance } = await instantiate(go.importObject, "force-cache", watchForStall).catch((error) => {
    if (window.ticklabModuleText) throw error; // it came as a script, which would only be read again
    return instantiate(go.importObject, "reload", watchForStall);
  });
  await parsed;
  return { go, instance };
}

/** @param {{go: Go, instance: WebAssembly.Instance}} loaded */
async function run({ go, instance }) {
  const lastWords = listenForLastWords();
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) crashed(error.message);
  });
  hideStorage();
  window.ticklabBridge = makeBridge(handingOver(go, start));
  go.exit = () => crashed(lastWords());
  await go.run(instance).catch((error) => crashed(String(error)));
}

function start() {
  load().then(run, (error) => fail("ticklab could not load", error.message));
}

guessLook();
if (isFigureOfLanes()) useFigureModule();
start();
