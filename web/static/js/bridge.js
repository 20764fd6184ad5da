// The bridge is the one object through which the Go module calls the page's scripts.
// Its callers are in wasm/ and app/internal/host.

import { followAddress, keepAddress, replaceAddress } from "./address.js";
import { publish } from "./api.js";
import { loadCode } from "./code.js";
import { wear } from "./colors.js";
import { hideStopped, showStopped } from "./failure.js";
import { attachFrames, lastPaintError, requestFrame } from "./frames.js";
import { games } from "./games.js";
import { fit, listen, post, touched, watchVisibility } from "./guest.js";
import { handed } from "./handover.js";
import { offlineHome, offlineLink, saveOffline } from "./offline.js";
import { attachPainter, missingLetters, rasterise } from "./paint.js";
import { copy, save } from "./save.js";
import { forgetFile, keepFile, keptFile, recall, remember } from "./storage.js";
import { nextTask } from "./task.js";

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
    nextTask,
    offlineHome,
    offlineLink,
    publish,
    rasterise,
    recall,
    remember,
    requestFrame,
    replaceAddress,
    save,
    saveOffline,
    showStopped,
    touched,
    watchVisibility,
    wear,

    version: TICKLAB_VERSION,

    framed: () => window.parent !== window,

    /** @param {string} json a message for the parent */
    post: (json) => post(JSON.parse(json)),
  };
}
