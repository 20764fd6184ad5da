// The sites that test where a thing is. When asked, they follow each pair of things from one run to the next, and
// find the steps that pass right over what they test.

import { Site, STREAK_GAP, siteWorld } from "./site-tally.js";

/** Pairs that one site follows in a frame. */
const MOST_FOLLOWED = 2000;
/** By how much of itself a step may differ from the one before. A jump, a wrap or another pair differs by more. */
const UNEVENNESS = 0.35;

/** @type {WeakMap<object, number>} */
const thingNumbers = new WeakMap();
let thingCount = 0;

/** @typedef {{at: number, held: boolean, readings: number[][]}} Followed The latest readings of a pair, oldest first. */

class TestSite extends Site {
  /** @param {LinesPlace} place */
  constructor(place) {
    super(place);
    this.following = false;
    /** @type {Map<string | number, Followed> | undefined} */
    this.pairs = undefined;
  }

  configure() {
    super.configure();
    this.following = Boolean(siteWorld.setup.follow);
  }

  /**
   * @param {any} outcome of the test
   * @param {false | [unknown[], unknown[]]} seen the things that it is about, and its operands
   */
  holds(outcome, seen) {
    this.count();
    if (!seen || this.runsNow > MOST_FOLLOWED) {
      this.rest();
      return outcome;
    }
    const reading = this.read(seen[1]);
    if (!reading.every(Number.isFinite)) return outcome;
    const inverted = Boolean(this.site.inverted);
    const isInside = outcome !== inverted;
    const pair = this.pairOf(seen[0]);
    pair.readings = [...pair.readings.slice(-3), reading];
    const skip = !isInside && !pair.held && this.skipIn(pair.readings);
    const { tally } = this;
    if (isInside && !pair.held) tally.hits++;
    pair.held = isInside;
    if (!skip) return outcome;
    tally.skips++;
    Object.assign(tally, skip);
    return this.edit ? !inverted : outcome;
  }

  /**
   * Knows a pair by its objects. If it has none, or they are new, its place among this frame's runs must do.
   * @param {unknown[]} things
   */
  pairOf(things) {
    let key = "";
    for (const thing of things) {
      if (typeof thing !== "object" || thing === null) continue;
      if (!thingNumbers.has(thing)) thingNumbers.set(thing, thingCount++);
      key += `${thingNumbers.get(thing)} `;
    }
    this.pairs ??= new Map();
    const known = this.pairs.get(key);
    const byPlace = this.pairs.get(this.runsNow);
    /** @type {Followed} */
    let pair = { at: 0, held: false, readings: [] };
    if (known) pair = known;
    else if (byPlace && byPlace.at < siteWorld.at) pair = byPlace;
    pair.at = siteWorld.at;
    if (key) this.pairs.set(key, pair);
    if (known) this.pairs.delete(this.runsNow);
    else this.pairs.set(this.runsNow, pair);
    return pair;
  }

  endFrame() {
    for (const [key, pair] of this.pairs ?? []) if (siteWorld.at - pair.at > STREAK_GAP) this.pairs?.delete(key);
    super.endFrame();
    // It is enough to know that it has run. A test that then stays at rest costs a hot loop next to nothing.
    if (!this.following && siteWorld.frame > 0) this.rest();
  }

  /**
   * @param {unknown[]} _operands
   * @returns {number[]}
   */
  read(_operands) {
    return [];
  }

  /**
   * @param {number[][]} _readings
   * @returns {{step: number, width: number} | undefined}
   */
  skipIn(_readings) {
    return undefined;
  }
}

/** A run of comparisons. Each has a margin, which is positive where it holds. */
export class RangeSite extends TestSite {
  /** @param {unknown[]} operands the greater and the lesser side of each comparison */
  read(operands) {
    const margins = [];
    for (let i = 0; i < operands.length; i += 2) {
      const [greater, lesser] = [operands[i], operands[i + 1]];
      margins.push(typeof greater === "number" && typeof lesser === "number" ? greater - lesser : Number.NaN);
    }
    return margins;
  }

  /**
   * A skip enters by one edge and leaves by the opposite one, in a step like the one before, while the others hold.
   * @param {number[][]} readings
   */
  skipIn(readings) {
    if (readings.length < 3) return undefined;
    const [earlier, before, now] = readings.slice(-3);
    const entered = now.findIndex((margin, i) => before[i] <= 0 && margin > 0);
    const left = now.findIndex((margin, i) => before[i] > 0 && margin <= 0);
    if (entered < 0 || left < 0) return undefined;
    const step = now[entered] - before[entered];
    const width = now[entered] + now[left];
    const areOpposite = width > 0 && Math.abs(before[entered] + before[left] - width) < 0.01 * width;
    const isEven = Math.abs(before[entered] - earlier[entered] - step) < UNEVENNESS * step;
    const othersHold = now.every((margin, i) => i === entered || i === left || (margin >= 0 && before[i] >= 0));
    return areOpposite && isEven && othersHold ? { step, width } : undefined;
  }
}

/** A comparison of a distance with a reach. */
export class NearSite extends TestSite {
  distance = Number.NaN;
  reach = Number.NaN;

  /** @param {any} value */
  lesser(value) {
    if (this.following) this.distance = typeof value === "number" ? value : Number.NaN;
    return value;
  }

  /** @param {any} value */
  greater(value) {
    if (this.following) this.reach = typeof value === "number" ? value : Number.NaN;
    return value;
  }

  /** @returns {number[]} the squares of the distance and of the reach */
  read() {
    return this.site.squared ? [this.distance, this.reach] : [this.distance ** 2, this.reach ** 2];
  }

  /**
   * In even steps along a line, the square of the distance is a parabola. A skip passes within half the reach.
   * @param {number[][]} readings
   */
  skipIn(readings) {
    if (readings.length < 4) return undefined;
    const [[a], [b], [before], [now, reach]] = readings;
    const bend = (now - 2 * before + b) / 2; // the square of a step
    const isEven = Math.abs((before - 2 * b + a) / 2 - bend) < UNEVENNESS * bend;
    const slope = now - before - bend;
    const nearestAt = -slope / (2 * bend); // as a share of the last step
    const nearest = before + (slope * nearestAt) / 2;
    const isSkip = isEven && nearestAt > 0 && nearestAt < 1 && nearest < reach / 4;
    return isSkip ? { step: Math.sqrt(bend), width: 2 * Math.sqrt(reach) } : undefined;
  }
}
