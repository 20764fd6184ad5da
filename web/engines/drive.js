// Runs one engine's own loop under a fake clock, and prints the steps that it took.
//
// Standard input:  {"engine": "phaser", "settings": {"smooth": "4"}, "times": [16.7, 33.4]}
// Standard output: for each frame, its steps in ms, or null if the engine declined it.

/** @typedef {Record<string, string | undefined>} Settings A ticklab loop's settings. */

let now = 0;
/** @type {((time: number) => void)[]} */
let waiting = [];
/** @type {number[] | null} */
let steps = null;

/** @param {number} time */
function frame(time) {
  const due = waiting;
  [now, waiting, steps] = [time, [], null];
  for (const callback of due) callback(time);
  return steps;
}

/** @param {number[]} taken Steps to add to this frame, which the engine has thereby accepted. */
function record(...taken) {
  steps = [...(steps ?? []), ...taken];
}

/**
 * Stands in for the whole DOM, of which p5 wants much that has nothing to do with time.
 * @param {object} known
 * @returns {unknown}
 */
function anything(known = {}) {
  const base = { [Symbol.toPrimitive]: () => 0, [Symbol.iterator]: [][Symbol.iterator].bind([]), length: 0, ...known };
  return new Proxy(Object.bind(null), {
    get: (_, key) => (key in base ? Reflect.get(base, key) : blank),
    set: () => true,
    apply: () => blank,
    construct: () => Object(anything()),
  });
}

/** Shared, since p5 reads the DOM many times in each frame. */
const blank = anything();

/** @param {object} globals */
function define(globals) {
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
}

/** @type {Record<string, (settings: Settings) => void>} Each starts its engine at time zero. */
const engines = {
  phaser({ smooth }) {
    const TimeStep = require("phaser/src/core/TimeStep");
    const loop = new TimeStep({}, smooth ? { deltaHistory: Number(smooth) } : {});
    loop.start((/** @type {number} */ _time, /** @type {number} */ dt) => record(dt));
  },

  arcade({ smooth, cap, rate, timescale }) {
    const TimeStep = require("phaser/src/core/TimeStep");
    const World = require("phaser/src/physics/arcade/World");
    const scene = { sys: { scale: { width: 800, height: 600 } } };
    const world = new World(scene, { fps: Number(rate ?? 60), timeScale: 1 / Number(timescale ?? 1), useTree: false });
    world.bodies.set({ enable: false }); // An empty world does not step.
    world.on("worldstep", (/** @type {number} */ dt) => record(1000 * dt));
    const loop = new TimeStep({}, { deltaHistory: Number(smooth ?? 10), limit: Number(cap ?? 0) });
    loop.start((/** @type {number} */ time, /** @type {number} */ dt) => {
      record();
      world.update(time, dt);
    });
  },

  matter({ rate, timescale }) {
    const { Engine, Events, Runner } = require("matter-js");
    const engine = Engine.create(timescale ? { timing: { timeScale: Number(timescale) } } : {});
    const runner = Runner.create(rate ? { delta: 1000 / Number(rate) } : {});
    Events.on(runner, "tick", () => record());
    Events.on(engine, "afterUpdate", () => record(engine.timing.lastDelta));
    Runner.run(runner, engine);
  },

  mainloop({ rate, cap }) {
    const loop = require("mainloop.js");
    if (rate) loop.setSimulationTimestep(1000 / Number(rate));
    if (cap) loop.setMaxAllowedFPS(Number(cap));
    loop.setBegin(() => record());
    loop.setUpdate(record).start();
    frame(0); // Its first frame only reads the clock.
  },

  p5({ cap }) {
    const document = anything({ readyState: "complete", getElementById: () => null });
    define({ document, screen: anything(), navigator: anything({ userAgent: "" }), location: anything() });
    define({ addEventListener() {}, removeEventListener() {}, dispatchEvent() {}, HTMLCanvasElement: class {} });
    const P5 = require("p5");
    new P5((/** @type {Record<string, unknown> & {frameRate(fps: number): void, deltaTime: number}} */ sketch) => {
      sketch.setup = () => cap && sketch.frameRate(Number(cap));
      sketch.draw = () => record(sketch.deltaTime);
    });
  },
};

define({
  window: globalThis,
  performance: { now: () => now },
  requestAnimationFrame: (/** @type {(time: number) => void} */ callback) => waiting.push(callback),
  cancelAnimationFrame() {},
});
console.log = console.warn = console.error; // Engines' remarks must not get into the result.

/** @type {{engine: string, settings: Settings | null, times: number[]}} */
const job = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
engines[job.engine](job.settings ?? {});
process.stdout.write(JSON.stringify(job.times.map(frame)), () => process.exit());
