// What Go and the script in a game say to each other. sim/check/game/protocol.go describes each field.

interface GameSetup {
  seed: number;
  oneStream?: boolean;
  otherLuck?: boolean;
  marks?: boolean;
  skipDrawing?: boolean;
  trustsWebGL?: boolean;
  oneChain?: boolean;
  network?: boolean;
  script?: string;
  resume?: string;
  lines?: LinesSetup;
}

/** What a page that reloads hands to the next. Go passes it on as text. */
interface GameResume {
  opened: number;
  quickReloads: number;
  seed: number;
  at: number;
  frame: number;
  draws: number;
  inputs: GameInput[];
  news?: GameNews;
  storage?: [string, string][][];
}

interface GameFrame {
  at: number;
  free?: number;
  skew?: number;
  hidden?: boolean;
  picture?: boolean;
}

interface GameInput {
  at: number;
  type: string;
  code?: string;
  key?: string;
  keyCode?: number;
  x?: number;
  y?: number;
  button?: number;
  touch?: boolean;
  deltaX?: number;
  deltaY?: number;
}

interface GameOrder {
  frames?: GameFrame[];
  inputs?: GameInput[];
  grain?: number;
  watches?: string[];
  sound?: boolean;
  findGlobals?: boolean;
  report?: boolean;
  last?: boolean;
  lines?: boolean;
  start?: string;
  edits?: LinesSetup;
}

interface GameColumn {
  name: string;
  values: string;
  error?: string;
}

interface GamePicture {
  at: number;
  changes: string;
  numbers: string;
}

interface GameKind {
  name: string;
  pixels: boolean;
}

interface GameControls {
  keys: boolean;
  pointer: boolean;
  touch: boolean;
  readsInput: boolean;
  named: string[];
  buttons: number[][];
}

interface GameNews {
  error: string;
  errors: number;
  halted: boolean;
  left: string;
  missing: string;
  leans: string[];
  held: string[];
  setupError: string;
}
