// Gives each caller of Math.random its own stream of numbers. With one stream, a flame that flickers in every frame
// would use up more numbers on a fast display, and each lane would then meet other enemies.

import { hashText, ourAddress } from "./real.js";

/** Reading the stack is slow. After this many numbers in one frame, the rest count as the last caller's. */
const MOST_TRACED = 100;
/** How many of the game's calls on the stack make a caller: enough to see past its own `random(low, high)`. */
const CALLER_DEPTH = 3;

/**
 * Names a caller by its functions, files and lines. Addresses and columns are left out, since they differ between the
 * page and the command, and between a script and its rewritten form.
 * @param {string} stack
 */
function callerIn(stack) {
  const calls = stack.split("\n").filter((call) => call.includes(location.host) && !call.includes(ourAddress));
  const withoutAddress = (/** @type {string} */ call) => call.replace(/\w+:\/\/\S*\/|\?[^:]*|:\d+\)?$/g, "");
  return hashText(calls.slice(0, CALLER_DEPTH).map(withoutAddress).join());
}

function currentStack() {
  const errors = /** @type {any} */ (Error);
  const limit = errors.stackTraceLimit;
  errors.stackTraceLimit = CALLER_DEPTH + 5; // the rest are ours
  const stack = String(new Error().stack);
  errors.stackTraceLimit = limit;
  return stack;
}

/**
 * @param {GameSetup} setup
 * @param {() => number} frameNow the number of the frame, which is 0 while the game loads
 * @returns {() => number} a function that names the stream for the number that is being drawn
 */
export function streamByCaller({ oneStream, otherLuck }, frameNow) {
  /** @type {Map<string, number>} */
  const callers = new Map();
  /** @type {Map<number, number>} by caller */
  const lastDrew = new Map();
  /** The callers that have drawn in two frames running, and so get other numbers on another machine. */
  const drawByFrame = new Set();
  let frame = 0;
  let traced = 0;
  let caller = 0;
  return () => {
    if (frame !== frameNow()) traced = 0;
    frame = frameNow();
    if (frame === 0) return 0;
    if (!oneStream && traced++ < MOST_TRACED) {
      const stack = currentStack();
      caller = callers.get(stack) ?? callerIn(stack);
      callers.set(stack, caller);
    }
    if (lastDrew.get(caller) === frame - 1) drawByFrame.add(caller);
    lastDrew.set(caller, frame);
    return otherLuck && drawByFrame.has(caller) ? caller + 1 : caller;
  };
}
