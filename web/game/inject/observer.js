// Gathers what a game does in each frame, for Go to judge: its watched numbers, its marks and its controls.

import { countChains } from "./chains.js";
import { gameBox, studyControls } from "./controls.js";
import { createGlobalSearch } from "./globals.js";
import { createMarks } from "./marks.js";
import { followCanvases } from "./marks-2d.js";
import { followElements } from "./marks-dom.js";
import { followWebGL } from "./marks-webgl.js";
import { leanOn, news } from "./news.js";
import { createPictures } from "./pictures.js";
import { world } from "./real.js";
import { wantedReload } from "./reload.js";
import { hostSites } from "./sites.js";
import { spareWebGL } from "./spare-webgl.js";
import { createWatches } from "./watches.js";

/**
 * Call it once the lane is set up, and before any script of the game.
 * @param {GameSetup} setup
 * @param {{at: () => number, frame: () => number, draws: () => number}} lane its time, its frame and its random numbers
 */
export function observeGame(setup, lane) {
  const controls = studyControls(lane.frame);
  const marks = createMarks(setup, lane.frame);
  let markElements = () => {};
  // The lanes that a person plays in are not judged, so they are spared this work.
  if (setup.marks) {
    followCanvases(marks, lane.frame, controls.noteText);
    followWebGL(marks);
    spareWebGL(setup, lane.frame);
    markElements = followElements(marks);
  }
  const repeats = countChains(setup, lane.frame, marks.clears);
  const watches = createWatches({ ...lane, repeats, checksum: marks.checksum });
  world.ticklab = { watch: watches.report };
  let edits = setup.lines ?? {};
  const sites = hostSites(() => edits, setup.seed);
  const findGlobals = createGlobalSearch();
  const takePicture = createPictures();
  /** @type {GamePicture[]} */
  const pictures = [];

  return {
    /** @param {GameOrder} order */
    begin(order) {
      edits = order.edits ?? edits;
      watches.set(order.watches ?? []);
      markElements();
    },
    beforeFrame: sites.beginFrame,
    /** @param {GameFrame} frame that has just been played */
    afterFrame(frame) {
      markElements();
      watches.sample();
      if (frame.picture) pictures.push(takePicture(frame.at, marks.sheets()));
    },
    /**
     * @param {GameOrder} order that has just been carried out
     * @param {string} start the page's state when it had loaded
     */
    async reply(order, start) {
      const changing = order.findGlobals ? await findGlobals() : undefined;
      if (!order.report) return { changing };
      if (document.querySelector("iframe")) leanOn("iframe");
      const report = {
        ...watches.take(),
        pictures: pictures.splice(0),
        kinds: marks.takeKinds(),
        box: gameBox(),
        news,
        start,
        lines: order.lines || news.left || wantedReload() ? sites.report() : undefined,
      };
      return { changing, report, controls: order.last ? await controls.describe() : undefined };
    },
  };
}
