// Runs before the page's own scripts, and watches the module from outside.

window.probe = { frames: [], calls: 0, go: null, memory: null, canvases: [] };

{
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    if (window.countCalls) {
      for (const module of Object.values(imports)) {
        for (const [name, call] of Object.entries(module)) {
          module[name] = (...args) => {
            probe.calls++;
            return call(...args);
          };
        }
      }
    }
    const result = await instantiate(source, imports);
    probe.memory = result.instance.exports.mem;
    const run = Go.prototype.run;
    Go.prototype.run = function (instance) {
      probe.go = this;
      return run.call(this, instance);
    };
    return result;
  };

  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (...args) {
    probe.canvases.push(new WeakRef(this));
    return getContext.apply(this, args);
  };

  // The still is on screen in the second frame after it has arrived.
  const { requestAnimationFrame: request, setTimeout: later } = window;
  new PerformanceObserver((list) => {
    if (!list.getEntries().some((entry) => /ticklab-\w+\.svg$/.test(entry.name))) return;
    request(() =>
      request(() => {
        probe.stillAt ??= performance.now();
      }),
    );
  }).observe({ type: "resource" });

  // A frame's script time is its animation callback plus the timers, such as
  // go-app's redraws, that ran since the frame before.
  let between = 0;
  function measure(callback, now) {
    const [start, calls] = [performance.now(), probe.calls];
    callback(now);
    if (probe.frames.length < 1e4) {
      probe.frames.push({ at: start, ms: performance.now() - start + between, calls: probe.calls - calls });
    }
    between = 0;
  }

  // Several pages can take turns. One that waits gets no frames, and its timestamps leave the wait out.
  let framesLeft = Number.POSITIVE_INFINITY;
  let endTurn = () => {};
  const held = [];
  let heldAt = 0;
  let skipped = 0;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      if (framesLeft > 0) {
        framesLeft--;
        measure(callback, now - skipped);
      } else {
        held.push(callback);
        heldAt = now;
        endTurn();
      }
    });

  /** Plays so many frames, and then waits. Resolves to the script time of each. */
  probe.turn = (frames) =>
    new Promise((resolve) => {
      probe.frames = [];
      framesLeft = frames;
      endTurn = () => resolve(probe.frames.map((frame) => frame.ms));
      if (held.length === 0) return;
      request((now) => {
        skipped += now - heldAt;
        for (const callback of held.splice(0)) measure(callback, now - skipped);
      });
    });

  window.setTimeout = (callback, delay) =>
    later(() => {
      const start = performance.now();
      callback();
      between += performance.now() - start;
    }, delay);
}
