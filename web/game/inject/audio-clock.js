// An AudioContext's clock follows the lane, since rhythm games run on it. The sound itself plays in real time, so each
// time that the game gives to a node is moved to the real clock.

import { deafen, define, follow, world, wrap } from "./real.js";

/** The nodes that have AudioParams. A param does not say which context it is of, so that is noted as it is read. */
const PARAMS = {
  GainNode: "gain",
  OscillatorNode: "frequency detune",
  AudioBufferSourceNode: "playbackRate detune",
  BiquadFilterNode: "frequency detune Q gain",
  ConstantSourceNode: "offset",
  DelayNode: "delayTime",
  StereoPannerNode: "pan",
  PannerNode: "positionX positionY positionZ",
  DynamicsCompressorNode: "threshold knee ratio attack release",
};
/** Which argument is the time, in each method of an AudioParam. */
const TIME_ARGUMENTS = {
  setValueAtTime: 1,
  linearRampToValueAtTime: 1,
  exponentialRampToValueAtTime: 1,
  setTargetAtTime: 1,
  setValueCurveAtTime: 1,
  cancelScheduledValues: 0,
  cancelAndHoldAtTime: 0,
};
/** The real clock moves in steps. Within so many seconds its lead is kept, so that notes stay evenly spaced. */
const DRIFT = 0.05;
/** In seconds, as on a usual desktop. The real one differs between the page and the command. */
const BASE_LATENCY = 0.01;

/**
 * @typedef {object} AudioTime
 * @property {string} state
 * @property {number} played seconds, up to `since`
 * @property {number} since the lane's time at the last change of state, in ms
 * @property {number} lead of the real clock, in seconds
 * @property {(() => void)[]} waiting for it to run again
 */

/**
 * @param {() => number} now the lane's time, in ms
 * @param {(run: () => void, delay?: number) => void} soon
 */
export function redirectAudioClock(now, soon) {
  if (!world.AudioContext) return;
  /** @type {WeakMap<object, AudioTime>} An offline context has none. */
  const times = new WeakMap();
  const read = (/** @type {AudioTime} */ time) =>
    time.played + (time.state === "running" ? (now() - time.since) / 1000 : 0);

  /** @type {(name: string, get: (time: AudioTime) => unknown) => Function} gives the real getter */
  function redirect(name, get) {
    const property = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, name) ?? {};
    const real = /** @type {Function} */ (property.get);
    wrap(property, "get", (call, context) => {
      const time = times.get(context);
      return time ? get(time) : call();
    });
    Object.defineProperty(BaseAudioContext.prototype, name, property);
    return real;
  }
  const realTime = redirect("currentTime", read);
  redirect("state", (time) => time.state);

  world.AudioContext = new Proxy(AudioContext, {
    construct(real, args, subclass) {
      const context = Reflect.construct(real, args, subclass);
      times.set(context, { state: "running", played: 0, since: now(), lead: 0, waiting: [] });
      define(context, "outputLatency", 0);
      define(context, "baseLatency", BASE_LATENCY);
      context.addEventListener("statechange", deafen);
      soon(() => context.dispatchEvent(new Event("statechange")));
      return context;
    },
  });
  wrap(AudioContext.prototype, "getOutputTimestamp", (_, context) => ({
    contextTime: context.currentTime,
    performanceTime: performance.now(),
  }));
  for (const [method, state] of Object.entries({ resume: "running", suspend: "suspended", close: "closed" })) {
    wrap(AudioContext.prototype, method, async (call, context) => {
      const time = times.get(context);
      if (!time || time.state === "closed") return call();
      call().catch(() => {}); // it can wait for ever, for a real click or a loudspeaker
      if (time.state === state) return;
      Object.assign(time, { played: read(time), since: now(), state });
      soon(() => context.dispatchEvent(new Event("statechange")));
      for (const run of time.waiting.splice(0)) run();
    });
  }

  /** @type {(context: any, when: number) => number} */
  function onRealClock(context, when) {
    const time = times.get(context);
    if (!time || !(when > 0)) return when;
    const lead = realTime.call(context) - read(time);
    if (Math.abs(lead - time.lead) > DRIFT) time.lead = lead;
    return Math.max(when + time.lead, 0);
  }

  /** @type {WeakMap<AudioParam, BaseAudioContext>} */
  const contexts = new WeakMap();
  for (const [node, names] of Object.entries(PARAMS)) {
    for (const name of names.split(" ")) {
      const property = world[node] && Object.getOwnPropertyDescriptor(world[node].prototype, name);
      follow(property, "get", (self, _, param) => contexts.set(param, self.context));
      if (property) Object.defineProperty(world[node].prototype, name, property);
    }
  }
  for (const [method, index] of Object.entries(TIME_ARGUMENTS)) {
    wrap(AudioParam.prototype, method, (call, param, args) => {
      args[index] = onRealClock(contexts.get(param), args[index]);
      try {
        return call(...args);
      } catch (error) {
        // When the lane runs faster than its sound, curves overlap on the real clock that do not on the game's.
        if (/** @type {Error} */ (error).name === "NotSupportedError") return param;
        throw error;
      }
    });
  }

  /** @type {WeakMap<object, {natural: number, stop: number, ended: boolean}>} when each source ends, in its context */
  const endings = new WeakMap();
  /** @param {any} source */
  function awaitEnd(source) {
    const [time, ending] = [times.get(source.context), endings.get(source)];
    if (!time || !ending || ending.ended) return;
    const left = Math.min(source.loop ? Infinity : ending.natural, ending.stop) - read(time);
    if (time.state !== "running") time.waiting.push(() => awaitEnd(source));
    else if (left <= 1e-9) ending.ended = source.dispatchEvent(new Event("ended"));
    else if (left < Infinity) soon(() => awaitEnd(source), left * 1000);
  }
  // The browser's own event would come in real time. Capturing listeners are called first.
  const hush = (/** @type {AudioNode} */ source) => source.addEventListener("ended", deafen, true);
  for (const owner of [AudioScheduledSourceNode.prototype, AudioBufferSourceNode.prototype]) {
    wrap(owner, "start", (call, source, [when = 0, offset, length]) => {
      call(onRealClock(source.context, when), offset, length);
      if (!times.has(source.context)) return;
      const begins = Math.max(when, source.context.currentTime);
      const rate = source.playbackRate?.value || 1;
      const natural = begins + ((source.buffer?.duration ?? Infinity) - (offset ?? 0)) / rate;
      endings.set(source, { natural, stop: begins + (length ?? Infinity) / rate, ended: false });
      hush(source);
      soon(() => awaitEnd(source));
    });
  }
  wrap(AudioScheduledSourceNode.prototype, "stop", (call, source, [when = 0]) => {
    call(onRealClock(source.context, when));
    Object.assign(endings.get(source) ?? {}, { stop: when });
    soon(() => awaitEnd(source));
  });
}
