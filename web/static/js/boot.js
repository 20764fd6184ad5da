// Loads and starts the module, and says why if it cannot or if it crashes.

(() => {
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  /** Gives the loading frame the right look. The module reads the link properly. */
  function dressFrame() {
    const root = document.documentElement.dataset;
    const query = location.search || `?${window.ticklabOffline.link}`;
    root.theme = /[?&;]theme=(light|dark)\b/i.exec(query)?.[1].toLowerCase() ?? "auto";
    root.embed = /[?&;]embed=1\b/i.test(query) ? "1" : "0";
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
    window.ticklabGuest.post(JSON.stringify({ ticklab: 1, type: "failed", error: `${title}: ${reason}` }));
    document.body.firstElementChild?.setAttribute("inert", "");
  }

  const crashed = (/** @type {string} */ reason) => fail("ticklab has crashed", reason);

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
    /** @type {WebAssembly.Memory} */
    let memory;
    /** @type {FrameRequestCallback} */
    let frame;
    /** @type {FrameRequestCallback} */
    const onFrame = (now) => {
      try {
        if (!go.exited) frame(now);
      } catch (error) {
        crashed(String(error)); // Go cannot go on from the middle of a frame
        throw error;
      }
    };
    go.importObject.ticklab = {
      requestFrame: () => void requestAnimationFrame(onFrame),
      paint: (/** @type {number} */ address, /** @type {number} */ count) =>
        window.ticklabPainter.paint(new Float32Array(memory.buffer, address >>> 0, count)),
    };
    const instantiate = async (/** @type {RequestCache} */ cache) => {
      const wasm = new Response(await window.ticklabModule.open(cache), {
        headers: { "Content-Type": "application/wasm" },
      });
      return WebAssembly.instantiateStreaming(wasm, go.importObject).catch((error) => {
        throw new Error(
          `The download was cut short or damaged, or this page may not run WebAssembly. (${error.message})`,
        );
      });
    };
    // The file is named for its content, so any cached copy will do, and all the
    // embeds of a page share one download. If that copy is bad, go past it.
    const { instance } = await instantiate("force-cache").catch(() => instantiate("reload"));
    memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
    frame = /** @type {FrameRequestCallback} */ (instance.exports.frame);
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
    go.exit = () => crashed(lastWords());
    await go.run(instance).catch((error) => crashed(String(error)));
  }

  dressFrame();
  load().then(run, (error) => fail("ticklab could not load", error.message));
})();
