// The runtime stands between ticklab and a reader's code, inside QuickJS. It takes a request
// as text, and answers with text. A request is a letter and some numbers; times are in ns.
//
//   L seed age longest isScene, a new line, and the code   load it
//   F at free stepCost drawCost                            run a loop's frame
//   U at keys dt                                           step a scene
//   D at keys blend                                        draw a scene
//   !                                                      give up what was said before a fault
//
// An empty answer means that a callback has run. The caller then lets promises settle, as a
// browser would, and asks again with an empty request. sim/script/reply.go reads the last answer.

import { createClock } from "../../virtual/clock.js";
import { createCanvas } from "./canvas.js";

/**
 * @param {any} global
 * @returns {(request: string) => string}
 */
export function createRuntime(global) {
  const MOST_STEPS = 100000; // in one frame
  const MOST_WATCHES = 8;
  const LONGEST_NAME = 40;
  const LONGEST_LINE = 300;
  const LINES_A_FRAME = 20;
  const MOST_LINES = 20000;
  const KEYS = [
    ["left", "ArrowLeft", "KeyA"],
    ["right", "ArrowRight", "KeyD"],
    ["jump", "ArrowUp", "KeyW", "Space"],
  ];
  // Follows the code, to find its functions even if they are constants. A declaration has
  // no value, so the value of the whole is still that of the code's last statement.
  const FINDER = `
;const ticklab$found = ticklab$find(() => [typeof update === "function" && update, typeof draw === "function" && draw]);`;

  const evaluate = global.eval; // called by another name, it runs code in the global scope
  const float = new Float64Array(1);
  const halves = new Uint32Array(float.buffer);

  let clock = createClock();
  let said = "";
  /** @type {Iterator<void> | undefined} */
  let job;
  let failed = false;
  let frameAt = -1;

  /** Writes a number's exact bits, since the engines need not print decimals alike. */
  function bits(/** @type {number} */ x) {
    float[0] = x;
    return `${halves[1]} ${halves[0]}`;
  }

  /** @param {unknown} value */
  function describe(value) {
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    try {
      return JSON.stringify(value);
    } catch {
      return "[object]"; // it holds itself
    }
  }

  /** @param {string} text */
  const oneLine = (text) => text.slice(0, LONGEST_LINE).replace(/[\n\0]/g, " ");

  /** @param {any} error */
  function fail(error) {
    if (failed) return;
    failed = true;
    const place = /<input>:\d+/.exec(error?.stack ?? "");
    said += `\ne ${place?.[0] ?? "-"} ${oneLine(error === null ? "out of memory" : describe(error))}`;
  }

  // What the code prints and watches.

  let linesInFrame = 0;
  let lines = 0;
  /** @type {Map<string, number>} the values since the last answer */
  const watched = new Map();
  const names = new Set();

  /** @param {unknown[]} values */
  function log(...values) {
    linesInFrame++;
    if (linesInFrame > LINES_A_FRAME + 1 || lines > MOST_LINES) return;
    lines++;
    if (lines > MOST_LINES) said += "\nl (No more is printed in this run.)";
    else if (linesInFrame > LINES_A_FRAME) said += "\nl (No more is printed in this frame.)";
    else said += `\nl ${oneLine(values.map(describe).join(" "))}`;
  }

  /**
   * @param {unknown} name
   * @param {unknown} value
   */
  function watch(name, value) {
    if (typeof name !== "string" || name === "" || (typeof value !== "number" && typeof value !== "boolean")) {
      throw new TypeError('watch needs a name and a number, as in watch("x", x)');
    }
    if (!names.has(name)) {
      if (name.length > LONGEST_NAME) throw new RangeError(`a watch's name may have ${LONGEST_NAME} characters`);
      if (names.size === MOST_WATCHES) throw new RangeError(`there may be ${MOST_WATCHES} watches`);
      names.add(name);
    }
    watched.set(name, +value);
  }

  // What a loop calls. Equal steps in a row are counted, and said once.

  let longestStep = Infinity;
  let stepCost = 0;
  let drawCost = 0;
  let stepsInFrame = 0;
  let step = 0;
  let equalSteps = 0;

  function saySteps() {
    if (equalSteps > 0) said += `\ns ${bits(step)} ${equalSteps}`;
    equalSteps = 0;
  }

  /** @param {unknown} dt */
  function update(dt) {
    if (typeof dt !== "number" || !(dt > -1e-9 && dt < longestStep)) {
      const hint = typeof dt === "number" && dt > 0 ? `less than ${longestStep}` : "0 or more";
      const given = typeof dt === "string" ? "text" : describe(dt);
      throw new RangeError(`update was given ${given} for dt, which must be a number of seconds, ${hint}`);
    }
    stepsInFrame++;
    if (stepsInFrame > MOST_STEPS) throw new RangeError("too many steps");
    if (dt !== step) saySteps();
    step = dt;
    equalSteps++;
    if (stepCost > 0) clock.spend(stepCost);
  }

  /** @param {unknown} blend */
  function draw(blend) {
    saySteps();
    said += `\nd ${bits(clock.now())}${typeof blend === "number" ? ` ${bits(blend)}` : ""}`;
    clock.spend(drawCost);
    drawCost = 0;
  }

  // What a scene is given.

  const canvas = createCanvas();
  /** @type {Record<string, unknown>} */
  const keys = { has: (/** @type {string} */ name) => keys[name] === true };
  let pressed = -1;
  /** @type {() => (Function | false)[]} the code's own update and draw */
  let find = () => [false, false];

  /** @param {number} mask has a bit for each of KEYS */
  function press(mask) {
    if (mask === pressed) return;
    pressed = mask;
    KEYS.forEach((aliases, bit) => {
      for (const name of aliases) keys[name] = (mask & (1 << bit)) !== 0;
    });
  }

  /** Gives the code a window and a document that hold nothing, so that a loop from a real page can load. */
  function furnish() {
    const addEventListener = (/** @type {string} */ type, /** @type {Function} */ listener) => {
      if (type === "load" || type === "DOMContentLoaded") global.setTimeout(listener);
    };
    const target = { addEventListener, removeEventListener() {} };
    const timeline = {
      get currentTime() {
        return global.performance.now();
      },
    };
    Object.assign(global, target, {
      window: global,
      self: global,
      document: { ...target, hidden: false, visibilityState: "visible", timeline },
      console: { log, info: log, warn: log, error: log, debug: log },
      queueMicrotask: (/** @type {() => void} */ task) => void Promise.resolve().then(task).catch(fail),
      watch,
      ticklab$find: (/** @type {typeof find} */ finder) => {
        find = finder;
      },
    });
  }

  /** An error in an async function would otherwise be lost. */
  function follow(/** @type {unknown} */ result) {
    if (result instanceof Promise) result.catch(fail);
  }

  /**
   * @param {number[]} numbers
   * @param {string} code
   */
  function* load([seed, age, longest, isScene], code) {
    longestStep = longest || Infinity;
    clock = createClock({ seed, age: age / 1e6, onResult: follow });
    clock.install(global);
    furnish();
    Object.assign(global, isScene ? { keys } : { update, draw });
    press(0);
    follow(evaluate(code + FINDER));
    yield;
    if (typeof global.onload === "function") global.setTimeout(global.onload);
    const own = find();
    if (own[0] && own[0] !== update) said += "\nu";
  }

  /**
   * Runs the callbacks that are due, if the time is that of a new frame.
   * @param {number} at
   * @param {number} [free]
   */
  function* reach(at, free = 0) {
    frameAt = at;
    linesInFrame = 0;
    stepsInFrame = 0;
    clock.begin(at / 1e6, free / 1e6);
    while (clock.runNext()) yield;
  }

  /** @param {number[]} numbers */
  function* loopFrame([at, free, stepWork, drawWork]) {
    stepCost = stepWork / 1e6;
    drawCost = drawWork / 1e6;
    yield* reach(at, free);
  }

  /**
   * @param {boolean} drawing
   * @param {number[]} numbers
   */
  function* sceneCall(drawing, [at, mask, value]) {
    press(mask);
    if (at !== frameAt) yield* reach(at);
    const own = find()[drawing ? 1 : 0];
    if (!own) return;
    if (drawing) {
      const picture = canvas.record((g) => follow(own(g, value)));
      said += `\np${picture}`;
    } else {
      follow(own(value / 1e9));
    }
  }

  /** @param {string} request */
  function begin(request) {
    const end = request.indexOf("\n");
    const numbers = (end < 0 ? request.slice(2) : request.slice(2, end)).split(" ").map(Number);
    if (request[0] === "L") return load(numbers, request.slice(end + 1));
    if (request[0] === "F") return loopFrame(numbers);
    return request[0] === "!" ? undefined : sceneCall(request[0] === "D", numbers);
  }

  function answer() {
    saySteps();
    for (const [name, value] of watched) said += `\nw ${bits(value)} ${oneLine(name)}`;
    watched.clear();
    const text = `${clock.wantsFrame() ? "f" : "t"} ${bits(clock.nextTimer())}${said}`;
    said = "";
    return text;
  }

  return (request) => {
    try {
      if (request !== "") job = begin(request);
      if (!failed && job && !job.next().done) return "";
    } catch (error) {
      fail(error);
    }
    return answer();
  };
}
