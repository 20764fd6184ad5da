// The entry point of the engine's bundle: QuickJS for the page. sim/script/native is its twin for Go programs.

import packed from "@jitl/quickjs-wasmfile-release-sync/wasm";
import { createEngine } from "./machines.js";

/** The build gives the module gzipped and in base64, so that one classic script carries it to any host. */
async function compile() {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const wasm = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await wasm.arrayBuffer());
}

window.ticklabCode = { ...window.ticklabCode, engine: compile().then(createEngine) };
