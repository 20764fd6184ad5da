// What a rewritten script and Go say to the sites of a lane. sim/check/game/lines/protocol.go describes each field.

interface LinesSite {
  form: string;
  law?: string;
  name?: string;
  operator?: string;
  postfix?: boolean;
  sign?: number;
  sides?: number;
  inverted?: boolean;
  squared?: boolean;
}

interface LinesEdit {
  action: string;
  after?: number;
  held?: boolean;
  unit?: number;
}

interface LinesSetup {
  edits?: Record<string, LinesEdit>;
  follow?: boolean;
  evenLuck?: boolean;
}

/** Sums, of which a report gives the means. */
interface LinesTally {
  runs: number;
  frames: number;
  streakSeconds: number;
  streakFrames: number;
  streakRuns: number;
  samples: number;
  amount: number;
  changed: number;
  carried: number;
  undone: number;
  flips: number;
  rises: number;
  last: number;
  resets: number;
  peak: number;
  exact: number;
  rounded: number;
  dt: number;
  dtSeconds: number;
  order: number;
  pairs: number;
  hits: number;
  skips: number;
  step: number;
  width: number;
  overdue: number;
  waits: { seconds: number; period: number; overdue: number }[];
}

/** A site, and its entry in its script's array of counts. */
interface LinesPlace {
  id: string;
  site: LinesSite;
  rest: Int32Array;
  i: number;
}
