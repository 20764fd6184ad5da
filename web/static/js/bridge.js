// The bridge is the one object through which the Go module calls the page's scripts.
// Its callers are in wasm/ and app/internal/host.

import { followAddress, keepAddress, replaceAddress } from "./address.js";
import { publish } from "./api.js";
import { loadCode } from "./code.js";
import { wear } from "./colors.js";
import { hideStopped, showStopped } from "./failure.js";
import { attachFrames, lastPaintError } from "./frames.js";
import { games } from "./games.js";
import { fit, listen, post, touched, watchVisibility } from "./guest.js";
import { handed } from "./handover.js";
import { offlineHome, offlineLink, saveOffline } from "./offline.js";
import { attachPainter, missingLetters, rasterise } from "./paint.js";
import { copy, save } from "./save.js";
import { forgetFile, keepFile, keptFile, recall, remember } from "./storage.js";

/** @param {(address: string, place: string, message?: string) => void} handOver see handover.js */
export function makeBridge(handOver) {
  return {
    attachFrames,
    attachPainter,
    copy,
    fit,
    followAddress,
    forgetFile,
    games,
    handedAddress: handed.address,
    handedPlace: handed.place,
    handOver,
    hideStopped,
    keepAddress,
    keepFile,
    keptFile,
    lastPaintError,
    listen,
    loadCode,
    missingLetters,
    offlineHome,
    offlineLink,
    publish,
    rasterise,
    recall,
    remember,
    replaceAddress,
    save,
    saveOffline,
    showStopped,
    touched,
    watchVisibility,
    wear,

    version: TICKLAB_VERSION,

    /**
     * Resolves once the browser has had a turn. A timer would be slowed in a frame that is out of sight.
     * @returns {Promise<void>}
     */
    nextTask: () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          port1.close();
          resolve();
        };
        port2.postMessage(null);
      }),

    framed: () => window.parent !== window,

    /** @param {string} json a message for the parent */
    post: (json) => post(JSON.parse(json)),
  };
}
