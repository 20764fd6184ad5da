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

/** A canvas, with its size in CSS pixels. */
interface TicklabBox {
  index: number;
  width: number;
  height: number;
}

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  exited: boolean;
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

  ticklabPainter: {
    attach(inkNames: string[], onStale: (...boxes: TicklabBox[]) => void): void;
    paint(list: Float32Array): void;
    rasterise(list: Uint8Array, width: number, height: number, inks: string[], boxes: number[][]): Uint8ClampedArray;
  };

  ticklabGuest: {
    watchVisibility(tell: (visible: boolean) => void): void;
    listen(handle: (json: string) => void): boolean;
    post(json: string): void;
    fit(): void;
  };

  ticklabModule: { open(cache: RequestCache): Promise<ReadableStream<Uint8Array>> };
  /** The gzipped module in base64, where it cannot be fetched. */
  ticklabModuleText?: string;

  ticklabOffline: { link: string; home: string; save(link: string, home: string): Promise<string> };

  ticklabHost: {
    replaceAddress(address: string): void;
    keepAddress(): void;
    followAddress(address: string): void;
    copy(text: string): Promise<boolean>;
    save(name: string, type: string, content: BlobPart): void;
    ready(module: { report(): string | Error; run(link: string, options?: TicklabLength): string | Error }): void;
  };
}
