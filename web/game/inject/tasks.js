// Puts the browser's other ways to wait on the lane's clock: messages, the scheduler and idle callbacks.

import { define, follow, world, wrap } from "./real.js";

/** How long a task takes to come, in ms. With no time at all, a loop of messages would never reach its next frame. */
const TASK_TIME = 0.1;
/** An idle callback gets so many ms, and each piece of work between two looks at its deadline counts for so many. */
const IDLE_TIME = 4;
const IDLE_WORK = 0.1;

/** @typedef {(run: () => void, delay?: number) => void} Soon */

/** @param {any[]} args of postMessage @returns {any[]} what they transfer */
function transferredBy([, second, third]) {
  return [...(third ?? (Array.isArray(second) ? second : second?.transfer) ?? [])];
}

/** @param {any[]} args of postMessage @returns {{data: unknown, ports: MessagePort[]}} what its receiver gets */
function copyMessage(args) {
  const transfer = transferredBy(args);
  return structuredClone(
    { data: args[0], ports: transfer.filter((item) => item instanceof MessagePort) },
    { transfer },
  );
}

/** Messages that stay in the page come by the clock. Those to and from workers come when they come. @param {Soon} soon */
function redirectMessages(soon) {
  /** @type {WeakMap<object, MessagePort>} The other end of each port, while both are in the page. */
  const otherEnds = new WeakMap();
  const started = new WeakSet();
  const part = (/** @type {MessagePort} */ port) => {
    otherEnds.delete(otherEnds.get(port) ?? port);
    otherEnds.delete(port);
  };
  world.MessageChannel = new Proxy(MessageChannel, {
    construct(real, args, subclass) {
      const channel = Reflect.construct(real, args, subclass);
      otherEnds.set(channel.port1, channel.port2).set(channel.port2, channel.port1);
      return channel;
    },
  });
  follow(MessagePort.prototype, "start", (port) => started.add(port));
  follow(MessagePort.prototype, "close", part);

  wrap(MessagePort.prototype, "postMessage", (call, port, args) => {
    if (!otherEnds.has(port)) return call(...args);
    const message = copyMessage(args);
    soon(() => {
      const receiver = otherEnds.get(port);
      const listens = receiver && (receiver.onmessage || started.has(receiver));
      if (listens) receiver.dispatchEvent(new MessageEvent("message", message));
      else call(message.data, message.ports);
    });
  });
  wrap(window, "postMessage", (call, _, args) => {
    const target = typeof args[1] === "string" ? args[1] : (args[1]?.targetOrigin ?? "/");
    const isOwn = window.length === 0 && (["*", "/"].includes(target) || target.startsWith(location.origin));
    if (!isOwn) return call(...args); // it may be from a frame, whose window must be its source
    const message = copyMessage(args);
    soon(() => dispatchEvent(new MessageEvent("message", { ...message, origin: location.origin, source: window })));
  });
  for (const sender of [MessagePort.prototype, Worker.prototype, window]) {
    follow(sender, "postMessage", (_, args) => transferredBy(args).forEach(part));
  }
}

/** @param {Soon} soon */
function redirectScheduler(soon) {
  /** @type {(task: () => unknown, options?: {delay?: number, signal?: AbortSignal}) => Promise<unknown>} */
  const postTask = (task, { delay = 0, signal } = {}) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      soon(() => {
        signal?.removeEventListener("abort", abort);
        if (!signal?.aborted) resolve((async () => task())());
      }, delay);
    });
  wrap(world.Scheduler?.prototype, "postTask", (_, __, [task, options]) => postTask(task, options));
  wrap(world.Scheduler?.prototype, "yield", () => postTask(() => {}));
  wrap(AbortSignal, "timeout", (_, __, [delay]) => {
    const controller = new AbortController();
    soon(() => controller.abort(new DOMException("signal timed out", "TimeoutError")), Number(delay));
    return controller.signal;
  });
}

function redirectIdleCallbacks() {
  const later = setTimeout;
  define(window, "requestIdleCallback", (/** @type {IdleRequestCallback} */ callback) =>
    later(() => {
      let end = performance.now() + IDLE_TIME;
      const timeRemaining = () => {
        end -= IDLE_WORK;
        return Math.max(end - performance.now(), 0);
      };
      callback({ didTimeout: false, timeRemaining });
    }, 1),
  );
  define(window, "cancelIdleCallback", clearTimeout);
}

/**
 * Call it once the clock is installed.
 * @param {{now: () => number, schedule: (at: number, run: () => void) => void}} clock
 * @returns {Soon} a function that runs another as a task of the game's page
 */
export function redirectTasks(clock) {
  /** @type {Soon} */
  const soon = (run, delay = 0) => clock.schedule(clock.now() + (delay > TASK_TIME ? Number(delay) : TASK_TIME), run);
  redirectMessages(soon);
  redirectScheduler(soon);
  redirectIdleCallbacks();
  return soon;
}
