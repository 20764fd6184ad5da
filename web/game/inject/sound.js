// A volume control over all that a game plays, so that only one lane is heard.

import { world, wrap } from "./real.js";

/** @returns {(on: boolean) => void} the switch, which starts off */
export function controlSound() {
  let audible = false;
  /** @type {Map<BaseAudioContext, GainNode>} */
  const volumes = new Map();
  /** @type {Set<HTMLMediaElement>} */
  const playing = new Set();
  /** @type {WeakSet<HTMLMediaElement>} Those that we muted, as opposed to the game. */
  const hushed = new WeakSet();

  const connect = world.AudioNode?.prototype.connect;
  /** @param {unknown} target of a connection */
  function throughVolume(target) {
    if (!(target instanceof AudioDestinationNode && target.context instanceof AudioContext)) return target;
    let volume = volumes.get(target.context);
    if (!volume) {
      volume = new GainNode(target.context, { gain: Number(audible) });
      connect.call(volume, target);
      volumes.set(target.context, volume);
    }
    return volume;
  }
  for (const name of ["connect", "disconnect"]) {
    wrap(world.AudioNode?.prototype, name, (call, _, args) => call(...args.map(throughVolume)));
  }

  /** @param {HTMLMediaElement} media */
  function follow(media) {
    if (audible) {
      if (hushed.delete(media)) media.muted = false;
    } else if (!media.muted) {
      media.muted = true;
      hushed.add(media);
    }
  }
  /** @param {HTMLMediaElement} media */
  function adopt(media) {
    playing.add(media);
    media.addEventListener("pause", () => media.paused && playing.delete(media), { once: true });
    follow(media);
  }
  wrap(HTMLMediaElement.prototype, "play", (call, media) => {
    adopt(media);
    return call();
  });
  addEventListener("play", ({ target }) => target instanceof HTMLMediaElement && adopt(target), true); // autoplay

  return (on) => {
    if (on === audible) return;
    audible = on;
    for (const volume of volumes.values()) volume.gain.value = Number(on);
    playing.forEach(follow);
  };
}
