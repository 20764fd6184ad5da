// Types for <tick-lab>, which embed.js defines, and for the messages behind it.

export interface LaneReport {
  name: string;
  loop: string;
  frames: number;
  steps: number;
  wallSeconds: number;
  gameSeconds: number;
  owedSeconds: number;
  droppedSeconds: number;
  stepsPerFrame: Record<string, number>;
  hash: string;
  scene: Record<string, number>;
  /** What the scene's own code last gave to verdict. */
  verdict?: { text: string; ok?: boolean };
}

export interface Report {
  link: string;
  warnings: string[];
  lanes: LaneReport[];
}

/** Settings as a query, "load=50&b.rate=100", or by name. null takes a value back. */
export type Settings = string | Record<string, string | number | boolean | null>;

export interface Status {
  /** The canonical query of the figure's settings. */
  link: string;
  paused: boolean;
  /** The figure has real load, and waits for the reader to press its Play button. */
  asking: boolean;
}

export interface TickLabEventMap extends HTMLElementEventMap {
  ready: CustomEvent<Status>;
  changed: CustomEvent<Status>;
  resized: CustomEvent<{ height: number }>;
  failed: CustomEvent<{ error: string }>;
  finished: CustomEvent<{ kind: "lesson" | "exercise"; name: string }>;
}

/** A method loads the figure if it is not loaded, or tries again if it has failed, and waits until it is ready. */
export interface TickLabElement extends HTMLElement {
  src: string;
  theme: "" | "auto" | "light" | "dark";
  /** Loads the figure now, even if it is far from the viewport. */
  load(): void;
  /** Rejects if playing would put real load on the CPU. */
  play(): Promise<Status>;
  pause(): Promise<Status>;
  /** Pauses and plays one frame. Rejects as play does. */
  step(): Promise<Status>;
  restart(): Promise<Status>;
  /** Values are read as a link's are; the notices say what could not be used as given. */
  set(settings: Settings): Promise<Status & { notices: string[] }>;
  /** The address of the full page, with the figure's settings. */
  getLink(): Promise<string>;
  getReport(): Promise<Report>;

  addEventListener<K extends keyof TickLabEventMap>(
    type: K,
    listener: (this: TickLabElement, event: TickLabEventMap[K]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

/** What a parent may post to a ticklab frame. */
export type Command = { ticklab: 1; id?: number | string } & (
  | { type: "play" | "pause" | "step" | "restart" | "getLink" | "getReport" }
  | { type: "set"; settings: Settings }
  | { type: "sleep" }
  | { type: "wake"; place: object }
);

/** What a ticklab frame posts to its parent. */
export type Message = { ticklab: 1 } & (
  | { type: "loading" }
  | ({ type: "ready" | "changed" } & Status)
  | { type: "resized"; height: number }
  | { type: "failed"; error: string }
  | { type: "finished"; kind: "lesson" | "exercise"; name: string }
  | { type: "reply"; id?: number | string; result?: unknown; error?: string }
);

/** What JSX may give <tick-lab>. It names no framework's types, so that none need be installed. */
export interface TickLabAttributes {
  src?: string;
  theme?: TickLabElement["theme"];
  title?: string;
  sandbox?: string;
  id?: string;
  class?: string;
  className?: string;
  hidden?: boolean;
  style?: object | string;
  key?: string | number;
  ref?: { current: TickLabElement | null } | ((element: TickLabElement | null) => void);
  children?: unknown;
  onready?(event: TickLabEventMap["ready"]): void;
  onchanged?(event: TickLabEventMap["changed"]): void;
  onresized?(event: TickLabEventMap["resized"]): void;
  onfinished?(event: TickLabEventMap["finished"]): void;
  onfailed?(event: TickLabEventMap["failed"]): void;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "tick-lab": TickLabAttributes;
    }
  }
}

declare global {
  namespace JSX {
    interface IntrinsicElements {
      "tick-lab": TickLabAttributes;
    }
  }

  interface HTMLElementTagNameMap {
    "tick-lab": TickLabElement;
  }
}
