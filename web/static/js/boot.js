// Loads and starts the module, and says why if it cannot or if it crashes.

(() => {
  const { module: moduleAddress = "", bytes = "0" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  /** Gives the loading frame the right look. The module reads the link properly. */
  function dressFrame() {
    const root = document.documentElement.dataset;
    root.theme = /[?&;]theme=(light|dark)\b/i.exec(location.search)?.[1].toLowerCase() ?? "auto";
    root.embed = /[?&;]embed=1\b/i.test(location.search) ? "1" : "0";
  }

  /** go-app looks through localStorage as it starts, which throws in a sandbox. */
  function hideStorage() {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { value: { length: 0 }, configurable: true });
    }
  }

  /**
   * @param {string} title
   * @param {string} reason
   */
  async function fail(title, reason) {
    await parsed;
    const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
    if (!byId("failure").hidden) return;
    byId("failure-title").textContent = title;
    byId("failure-reason").textContent = reason;
    byId("reload").onclick = () => location.reload();
    byId("failure").hidden = false;
    document.body.firstElementChild?.setAttribute("inert", "");
  }

  /**
   * Passes a download through, moving the progress bar.
   * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
   */
  function withProgress(body) {
    let received = 0;
    return body.pipeThrough(
      new TransformStream({
        transform(chunk, out) {
          received += chunk.length;
          document.getElementById("progress")?.setAttribute("value", String(received / Number(bytes)));
          out.enqueue(chunk);
        },
      }),
    );
  }

  /**
   * The module is stored gzipped, so that it travels small from any host. Some
   * hosts declare that and have the browser undo it, so look before unpacking.
   * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
   */
  async function unpack(body) {
    const [probe, whole] = body.tee();
    const reader = probe.getReader();
    const first = (await reader.read()).value?.[0];
    reader.cancel().catch(() => {});
    if (first === 0x1f) return whole.pipeThrough(new DecompressionStream("gzip"));
    if (first === 0) return whole;
    throw new Error(`The server sent something else in place of ${moduleAddress}.`);
  }

  async function download() {
    const response = await fetch(moduleAddress).catch(() => {
      throw new Error(`${moduleAddress} could not be downloaded. Check the connection.`);
    });
    if (!response.ok || !response.body) {
      throw new Error(`The server answered ${response.status} for ${moduleAddress}.`);
    }
    return response.body;
  }

  /**
   * Keeps what Go prints as it dies.
   * @returns {() => string} the first line of it
   */
  function listenForLastWords() {
    let printed = "";
    const write = window.fs.writeSync.bind(window.fs);
    window.fs.writeSync = (fd, data) => {
      if (fd === 2 && printed.length < 2000) printed += new TextDecoder().decode(data);
      return write(fd, data);
    };
    return () => printed.trim().split("\n")[0] || "The program ended unexpectedly.";
  }

  async function load() {
    if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
      throw new Error("This browser is too old, or has WebAssembly switched off.");
    }
    const go = new Go();
    /** @type {WebAssembly.Memory} */
    let memory;
    go.importObject.ticklab = {
      paint: (/** @type {number} */ address, /** @type {number} */ count) =>
        window.ticklabPainter.paint(new Float32Array(memory.buffer, address >>> 0, count)),
    };
    const wasm = new Response(await unpack(withProgress(await download())), {
      headers: { "Content-Type": "application/wasm" },
    });
    const { instance } = await WebAssembly.instantiateStreaming(wasm, go.importObject).catch((error) => {
      throw new Error(
        `The download was cut short or damaged, or this page may not run WebAssembly. (${error.message})`,
      );
    });
    memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
    await parsed;
    return { go, instance };
  }

  /** @param {{go: Go, instance: WebAssembly.Instance}} loaded */
  async function run({ go, instance }) {
    const crashed = (/** @type {string} */ reason) => fail("ticklab has crashed", reason);
    const lastWords = listenForLastWords();
    addEventListener("error", ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError) crashed(error.message);
    });
    hideStorage();
    await go.run(instance).catch((error) => crashed(String(error)));
    crashed(lastWords());
  }

  dressFrame();
  load().then(run, (error) => fail("ticklab could not load", error.message));
})();
