// Runs each listing on its frame times under a fake clock, and prints what it did.
const start = 1234.5; // ms; a page's clock does not begin at its loop
const logs = JSON.parse(require("node:fs").readFileSync(0, "utf8")).map(({ Code, Times, Work, Sleeps }) => {
  const log = [];
  let frame = -1;
  let now = start;
  let next;
  const host = {
    update: (dt) => log.push([frame, 0, dt]),
    draw: (blend = 1) => {
      log.push([frame, 1, blend]);
      now += Work / 1e6;
    },
    performance: { now: () => now },
    requestAnimationFrame: (callback) => (next = callback),
    setTimeout: (callback, ms) => {
      next = callback;
      log.push([frame, 2, (now + Math.max(ms, 0) - start) / 1000]);
    },
  };
  const call = () => {
    const callback = next;
    next = undefined;
    callback(now);
  };
  new Function(...Object.keys(host), `"use strict";${Code}`)(...Object.values(host));
  // A loop that reads the time spends its first callback on finding the start.
  if (!Sleeps && next.name !== "frame") call();
  for (const time of Times) {
    frame++;
    now = start + time / 1e6;
    call();
  }
  return log;
});
console.log(JSON.stringify(logs));
