// What the bundles of web/code put in the global scope. app/internal/yourcode calls it.

interface TicklabMachine {
  /** Returns the number of checks, a space, and then "=" and the answer, or "!" and an error. */
  call(request: string, allowed: number): string;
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
