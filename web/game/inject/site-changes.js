// The sites that change a value, and whether what they change lasts until the next frame.

import { Site, STREAK_GAP, siteWorld } from "./site-tally.js";

/** In each frame a site looks into its runs until this many have changed something. */
const MOST_SAMPLES = 4;
/** Or until this many have not. After that it only counts them. */
const MOST_TRIES = 32;

/**
 * What becomes of an amount k, for one run to do the work of n. sim/check/game/lines names the laws.
 * @type {Record<string, (k: number, n: number) => number>}
 */
const SCALED = {
  times: (k, n) => k * n,
  power: (k, n) => (k > 0 ? k ** n : k),
  share: (k, n) => (k < 1 ? 1 - (1 - k) ** n : k),
  divisor: (k, n) => (k > 1 ? 1 / (1 - (1 - 1 / k) ** n) : k),
  mix: (k) => k, // the whole sum is scaled instead
};

/**
 * The size of an amount, such that the sizes of two runs add up. It is NaN for a bounce or an overshoot.
 * @type {Record<string, (k: number) => number>}
 */
const SIZE = {
  times: (k) => k,
  power: (k) => Math.log(k),
  share: (k) => Math.log(1 - k),
  divisor: (k) => Math.log(1 - 1 / k),
  mix: (k) => Math.log(k),
};

/**
 * @typedef {object} Trace A value that a site has left behind.
 * @property {number} frame
 * @property {number} old what it was before that site
 * @property {ChangeSite} site
 * @property {boolean} carried it goes back to an earlier frame
 * @property {Trace | undefined} before the change that led to it in the same frame, if both only add
 */

/**
 * The values lately left under each name, such as "x". A site whose old value is among them has taken up where another
 * left off. That tells state from what is set afresh in each frame, and needs to know neither object nor scope.
 * @type {Map<string, Map<number, Trace>>[]} the newer first
 */
let traces = [new Map(), new Map()];
let tracesSince = 0;

/**
 * Takes out the trace of an old value, and returns it with the place for the new one.
 * @param {string} name
 * @param {number} old
 * @returns {[Trace | undefined, Map<number, Trace>]}
 */
function takeTrace(name, old) {
  if (siteWorld.at - tracesSince > STREAK_GAP) {
    traces = [new Map(), traces[0]];
    tracesSince = siteWorld.at;
  }
  let newer = traces[0].get(name);
  if (!newer) {
    newer = new Map();
    traces[0].set(name, newer);
  }
  const key = Math.fround(old); // as a Float32Array would store it
  const holder = newer.has(key) ? newer : traces[1].get(name);
  const trace = holder?.get(key);
  holder?.delete(key);
  return [trace, newer];
}

export class ChangeSite extends Site {
  /** @param {LinesPlace} place */
  constructor(place) {
    super(place);
    this.tries = MOST_TRIES;
    // Copied, since descriptions come in many shapes and are slow to read.
    this.operator = place.site.operator ?? "";
    this.postfix = Boolean(place.site.postfix);
    this.name = place.site.name ?? "";
    this.sampling = false;
    this.helps = false; // it has run for a caller, whose next run it must not sleep through
    this.unrounded = Number.NaN;
    this.given = Number.NaN; // the amount, before any edit
    this.used = Number.NaN;
    this.old = Number.NaN;
    this.counting = false; // this run is an x++ as it was written
    // Of the first sample in this frame and in the last.
    this.start = Number.NaN;
    this.lastStart = Number.NaN;
    this.lastChange = 0;
    this.carriedNow = false;
    this.undoneNow = 0;
  }

  configure() {
    super.configure();
    if (this.edit) this.tries = Number.POSITIVE_INFINITY;
  }

  /** @returns {ChangeSite} the site that this run counts for */
  owner() {
    const { caller } = siteWorld;
    return caller !== null && caller.law === this.law ? /** @type {ChangeSite} */ (caller) : this;
  }

  /** Counts a run, and decides whether to look into it. */
  begin() {
    const owner = this.owner();
    owner.count();
    this.helps ||= owner !== this;
    this.sampling = owner.runsNow <= owner.tries;
    if (!this.sampling && !this.helps) this.rest();
  }

  /** Stands for begin in x++, and says whether to run x += amount(1) instead. */
  edited() {
    this.begin();
    if (!this.sampling) return false;
    this.counting = !this.owner().edit;
    return !this.counting;
  }

  /** @param {any} amount */
  amount(amount) {
    if (typeof amount !== "number") return amount;
    const owner = this.owner();
    this.given = amount;
    this.used = owner.edit ? SCALED[this.law ?? ""](amount, owner.share()) : amount;
    if (Number.isFinite(this.unrounded + amount) && siteWorld.frame > 0) {
      this.tally.exact += Math.abs(this.unrounded);
      this.tally.rounded += Math.abs(amount);
      if (this.edit?.action === "unround") this.used = this.unrounded;
    }
    return this.used;
  }

  /** @param {any} amount before it is rounded */
  exact(amount) {
    this.unrounded = typeof amount === "number" ? amount : Number.NaN;
    return amount;
  }

  /** @param {any} old */
  was(old) {
    if (typeof old === "number") this.old = old;
    return old;
  }

  /** @param {any} sum of old * k and a pull */
  mix(sum) {
    const owner = this.owner();
    const k = this.given;
    if (!owner.edit || typeof sum !== "number" || !(k > 0 && k < 1)) return sum;
    return this.old + ((sum - this.old) * (1 - k ** owner.share())) / (1 - k);
  }

  /** @param {any} result of the assignment */
  is(result) {
    if (!this.sampling) return result;
    const { operator, postfix, counting } = this;
    const given = counting ? 1 : this.given;
    const used = counting ? 1 : this.used;
    let { old } = this;
    this.sampling = false;
    this.counting = false;
    this.given = Number.NaN;
    this.old = Number.NaN;
    if (typeof result !== "number") return result;

    const value = counting && postfix ? result + (operator === "+" ? 1 : -1) : result;
    if (operator === "+") old = value - used;
    if (operator === "-") old = value + used;
    if (operator === "*") old = value / used;
    if (operator === "/") old = value * used;
    if (value !== old) this.owner().sample(this.name, old, value, Math.abs(SIZE[this.law ?? ""](given)));
    return postfix && !counting ? old : result;
  }

  /**
   * @param {string} name
   * @param {number} old
   * @param {number} value
   * @param {number} size
   */
  sample(name, old, value, size) {
    const change = value - old;
    const isChange = Math.abs(change) > 1e-9 && Number.isFinite(change) && size < 1e100;
    if (!isChange || this.samplesNow >= MOST_SAMPLES || siteWorld.frame === 0) return;
    if (this.samplesNow === 0) this.noteFirst(old, value);
    this.amountNow += size;
    if (++this.samplesNow === MOST_SAMPLES && !this.edit) this.tries = this.runsNow;

    const [trace, newer] = takeTrace(name, old);
    const isFresh = trace?.frame === siteWorld.frame;
    const carried = isFresh ? trace.carried : trace !== undefined;
    const before = isFresh && this.law === "times" && trace.site.law === "times" ? trace : undefined;
    this.carriedNow ||= carried;
    const latest = { frame: siteWorld.frame, old, site: this, carried, before };
    if (before) noteUndoing(latest, value);
    newer.set(Math.fround(value), latest);
  }

  /**
   * @param {number} old
   * @param {number} value
   */
  noteFirst(old, value) {
    const { tally } = this;
    const change = value - old;
    if (change * this.lastChange < 0) tally.flips++;
    if (change === 1 && old <= 1 && old < tally.last) {
      tally.resets++;
      tally.peak += tally.last;
    }
    tally.rises += Math.sign(this.law === "times" ? change : Math.abs(value) - Math.abs(old));
    tally.last = value;
    this.lastChange = change;
    this.start = old;
  }

  /** @param {any} value that is a multiple of dt */
  set(value) {
    if (typeof value !== "number") return value;
    this.count();
    if (value !== 0 && Number.isFinite(value)) {
      this.samplesNow++;
      this.amountNow += Math.abs(value);
    }
    if (this.samplesNow >= MOST_SAMPLES || this.runsNow > MOST_TRIES) this.rest();
    return this.edit ? value * this.share() : value;
  }

  /** @template T @param {T} argument the last of a call to a helper */
  enter(argument) {
    siteWorld.caller ??= this;
    return argument;
  }

  /** @template T @param {T} result */
  leave(result) {
    if (siteWorld.caller === this) siteWorld.caller = null;
    return result;
  }

  endFrame() {
    if (this.samplesNow > 0 && siteWorld.frame > 0) {
      const { tally } = this;
      tally.changed++;
      if (this.carriedNow && this.start !== this.lastStart) tally.carried++;
      if (this.undoneNow > 0) tally.undone++;
      this.lastStart = this.start;
    }
    this.carriedNow = false;
    this.undoneNow = 0;
    if (!this.edit) this.tries = MOST_TRIES;
    super.endFrame();
  }

  report() {
    return this.tally.changed > 0 || this.tally.exact > 0 ? super.report() : undefined;
  }
}

/**
 * Notes the changes that have been taken back, if a value is again what it was earlier in this frame.
 * @param {Trace} latest
 * @param {number} value
 */
function noteUndoing(latest, value) {
  const LONGEST = 8;
  let first = latest.before;
  for (let count = 1; first && Math.abs(first.old - value) > 1e-6 * Math.abs(value - latest.old); count++) {
    first = count < LONGEST ? first.before : undefined;
  }
  if (!first) return;
  for (let trace = latest; trace !== first; trace = trace.before ?? first) trace.site.undoneNow++;
  first.site.undoneNow++;
}
