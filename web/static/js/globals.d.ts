// What the page's scripts find in the global scope, or put there.

interface TicklabReport {
  link: string;
  warnings: string[];
  lanes: object[];
}

interface TicklabLength {
  seconds?: number;
  steps?: number;
}

/** figure.Limit, in app/figure/limits.go. */
interface FigureLimit {
  name: string;
  default: string;
  never: string;
  only: string;
  hidesLanes: boolean;
}

/** The build writes these into each script that names them: see web/internal/site/source.go. */
declare const FIGURE_LIMITS: FigureLimit[];
declare const TICKLAB_VERSION: string;

/** Go's wasm_exec.js, which the build supplies. It defines Go and window.fs. */
declare module "go:wasm_exec" {}

declare class Go {
  importObject: WebAssembly.Imports;
  exited: boolean;
  _inst: WebAssembly.Instance;
  _pendingEvent: unknown;
  _scheduledTimeouts: Map<number, number>;
  _resume(): void;
  exit(code: number): void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Window {
  /** From Go's wasm_exec.js. */
  fs: { writeSync(fd: number, data: Uint8Array): number };

  ticklab?: {
    report(): TicklabReport;
    run(link: string, options?: TicklabLength): TicklabReport;
  };

  /** For the Go module alone: see bridge.js. */
  ticklabBridge?: object;

  /** The module's download, until the loader takes it: see early.js. */
  ticklabDownload?: Promise<Response>;

  /** The packed module in base64, where it cannot be fetched. */
  ticklabModuleText?: string;
}
