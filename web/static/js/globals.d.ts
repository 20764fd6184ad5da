// The globals through which the page's scripts and the module find each other.

interface TicklabReport {
  link: string;
  warnings: string[];
  lanes: object[];
}

interface TicklabLength {
  seconds?: number;
  steps?: number;
}

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Window {
  /** From Go's wasm_exec.js. */
  fs: { writeSync(fd: number, data: Uint8Array): number };

  ticklab?: {
    report(): TicklabReport;
    run(link: string, options?: TicklabLength): TicklabReport;
  };

  ticklabPainter: {
    attach(inkNames: string[], onStale: (width: number, height: number) => void): void;
    paint(list: Float32Array): void;
  };

  ticklabHost: {
    replaceAddress(address: string): void;
    followAddress(address: string): void;
    copy(text: string): Promise<boolean>;
    ready(module: { report(): string | Error; run(link: string, options?: TicklabLength): string | Error }): void;
  };
}
