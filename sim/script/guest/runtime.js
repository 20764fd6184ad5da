// The runtime stands between ticklab and a reader's code, inside QuickJS. It takes a request
// as text, and answers with text. A request is a letter and some numbers; times are in ns.
//
//   L seed age longest isScene values, a new line, code    load it, with a value for each param
//   P values                                               change those values
//   F at free stepCost drawCost                            run a loop's frame
//   U at keys dt, and perhaps the pointer's x y down       step a scene
//   D at keys blend, and the same                          draw a scene
//   E at free, a new line, and perhaps an event as JSON    run the timers that are due, then send the event
//   S                                                      stop the clock's readings, though frames and timers go on
//   ?                                                      say what the code listens for and reads
//   !                                                      give up what was said before a fault
//
// An empty answer means that a callback has run. The caller then lets promises settle, as a
// browser would, and asks again with an empty request. sim/script/reply.go reads the last answer.

import { createClock } from "../../virtual/clock.js";
import { createCanvas } from "./canvas.js";
import { createDeclarations } from "./declare.js";
import { addElements } from "./elements.js";
import { createPage } from "./page.js";
import { countsInMs, needsModule, withOwnFunctionsSeen, withoutExports } from "./source.js";

/**
 * @param {any} global
 * @returns {(request: string) => string}
 */
export function createRuntime(global) {
  const MOST_STEPS = 100000; // in one frame
  const MOST_WATCHES = 8;
  const LONGEST_NAME = 40;
  const LONGEST_VERDICT = 80;
  const LONGEST_LINE = 300;
  const LINES_A_FRAME = 20;
  const MOST_LINES = 20000;
  const BARE_STEP = 1 / 60; // what update() stands for
  // Follows the code, to find its functions even if they are constants. A declaration has
  // no value, so the value of the whole is still that of the code's last statement.
  const FINDER = `
;const ticklab$found = ticklab$find(() => [typeof update === "function" && update,
  typeof draw === "function" ? draw : typeof render === "function" && render]);`;

  const evaluate = global.eval; // called by another name, it runs code in the global scope
  const float = new Float64Array(1);
  const halves = new Uint32Array(float.buffer);

  let clock = createClock();
  let said = "";
  /** @type {Iterator<void> | undefined} */
  let job;
  let failed = false;
  let frameAt = -1;
  let draws = 0; // of random numbers, as of the last answer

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

  /** @param {string} line */
  function say(line) {
    said += `\n${line}`;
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

  /** @type {Map<string, number[]>} each watch's right value, and how far it may be from that */
  const expected = new Map();

  /**
   * @param {string} name
   * @param {unknown} value
   * @param {unknown} want
   * @param {unknown} within
   */
  function expect(name, value, want, within = 0) {
    const wanted = typeof want === "boolean" ? +want : want;
    if (typeof wanted !== "number" || !Number.isFinite(wanted) || typeof within !== "number" || !(within >= 0)) {
      throw new TypeError(
        'expect needs a name, a number, its right value and a margin, as in expect("gap", gap, 0, 0.01)',
      );
    }
    watch(name, value);
    expected.set(name, [wanted, within]);
  }

  /** The line that gives the scene's verdict, as it is and as it was last said. */
  let verdictLine = "";
  let saidVerdict = "";

  /**
   * @param {unknown} text
   * @param {unknown} [ok]
   */
  function verdict(text, ok) {
    if (typeof text !== "string" && typeof text !== "number") {
      throw new TypeError('verdict needs some text, and perhaps true or false, as in verdict("on time", true)');
    }
    const brief = String(text).trim().slice(0, LONGEST_VERDICT);
    verdictLine = `\nv ${ok === undefined ? "-" : Boolean(ok)} ${oneLine(brief)}`;
  }

  // What a loop calls. Equal steps in a row are counted, and said once.

  let longestStep = Infinity;
  let stepCost = 0;
  let drawCost = 0;
  let stepsInFrame = 0;
  let step = 0;
  let equalSteps = 0;
  let perSecond = 1; // what the loop passes for one
  let callback = 0; // counts them
  let lastStepper = -1;
  let steppers = 0; // the callbacks that have stepped since the last answer
  /** @type {Set<string>} "bare" if it calls update(), and "timed" if it can know the time */
  const habits = new Set();

  function saySteps() {
    if (equalSteps > 0) said += `\ns ${bits(step)} ${equalSteps}`;
    equalSteps = 0;
  }

  /** @param {unknown[]} values */
  function update(...values) {
    if (values.length === 0) habits.add("bare");
    const given = values.length === 0 ? BARE_STEP * perSecond : values[0];
    const dt = typeof given === "number" ? given / perSecond : given;
    if (typeof dt !== "number" || !(dt > -1e-9 && dt < longestStep)) {
      const hint = typeof dt === "number" && dt > 0 ? `less than ${longestStep}` : "0 or more";
      const what = typeof given === "string" ? "text" : describe(given);
      throw new RangeError(`update was given ${what} for dt, which must be a number of seconds, ${hint}`);
    }
    stepsInFrame++;
    if (stepsInFrame > MOST_STEPS) {
      const error = new RangeError("too many steps");
      fail(error); // which an async function would swallow
      throw error;
    }
    if (dt !== step) saySteps();
    step = dt;
    equalSteps++;
    if (dt > 0 && lastStepper !== callback) {
      lastStepper = callback;
      steppers++;
    }
    if (stepCost > 0) clock.spend(stepCost);
  }

  /** @param {unknown} blend */
  function draw(blend) {
    saySteps();
    said += `\nd ${bits(clock.now())}${typeof blend === "number" ? ` ${bits(blend)}` : ""}`;
    clock.spend(drawCost);
    drawCost = 0;
  }

  /** @type {Record<string, (wrap: (own: any) => any) => void>} replaces each of a loop's own functions */
  let replacers = {};
  const wrappers = new Set([update, draw]);

  /** Puts update or draw in front of each of the loop's own functions that exists by now. */
  function adoptOwn() {
    for (const [name, replace] of Object.entries(replacers)) {
      const ours = name === "update" ? update : draw;
      try {
        replace((own) => {
          if (typeof own !== "function" || wrappers.has(own)) return own;
          /** @this {unknown} */
          function wrapper(/** @type {unknown[]} */ ...values) {
            ours(...values);
            return own.apply(this, values);
          }
          wrappers.add(wrapper);
          return wrapper;
        });
      } catch {
        // It is not set yet, or is a constant.
      }
    }
  }

  /** Notes whether a loop can know the time. Only the check asks, since this makes each reading slower. */
  function noticeClocks() {
    const { performance, Date: RealDate, requestAnimationFrame } = global;
    const noting = (/** @type {Function} */ read) => () => {
      habits.add("timed");
      return read();
    };
    performance.now = noting(performance.now);
    RealDate.now = noting(RealDate.now);
    global.Date = new Proxy(RealDate, {
      construct(target, values) {
        habits.add("timed");
        return new target(...values);
      },
    });
    global.requestAnimationFrame = (/** @type {Function} */ onFrame) => {
      if (onFrame?.length > 0) habits.add("timed");
      return requestAnimationFrame(onFrame);
    };
  }

  const canvas = createCanvas();
  const page = createPage(global, follow);
  const declarations = createDeclarations(say, bits, canvas.resize);
  let saidPointerUse = 0;
  /** @type {() => (Function | false)[]} the code's own update and draw */
  let find = () => [false, false];
  /** @type {Map<string, () => unknown>} expressions that the check watches from outside */
  const outsideWatches = new Map();

  /** Gives the code what loops and scenes both have. */
  function furnish() {
    Object.assign(global, {
      console: { log, info: log, warn: log, error: log, debug: log },
      queueMicrotask: (/** @type {() => void} */ task) => void Promise.resolve().then(task).catch(fail),
      watch,
      expect,
      ticklab$find: (/** @type {typeof find} */ finder) => {
        find = finder;
      },
      ticklab$adopt: (/** @type {typeof replacers} */ given) => {
        replacers = given;
        adoptOwn();
      },
      ticklab$watch: (/** @type {string} */ name, /** @type {() => unknown} */ read) => outsideWatches.set(name, read),
    });
  }

  /**
   * Gives a scene the names that only it has. They are inherited, so that code which has its own
   * `var size` finds that undefined, as it would in a page.
   * @param {string} code
   */
  function furnishScene(code) {
    const { param, size } = declarations;
    Object.setPrototypeOf(global, { param, size, verdict, pointer: page.makePointer(code) });
    global.keys = page.keys;
  }

  function readOutsideWatches() {
    for (const [name, read] of outsideWatches) {
      try {
        watch(name, read());
      } catch {
        // It may have a number later. The check says so if it never has.
      }
    }
  }

  /** An error in an async function would otherwise be lost. */
  function follow(/** @type {unknown} */ result) {
    if (result instanceof Promise) result.catch(fail);
  }

  /**
   * @param {number[]} numbers
   * @param {string} code
   */
  function* load([seed, age, longest, isScene, ...values], code) {
    longestStep = longest || Infinity;
    clock = createClock({ seed, age: age / 1e6, onResult: follow });
    clock.install(global);
    furnish();
    declarations.set(values);
    if (isScene) furnishScene(code);
    else Object.assign(global, { update, draw, render: draw });
    if (!isScene) addElements(global);
    if (!isScene && !longest) noticeClocks();
    perSecond = countsInMs(code) ? 1000 : 1;
    if (needsModule(code)) global.module = { exports: {} };
    const script = withoutExports(code);
    follow(evaluate((isScene ? script : withOwnFunctionsSeen(script)) + FINDER));
    adoptOwn();
    yield;
    declarations.close();
    if (typeof global.onload === "function") global.setTimeout(global.onload);
    const own = find();
    if (own[0] && own[0] !== update) said += "\nu";
  }

  /**
   * Runs the callbacks that are due, if the time is that of a new frame.
   * @param {number} at
   * @param {number} [free]
   * @param {boolean} [timersOnly]
   */
  function* reach(at, free = 0, timersOnly = false) {
    if (!timersOnly) frameAt = at;
    linesInFrame = 0;
    stepsInFrame = 0;
    clock.begin(at / 1e6, free / 1e6, timersOnly);
    for (callback++; clock.runNext(); callback++) yield;
  }

  /**
   * @param {number[]} numbers
   * @param {string} event
   */
  function* between([at, free], event) {
    yield* reach(at, free, true);
    if (event === "") return;
    page.send(JSON.parse(event));
    yield;
  }

  function sayWhatItUses() {
    for (const name of page.keysRead()) said += `\nk ${oneLine(name)}`;
    for (const type of page.heard()) said += `\nh ${type}`;
    for (const habit of habits) said += `\nb ${habit}`;
    if (perSecond > 1) said += "\nb ms";
    if (find()[1]) said += "\nb draws";
    for (const [name, [want, within]] of expected) said += `\nx ${bits(want)} ${bits(within)} ${oneLine(name)}`;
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
  function* sceneCall(drawing, [at, mask, value, x, y, down]) {
    page.press(mask);
    if (x !== undefined) page.point(x, y, down === 1);
    if (at !== frameAt) yield* reach(at);
    const own = find()[drawing ? 1 : 0];
    if (own && drawing) {
      const picture = canvas.record((g) => follow(own(g, value)));
      said += `\np${picture}`;
    } else if (own) {
      follow(own(value / (1e9 / perSecond)));
    }
    if (outsideWatches.size > 0) readOutsideWatches();
  }

  /** @param {string} request */
  function begin(request) {
    const end = request.indexOf("\n");
    const numbers = (end < 0 ? request.slice(2) : request.slice(2, end)).split(" ").map(Number);
    if (request[0] === "L") return load(numbers, request.slice(end + 1));
    if (request[0] === "F") return loopFrame(numbers);
    if (request[0] === "U" || request[0] === "D") return sceneCall(request[0] === "D", numbers);
    if (request[0] === "E") return between(numbers, request.slice(end + 1));
    if (request[0] === "P") declarations.set(numbers);
    if (request[0] === "S") clock.setGrain(1e12);
    if (request[0] === "?") sayWhatItUses();
    return undefined;
  }

  function answer() {
    saySteps();
    if (steppers > 1) said += `\nn ${steppers}`;
    steppers = 0;
    for (const [name, value] of watched) said += `\nw ${bits(value)} ${oneLine(name)}`;
    watched.clear();
    if (verdictLine !== saidVerdict) said += verdictLine;
    saidVerdict = verdictLine;
    if (page.pointerUse() !== saidPointerUse) say(`m ${page.pointerUse()}`);
    saidPointerUse = page.pointerUse();
    if (clock.draws() !== draws) said += `\nr ${clock.draws()}`;
    draws = clock.draws();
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
