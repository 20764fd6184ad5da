// For its first 120 frames Phaser holds dt to 1/60 s, so on a 30 Hz display every game that it runs begins with four
// seconds of slow motion. No game can be blamed for that. A lane starts Phaser as if those frames were over.

import { leanOn } from "./news.js";
import { define } from "./real.js";

/** A bundle hides Phaser itself, but its TimeStep can be met as it sets the number of those frames. */
export function skipPhaserWarmUp() {
  Object.defineProperty(Object.prototype, "panicMax", {
    configurable: true,
    set(frames) {
      const isTimeStep = "deltaHistory" in this && "_coolDown" in this;
      if (isTimeStep) leanOn("phaser");
      define(this, "panicMax", isTimeStep ? 0 : frames);
      Object.defineProperty(this, "panicMax", { enumerable: true });
    },
  });
}
