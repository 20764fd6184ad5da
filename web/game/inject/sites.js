// What a rewritten script calls as it runs. web/game/rewrite says what it inserts, and
// sim/check/game/lines/protocol.go describes the tallies that go back to Go.

import { ChangeSite } from "./site-changes.js";
import { ChanceSite, TimerSite } from "./site-events.js";
import { Site, siteWorld } from "./site-tally.js";
import { NearSite, RangeSite } from "./site-tests.js";

/** What web/game/rewrite has inserted. */
const INSERTED = / \/\*\{\{\*\/.*?\/\*\}\}\*\//g;

/** A game may send a function's text to a worker, or read its parameters from it. So it gets the text that it wrote. */
function hideInsertions() {
  Function.prototype.toString = new Proxy(Function.prototype.toString, {
    apply: (original, self, args) => Reflect.apply(original, self, args).replace(INSERTED, ""),
  });
}

/**
 * Call it before any script of the game.
 * @param {() => LinesSetup} setup is asked for as the first frame begins
 * @param {number} seed
 */
export function hostSites(setup, seed) {
  /** @type {Record<string, typeof Site>} */
  const forms = {
    change: ChangeSite,
    set: ChangeSite,
    call: ChangeSite,
    timer: TimerSite,
    chance: ChanceSite,
    range: RangeSite,
    near: NearSite,
  };
  /** @type {{file: string, reason: string}[]} */
  const skipped = [];
  /** @type {Map<string, {sites: Site[], rest: Int32Array}>} A script that is loaded twice has the same sites. */
  const scripts = new Map();
  let firstAt = 0;
  siteWorld.seed = seed;
  hideInsertions();
  Object.defineProperty(globalThis, "$ticklab", {
    value: {
      /**
       * @param {string} script
       * @param {string} described
       */
      sites(script, described) {
        if (!scripts.has(script)) {
          /** @type {LinesSite[]} */
          const all = JSON.parse(described);
          const rest = new Int32Array(all.length);
          const sites = all.map((site, i) => new (forms[site.form] ?? Site)({ id: `${script}:${i}`, site, rest, i }));
          for (const site of sites) site.configure();
          scripts.set(script, { sites, rest });
        }
        return scripts.get(script);
      },
      skipped: (/** @type {{file: string, reason: string}} */ script) => skipped.push(script),
    },
  });

  function endFrame() {
    for (const site of siteWorld.active.splice(0)) site.endFrame();
    siteWorld.caller = null; // in case a helper threw
  }

  /** @param {number} at in ms */
  function beginPlay(at) {
    firstAt = at / 1000;
    siteWorld.setup = setup();
    for (const { sites } of scripts.values()) for (const site of sites) site.configure();
  }

  return {
    /** @param {number} at the time of the frame that is about to be played, in ms */
    beginFrame(at) {
      endFrame();
      siteWorld.frame++;
      if (siteWorld.frame === 1) beginPlay(at);
      // A page's first frame has no length, as a game's first dt has none.
      siteWorld.length = siteWorld.frame === 1 ? 0 : at / 1000 - siteWorld.at;
      siteWorld.at = at / 1000;
    },
    report() {
      endFrame();
      const tallies = siteWorld.ran.map((site) => site.report()).filter((tally) => tally !== undefined);
      return { frames: Math.max(siteWorld.frame - 1, 0), seconds: siteWorld.at - firstAt, tallies, skipped };
    },
  };
}
