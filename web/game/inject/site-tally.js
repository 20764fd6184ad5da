// What every site keeps: how often it runs, and how its work follows the length of a frame.

/** The lane, as its sites see it. Times are in seconds. */
export const siteWorld = {
  /** @type {LinesSetup} It is empty while the game loads, so that one load serves any edits. */
  setup: {},
  seed: 0,
  frame: 0, // 0 while the game loads
  at: 0,
  length: 0,
  /** @type {Site[]} those that have run in this frame */
  active: [],
  /** @type {Site[]} those that have run in any, in the order of their first runs */
  ran: [],
  /** @type {Site | null} the call that a helper is working for */
  caller: null,
};

/** Frames this close together are one streak. It is more than a limiter of 30 frames a second leaves between two. */
export const STREAK_GAP = 0.055;

/** A site at rest counts its runs down from this. */
const REST = 2 ** 30;

export class Site {
  /** @param {LinesPlace} place */
  constructor(place) {
    const { id, site } = place;
    this.place = place;
    this.resting = false;
    this.id = id;
    this.site = site;
    this.law = site.law;
    /** @type {LinesEdit | undefined} */
    this.edit = undefined;
    /** @type {LinesTally | undefined} It is made at the first run, since most sites of an engine never run. */
    this.kept = undefined;
    this.runsNow = 0;
    this.samplesNow = 0;
    this.amountNow = 0;
    this.lastAt = Number.NEGATIVE_INFINITY;
    this.lastWork = 0;
    this.lastLength = 0;
    this.dt = Number.NaN;
  }

  /** Takes up what the lane's setup says of it. */
  configure() {
    this.edit = siteWorld.setup.edits?.[this.id];
  }

  /** @returns {LinesTally} */
  get tally() {
    this.kept ??= {
      runs: 0,
      frames: 0,
      streakSeconds: 0,
      streakFrames: 0,
      streakRuns: 0,
      samples: 0,
      amount: 0,
      changed: 0,
      carried: 0,
      undone: 0,
      flips: 0,
      rises: 0,
      last: 0,
      resets: 0,
      peak: 0,
      exact: 0,
      rounded: 0,
      dt: 0,
      dtSeconds: 0,
      order: 0,
      pairs: 0,
      hits: 0,
      skips: 0,
      step: 0,
      width: 0,
      overdue: 0,
      waits: [],
    };
    return this.kept;
  }

  /** Counts a run. */
  count() {
    if (this.runsNow++ === 0) siteWorld.active.push(this);
  }

  /** Lets the rest of this frame's runs go by the plain copy, if the site has one. Call it after count. */
  rest() {
    if (this.resting || this.edit) return;
    this.resting = true;
    this.place.rest[this.place.i] = REST;
  }

  /** @template T @param {T} value */
  ran(value) {
    this.count();
    return value;
  }

  /** @template T @param {T} dt */
  time(dt) {
    if (typeof dt === "number") this.dt = dt;
    return dt;
  }

  /** How many runs' work at 60 Hz this run must do, under its edit. */
  share() {
    if (!this.edit) return 1;
    if (this.edit.action === "nudge") return this.tally.frames < (this.edit.after ?? 0) ? 1 : 2;
    if (this.edit.action === "unround") return 1;
    const since = siteWorld.at - this.lastAt;
    const frames = 60 * (this.edit.held && since <= STREAK_GAP ? since : siteWorld.length);
    if (this.edit.action === "unscale") return frames > 0 ? 1 / frames : 1;
    return frames;
  }

  endFrame() {
    const { rest, i } = this.place;
    if (this.resting) this.runsNow += REST - rest[i];
    this.resting = false;
    rest[i] = 0;
    if (siteWorld.frame > 0) this.addFrame();
    this.runsNow = 0;
    this.samplesNow = 0;
    this.amountNow = 0;
  }

  addFrame() {
    const { tally } = this;
    const { at, length } = siteWorld;
    if (tally.frames++ === 0) siteWorld.ran.push(this);
    tally.runs += this.runsNow;
    tally.samples += this.samplesNow;
    tally.amount += this.amountNow;
    const since = at - this.lastAt;
    if (since <= Math.max(STREAK_GAP, 1.5 * length)) {
      tally.streakSeconds += since;
      tally.streakFrames++;
      tally.streakRuns += this.runsNow;
    }
    if (Number.isFinite(this.dt) && this.dt !== 0 && length > 0) {
      tally.dt += this.dt;
      tally.dtSeconds += length;
    }
    const work = this.samplesNow > 0 ? (this.runsNow * this.amountNow) / this.samplesNow : 0;
    const stretch = this.lastLength > 0 ? Math.log(length / this.lastLength) : 0;
    if (work > 0 && this.lastWork > 0 && since < 1.01 * length && Math.abs(stretch) > 0.3) {
      const order = Math.log(work / this.lastWork) / stretch;
      tally.order += Math.min(Math.max(order, -3), 5); // so that one bounce does not outweigh the rest
      tally.pairs++;
    }
    this.lastAt = at;
    this.lastWork = work;
    this.lastLength = length;
  }

  /** @returns {object | undefined} */
  report() {
    const { tally } = this;
    const mean = (/** @type {number} */ sum, /** @type {number} */ count) => (count > 0 ? sum / count : 0);
    return {
      ...tally,
      id: this.id,
      site: this.site,
      amount: mean(tally.amount, tally.samples),
      rises: tally.rises > 0,
      peak: mean(tally.peak, tally.resets),
      kept: mean(tally.rounded, tally.exact),
      unit: mean(tally.dt, tally.dtSeconds),
      order: mean(tally.order, tally.pairs),
    };
  }
}
