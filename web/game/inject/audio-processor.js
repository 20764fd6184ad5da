// A ScriptProcessorNode asks for sound in real time, and some games, such as emulators, take their steps when it does.
// In a check, where nobody listens, it asks on the lane's clock.

import { deafen, follow, world, wrap } from "./real.js";

/** Samples in a buffer, for a game that leaves that to the browser. */
const USUAL_SIZE = 2048;

/**
 * Call it once the audio clock follows the lane.
 * @param {() => number} now the lane's time, in ms
 * @param {import("./tasks.js").Soon} soon
 */
export function redirectAudioProcessors(now, soon) {
  /** A browser asks only a node that is connected to something. */
  const connected = new WeakSet();
  follow(world.AudioNode?.prototype, "connect", (node) => connected.add(node));
  follow(world.AudioNode?.prototype, "disconnect", (node) => connected.delete(node));

  wrap(world.BaseAudioContext?.prototype, "createScriptProcessor", (call, context, [size, inputs = 2, outputs = 2]) => {
    const node = call(size || USUAL_SIZE, inputs, outputs);
    if (!(context instanceof AudioContext)) return node;
    node.addEventListener("audioprocess", deafen, true);
    const [inputBuffer, outputBuffer] = [inputs, outputs].map((channels) =>
      context.createBuffer(Math.max(channels, 1), node.bufferSize, context.sampleRate),
    );
    const { duration } = outputBuffer;
    let due = now();

    // Each turn is timed from the start, since a long frame holds up the one before.
    function wait() {
      due += 1000 * duration;
      soon(ask, due - now());
    }
    function ask() {
      if (context.state === "closed") return;
      wait();
      if (context.state !== "running" || !connected.has(node)) return;
      const playbackTime = context.currentTime + duration;
      node.dispatchEvent(new AudioProcessingEvent("audioprocess", { playbackTime, inputBuffer, outputBuffer }));
    }
    wait();
    return node;
  });
}
