// Makes the page that it runs in one lane: it takes over the page's time, and plays the frames that Go orders.

import { createClock } from "../../../sim/virtual/clock.js";
import { holdBeforeDrawing, stepAnimations } from "./animations.js";
import { deliver, standInForPlayer } from "./input.js";
import { isLoading, loaded, pageLoaded, trackLoads } from "./loads.js";
import { gatherNews, leanOn, news } from "./news.js";
import { skipPhaserWarmUp } from "./phaser.js";
import { gameBox, noteCanvases, takePicture } from "./picture.js";
import { define, makeYield, realDrawing, realNow, world } from "./real.js";
import { createScout } from "./scout.js";
import { controlSound } from "./sound.js";
import { isolateStorage } from "./storage.js";
import { createWatches } from "./watches.js";

/** A browser settles all promises after each callback. This many rounds settle any chain that games use. */
const PROMISE_ROUNDS = 12;

/**
 * Puts all random numbers on the clock's, and counts them.
 * @returns {() => number} how many have been drawn
 */
function countRandom() {
  const random = Math.random;
  let draws = 0;
  Math.random = () => {
    draws++;
    return random();
  };
  define(crypto, "getRandomValues", (/** @type {ArrayBufferView} */ array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let i = 0; i < bytes.length; i++) bytes[i] = Math.random() * 256;
    return array;
  });
  return () => draws;
}

/** Puts the browser's other ways to wait on the clock's. */
function redirectWaiting() {
  define(window, "webkitRequestAnimationFrame", requestAnimationFrame);
  define(window, "webkitCancelAnimationFrame", cancelAnimationFrame);
  const later = setTimeout;
  const idle = { didTimeout: false, timeRemaining: () => 1 };
  define(window, "requestIdleCallback", (/** @type {TimerHandler} */ callback) => later(callback, 1, idle));
  define(window, "cancelIdleCallback", clearTimeout);
  Object.defineProperty(document.timeline, "currentTime", { get: () => performance.now(), configurable: true });
}

/**
 * Call it before any script of the game.
 * @param {GameSetup} setup
 * @param {string} name one that no other running copy of the game has
 * @returns {(order: GameOrder) => Promise<string>} a function that carries out an order, and gives the reply as JSON.
 *   Wait for it before calling it again.
 */
export function becomeLane({ seed }, name) {
  let threw = false;
  const onError = (/** @type {unknown} */ error) => {
    threw = true;
    reportError(error);
  };
  const clock = createClock({ seed, onError });
  clock.install(window);
  redirectWaiting();
  gatherNews();
  isolateStorage(name);
  trackLoads();
  standInForPlayer();
  noteCanvases();
  skipPhaserWarmUp();
  const setSound = controlSound();
  const letBrowserWork = makeYield();

  let frame = 0;
  let at = 0;
  let ownMs = 0; // real time spent outside the game's callbacks, which the benchmark reads
  /** @type {GameInput[]} */
  const inputs = [];
  /** @type {GamePicture[]} */
  const pictures = [];
  const watches = createWatches({ at: () => at, frame: () => frame, draws: countRandom() });
  world.ticklab = { watch: watches.report };
  const scout = createScout();
  const ready = pageLoaded(() => clock.wantsFrame() || clock.nextTimer() < Infinity || news.errors > 0);
  let starting = true;
  const isWaiting = () => starting || isLoading();
  holdBeforeDrawing(isWaiting);

  function keepPicture() {
    try {
      const picture = takePicture();
      if (picture) pictures.push({ at, frame, ...picture });
    } catch {
      leanOn("tainted");
    }
  }

  /** Input at a frame's very time comes after it. So a key that is held for a second is down in a second's frames. */
  function scheduleInputs() {
    const due = (/** @type {GameInput} */ input) => Math.round(input.at * 1e6) / 1e3;
    while (inputs.length > 0 && due(inputs[0]) < at) {
      const [input] = inputs.splice(0, 1);
      clock.schedule(due(input), () => deliver(input));
    }
  }

  /** @param {GameFrame} next */
  async function playFrame(next) {
    if (isLoading()) await loaded();
    const animationStart = realNow();
    const animationEnded = stepAnimations(next.at - at);
    ownMs += realNow() - animationStart;
    if (animationEnded) await realDrawing();

    const start = realNow();
    const wasLooping = clock.wantsFrame();
    frame++;
    at = next.at;
    threw = false;
    scheduleInputs();
    clock.setSkew(next.skew ?? 0);
    clock.begin(at, next.free);
    while (!news.left) {
      const callbackStart = realNow();
      if (!clock.runNext()) break;
      ownMs -= realNow() - callbackStart;
      for (let i = 0; i < PROMISE_ROUNDS; i++) await undefined;
    }
    news.halted = !clock.wantsFrame() && (news.halted || (threw && wasLooping));
    holdBeforeDrawing(isWaiting);
    watches.sample();
    if (next.picture) keepPicture();
    ownMs += realNow() - start;
    await letBrowserWork();
  }

  return async (order) => {
    await ready;
    starting = false;
    setSound(order.sound ?? false);
    clock.setGrain(order.grain ?? 0);
    watches.set(order.watches ?? []);
    for (const input of order.inputs ?? []) inputs.push(input);
    for (const next of order.frames ?? []) if (!news.left) await playFrame(next);

    const start = realNow();
    const changing = order.scout ? await scout() : undefined;
    if (order.report && document.querySelector("iframe")) leanOn("iframe");
    const report = order.report && { ...watches.take(), pictures: pictures.splice(0), box: gameBox(), news };
    const reply = JSON.stringify({ changing, report: report || undefined, ownMs });
    ownMs += realNow() - start;
    return reply;
  };
}
