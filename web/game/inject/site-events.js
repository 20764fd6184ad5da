// The sites that make something happen now and then: timers and chances.

import { Site, siteWorld } from "./site-tally.js";

const MOST_WAITS = 60;

/** The assignment that sets back a timer, and the comparison that found it due. */
export class TimerSite extends Site {
  /** @param {LinesPlace} place */
  constructor(place) {
    super(place);
    this.high = Number.NaN;
    this.low = Number.NaN;
    this.old = Number.NaN;
    /** @type {object} whose timer it is */
    this.holder = this;
    /** @type {WeakMap<object, {at: number, period: number}> | undefined} */
    this.settings = undefined;
  }

  /** @param {any} value */
  greater(value) {
    this.high = typeof value === "number" ? value : Number.NaN;
    return value;
  }

  /** @param {any} value */
  lesser(value) {
    this.low = typeof value === "number" ? value : Number.NaN;
    return value;
  }

  /** @param {any} value */
  was(value) {
    this.old = typeof value === "number" ? value : Number.NaN;
    return value;
  }

  /** @param {any} holder */
  of(holder) {
    this.holder = Object(holder) === holder ? holder : this;
    return holder;
  }

  /** @param {any} value */
  set(value) {
    if (typeof value !== "number" || siteWorld.frame === 0) return value;
    const sign = this.site.sign ?? 0;
    const overdue = this.high - this.low;
    const period = sign * (this.old - value) - overdue;
    this.high = Number.NaN;
    if (!(overdue >= 0 && period > 1e-9 && Number.isFinite(period))) return value;
    this.count();
    this.noteWait(period, overdue);
    switch (this.edit?.action) {
      case "nudge":
        return value - sign * period;
      case "carry":
        return value + sign * overdue;
      case "carry-late":
        return value + sign * Math.min(overdue, (this.edit.unit ?? 0) * siteWorld.length);
      default:
        return value;
    }
  }

  /**
   * @param {number} period
   * @param {number} overdue
   */
  noteWait(period, overdue) {
    const { tally } = this;
    tally.overdue = Math.max(tally.overdue, overdue);
    if (tally.waits.length >= MOST_WAITS) return;
    this.settings ??= new WeakMap();
    const last = this.settings.get(this.holder);
    if (last && last.at < siteWorld.at)
      tally.waits.push({ seconds: siteWorld.at - last.at, period: last.period, overdue });
    this.settings.set(this.holder, { at: siteWorld.at, period });
  }
}

/** A test of luck. If it has a law, its amount is the number that Math.random() is compared with. */
export class ChanceSite extends Site {
  /** @param {LinesPlace} place */
  constructor(place) {
    super(place);
    this.given = Number.NaN; // the event's chance, before any edit
    this.used = Number.NaN;
    this.luck = siteWorld.seed >>> 0;
    for (const letter of this.id) this.luck = Math.imul(this.luck, 31) + letter.charCodeAt(0);
    this.untilEvent = this.nextWait();
  }

  /** @returns {number} the next of the site's own random numbers, drawn from an exponential distribution */
  nextWait() {
    this.luck = (this.luck + 0x9e3779b9) >>> 0;
    let bits = Math.imul(this.luck ^ (this.luck >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return -Math.log((((bits ^ (bits >>> 16)) >>> 0) + 0.5) / 2 ** 32);
  }

  /** @param {any} odds */
  amount(odds) {
    if (typeof odds !== "number") return odds;
    const sides = this.site.sides ?? 1;
    const isRest = this.law === "rest";
    this.given = isRest ? 1 - odds / sides : odds / sides;
    this.used = this.given * this.share();
    if (!this.edit) return odds;
    return sides * (isRest ? 1 - this.used : this.used);
  }

  /** @param {any} outcome of the test */
  chance(outcome) {
    const NUDGED_EVERY = 5; // frames
    const { given, used } = this;
    this.given = Number.NaN;
    if (siteWorld.frame === 0) return outcome;
    this.count();
    let result = outcome;
    if (given > 0) {
      this.samplesNow++;
      this.amountNow += Math.min(given, 1);
      const holdsAtEvent = (this.law === "rest") === Boolean(this.site.inverted);
      if (siteWorld.setup.evenLuck && used < 1) result = this.happens(used) === holdsAtEvent;
    } else if (!this.law) {
      this.samplesNow++;
      this.amountNow++;
    }
    if (result) this.tally.hits++;
    const isNudged = this.edit?.action === "nudge" && siteWorld.frame % NUDGED_EVERY === 0;
    return isNudged ? !result : result;
  }

  /**
   * Says yes with a given chance. The yeses come when the chances have added up to the site's own
   * random thresholds, so lanes whose chances add up at one pace get them at the same times.
   * @param {number} chance
   */
  happens(chance) {
    this.untilEvent += Math.log(1 - chance);
    if (this.untilEvent > 0) return false;
    while (this.untilEvent <= 0) this.untilEvent += this.nextWait();
    return true;
  }
}
