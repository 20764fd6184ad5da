// Makes the page that it runs in one lane: it takes over the page's time, and plays the frames that Go orders.

import { createClock } from "../../../sim/virtual/clock.js";
import { holdAnimations, holdBeforeDrawing, stepAnimations } from "./animations.js";
import { redirectAudioClock } from "./audio-clock.js";
import { redirectAudioProcessors } from "./audio-processor.js";
import { deliver, standInForPlayer } from "./input.js";
import { isLoading, loaded, trackLoads } from "./loads.js";
import { streamByCaller } from "./luck.js";
import { holdWrites } from "./network-page.js";
import { gatherNews, news } from "./news.js";
import { observeGame } from "./observer.js";
import { skipPhaserWarmUp } from "./phaser.js";
import { redirectReadings } from "./readings.js";
import { define, realDrawing, realNow, world } from "./real.js";
import { stayOnPage, wantedReload } from "./reload.js";
import { controlSound } from "./sound.js";
import { pageLoaded } from "./start.js";
import { isolateStorage } from "./storage.js";
import { redirectTasks } from "./tasks.js";
import { makeTurns } from "./turns.js";
import { controlVisibility } from "./visibility.js";

/** @param {string} script the user's */
function runSetupScript(script) {
  try {
    world.eval(script);
  } catch (error) {
    news.setupError = String(error).slice(0, 300);
  }
}

/**
 * Call it before any script of the game.
 * @param {GameSetup} setup
 * @param {string} name one that no other running copy of the game has
 * @returns {(order: GameOrder) => Promise<string>} a function that carries out an order, and gives the reply as JSON.
 *   Wait for it before calling it again.
 */
export function becomeLane(setup, name) {
  /** @type {GameResume} */
  const before = setup.resume
    ? JSON.parse(setup.resume)
    : { opened: 0, quickReloads: 0, seed: setup.seed, at: 0, frame: 0, draws: 0, inputs: [] };
  let { frame, at } = before;
  Object.assign(news, before.news);
  let hidden = false;
  let threw = false;
  const onError = (/** @type {unknown} */ error) => {
    threw = true;
    reportError(error);
  };
  const clock = createClock({
    seed: before.seed,
    opened: before.opened,
    stream: streamByCaller(setup, () => frame),
    onError,
  });
  clock.install(window);
  const takeTurns = makeTurns(() => holdBeforeDrawing(isWaiting));
  const soon = redirectTasks(clock);
  redirectReadings();
  redirectAudioClock(clock.now, soon);
  if (setup.marks) redirectAudioProcessors(clock.now, soon);
  if (!setup.network) holdWrites(name);
  gatherNews(setup);
  const quickReloads = stayOnPage(before, clock.now);
  const storage = isolateStorage(name);
  trackLoads();
  standInForPlayer(soon);
  skipPhaserWarmUp();
  const setSound = controlSound();
  const setHidden = controlVisibility();
  const draws = () => before.draws + clock.draws();
  const observer = observeGame(setup, { at: () => at, frame: () => frame, draws });
  define(window, "webkitRequestAnimationFrame", requestAnimationFrame);
  define(window, "webkitCancelAnimationFrame", cancelAnimationFrame);
  if (setup.script) runSetupScript(setup.script);
  if (before.storage) storage.restore(before.storage);

  let ownMs = 0; // real time spent outside the game's callbacks, which the benchmark reads
  const inputs = before.inputs;
  /** @type {Set<GameInput>} Those that are on the clock, and have not come yet. */
  const scheduled = new Set();
  const isOver = () => Boolean(news.left || wantedReload());
  /** @type {string | undefined} */
  let knownStart;
  const ready = pageLoaded(
    () => clock.wantsFrame() || clock.nextTimer() < Infinity || news.errors > 0 || isOver(),
    () => [clock.wantsFrame(), clock.nextTimer(), clock.draws()],
    () => knownStart,
  );
  let starting = true;
  const isWaiting = () => starting || isLoading();
  holdBeforeDrawing(isWaiting);

  async function waitForLoads() {
    holdBeforeDrawing(isWaiting);
    await loaded();
  }

  /** Input at a frame's very time comes after it. So a key that is held for a second is down in a second's frames. */
  function scheduleInputs() {
    const due = (/** @type {GameInput} */ input) => Math.round(input.at * 1e6) / 1e3;
    while (inputs.length > 0 && due(inputs[0]) < at) {
      const [input] = inputs.splice(0, 1);
      scheduled.add(input);
      clock.schedule(due(input), () => scheduled.delete(input) && deliver(input));
    }
  }

  /** Runs a frame's callbacks. What a timer starts to load has come before the next, so it takes no time in any lane. */
  async function runCallbacks() {
    let more = true;
    let waitingSince = 0; // for a turn, while the browser paints and other lanes play
    const runOne = () => {
      if (waitingSince > 0) ownMs -= realNow() - waitingSince;
      waitingSince = 0;
      more = !isOver();
      if (!more || (isLoading() && !clock.isAnimating())) return false;
      const start = realNow();
      more = clock.runNext();
      ownMs -= realNow() - start;
      return more;
    };
    while (more) {
      const start = realNow();
      if (isLoading()) await waitForLoads();
      ownMs -= realNow() - start;
      const turns = takeTurns(runOne);
      waitingSince = realNow();
      await turns;
    }
  }

  /** @param {number} played frames of the order */
  function describeReload(played) {
    /** @type {GameResume} */
    const resume = {
      ...{ opened: clock.now(), quickReloads: quickReloads(), at, frame, draws: draws(), news },
      seed: before.seed + 1, // a game that starts again has other luck
      inputs: [...scheduled, ...inputs],
      storage: storage.save(),
    };
    return { address: wantedReload(), resume: JSON.stringify(resume), played };
  }

  /** @param {GameFrame} next */
  async function playFrame(next) {
    if (isLoading()) await waitForLoads();
    const animationStart = realNow();
    const animationEnded = stepAnimations(next.at - at);
    ownMs += realNow() - animationStart;
    if (animationEnded) {
      holdBeforeDrawing(isWaiting); // the game may answer the event with another animation
      await realDrawing();
    }

    const start = realNow();
    const wasLooping = clock.wantsFrame();
    threw = false;
    if (hidden !== Boolean(next.hidden)) {
      hidden = !hidden;
      clock.schedule(hidden ? at : next.at, setHidden.bind(null, hidden));
    }
    frame++;
    at = next.at;
    observer.beforeFrame(at);
    scheduleInputs();
    clock.setSkew(next.skew ?? 0);
    clock.begin(at, next.free, hidden);
    await runCallbacks();
    news.halted = !clock.wantsFrame() && (news.halted || (threw && wasLooping));
    observer.afterFrame(next);
    ownMs += realNow() - start;
  }

  return async (order) => {
    knownStart ??= order.start;
    const startState = await ready;
    starting = false;
    setSound(order.sound ?? false);
    clock.setGrain(order.grain ?? 0);
    observer.begin(order);
    for (const input of order.inputs ?? []) inputs.push(input);
    const frameBefore = frame;
    for (const next of order.frames ?? []) if (!isOver()) await playFrame(next);

    const start = realNow();
    // Asking the browser for a drawing would make it draw, so that is kept for a lane that has to wait.
    holdAnimations();
    if (isLoading()) holdBeforeDrawing(isWaiting);
    const seen = await observer.reply({ ...order, report: order.report || isOver() }, setup.resume ? "" : startState);
    const reload = wantedReload() && !news.left ? describeReload(frame - frameBefore) : undefined;
    const reply = JSON.stringify({ ...seen, reload, ownMs });
    ownMs += realNow() - start;
    return reply;
  };
}
