// What Go and the script in a game say to each other. sim/webgame/protocol.go describes each field.

interface GameSetup {
  seed: number;
}

interface GameFrame {
  at: number;
  free?: number;
  skew?: number;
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
}

interface GameOrder {
  frames?: GameFrame[];
  inputs?: GameInput[];
  grain?: number;
  watches?: string[];
  sound?: boolean;
  scout?: boolean;
  report?: boolean;
}

interface GameColumn {
  name: string;
  values: string;
  error?: string;
}

interface GamePicture {
  at: number;
  frame: number;
  cells?: string;
  markup?: number;
}

interface GameNews {
  error: string;
  errors: number;
  halted: boolean;
  left: string;
  missing: string;
  leans: string[];
}
