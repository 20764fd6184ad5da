// What the bundles of web/code put in the global scope. app/internal/yourcode calls it.

interface TicklabMachine {
  /** Returns the checks and the fuel that were used, each with a space, and then "=" and the answer, or "!" and an error. */
  call(request: string, mostChecks: number, mostFuel: number): string;
  close(): void;
}

interface TicklabEngine {
  /** Returns a machine, or why there is none. */
  start(guest: string, mostMemory: number): TicklabMachine | string;
}

interface Window {
  ticklabCode?: {
    engine?: Promise<TicklabEngine>;
    editor?: Promise<true>;
    /** From the page, for the editor: see storage.js. */
    storage?: { recall(key: string): string; remember(key: string, value: string): void };
  };
}
