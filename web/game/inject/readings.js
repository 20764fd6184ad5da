// Puts the browser's other readings of the time, and its other random numbers, on the lane's clock.

import { define, world, wrap } from "./real.js";

function redirectDates() {
  const formats = Intl.DateTimeFormat.prototype;
  const format = Object.getOwnPropertyDescriptor(formats, "format") ?? {};
  wrap(format, "get", (call) => {
    const bound = call();
    return (date = Date.now()) => bound(date);
  });
  Object.defineProperty(formats, "format", format);
  wrap(formats, "formatToParts", (call, _, [date = Date.now()]) => call(date));

  const now = world.Temporal?.Now;
  const instant = () => world.Temporal.Instant.fromEpochMilliseconds(Date.now());
  const zoned = (zone = now.timeZoneId()) => instant().toZonedDateTimeISO(zone);
  wrap(now, "instant", instant);
  wrap(now, "zonedDateTimeISO", (_, __, [zone]) => zoned(zone));
  for (const kind of ["DateTime", "Date", "Time"]) {
    wrap(now, `plain${kind}ISO`, (_, __, [zone]) => zoned(zone)[`toPlain${kind}`]());
  }
}

function redirectStamps() {
  const now = performance.now;
  define(Performance.prototype, "now", now);
  Object.defineProperty(document.timeline, "currentTime", { get: now, configurable: true });
  wrap(Performance.prototype, "mark", (call, _, [name, options]) => call(name, { startTime: now(), ...options }));
  wrap(Performance.prototype, "measure", (call, _, [name, start, end]) => {
    if (typeof start !== "object" || start === null) return call(name, { start: start ?? 0, end: end ?? now() });
    const open = start.end === undefined && start.duration === undefined;
    return call(name, open ? { start: 0, ...start, end: now() } : start);
  });
  // An event is stamped when it is first asked, which is in the task that it came in.
  Object.defineProperty(Event.prototype, "timeStamp", {
    configurable: true,
    get() {
      if (this === Event.prototype) return undefined;
      define(this, "timeStamp", now());
      return this.timeStamp;
    },
  });
}

function redirectRandom() {
  define(crypto, "getRandomValues", (/** @type {ArrayBufferView} */ array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let i = 0; i < bytes.length; i++) bytes[i] = Math.random() * 256;
    return array;
  });
  const digit = () => Math.floor(Math.random() * 16).toString(16);
  wrap(Crypto.prototype, "randomUUID", () => "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, digit));
}

/** Call it once the clock is installed. */
export function redirectReadings() {
  redirectDates();
  redirectStamps();
  redirectRandom();
}
