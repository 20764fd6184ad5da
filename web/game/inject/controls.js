// Finds out how a game is played, for the check's own player: which events it listens for, which keys its scripts
// name, and where its buttons are.

import { download, follow, ourAddress, world } from "./real.js";

const KEY_EVENTS = ["keydown", "keyup", "keypress"];
const POINTER_EVENTS = ["click", "mousedown", "mouseup", "mousemove", "pointerdown", "pointerup", "pointermove"];
const TOUCH_EVENTS = ["touchstart", "touchend", "touchmove"];
/** What a button says that leads into play. */
const STARTS_PLAY = /\b(start|play|begin|new game|go|continue|resume|ok|easy|normal|single|(1|one).?player|level 1)\b/i;
/** Files that are an engine and nothing else. They listen for everything, whether or not the game reads it. */
const ENGINE_FILE =
  /node_modules\/|\/@vite\/|wasm_exec|\/(phaser|pixi|three|matter|p5|babylon|kaplay|kaboom|excalibur|littlejs|kontra|melonjs|jquery)[^/]*$/i;
const READS_INPUT =
  /key(down|up|press|board|s\b|IsDown|WasPressed)|click|mouse|pointer|touch|cursor|interactive|\bon(Key|Button)|\binput\./i;
/** The ways in which a script names a key. The name is the last group of each. */
const KEY_NAMES = [
  /["'`](Key[A-Z]|Digit\d|Shift(?:Left)?|Control(?:Left)?)["'`]/g,
  /\.(Key[A-Z])\b/g,
  /\bkey(?:\.to\w+Case\(\))?\s*===?\s*["'`](\w)["'`]/g,
  /key\w*(?:\[|\(|\.has\()["'`](\w)["'`]/gi,
  /\b(?:keys|KeyCodes|Keys|KEY)\.([A-Za-z])\b/g,
  /keydown-([A-Z])\b/g,
  /\b(?:keyCode|which)\s*===?\s*(\d\d)\b/g,
  /key\w*[[(](\d\d)[\])]/gi,
];
/** A script that names more keys holds a table of them all. */
const MOST_KEYS = 16;

/** @param {string} selector */
function shownElements(selector) {
  return [...document.querySelectorAll(selector)].filter((element) => element.getBoundingClientRect().width > 1);
}

/** @returns {number[] | undefined} the left, top, right and bottom of the canvases and the controls, if there is a canvas */
export function gameBox() {
  if (shownElements("canvas").length === 0) return undefined;
  const boxes = shownElements("canvas, button, input, select").map((element) => element.getBoundingClientRect());
  return [
    Math.max(Math.min(...boxes.map((box) => box.left)), 0),
    Math.max(Math.min(...boxes.map((box) => box.top)), 0),
    Math.min(Math.max(...boxes.map((box) => box.right)), innerWidth),
    Math.min(Math.max(...boxes.map((box) => box.bottom)), innerHeight),
  ];
}

/** @returns {Promise<string[]>} the text of each of the game's own scripts */
function ownScripts() {
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  const addresses = [...loaded, ...[...document.scripts].map((script) => script.src)].filter((address) => {
    const [path] = address.split("?");
    return (
      address !== ourAddress &&
      path.startsWith(`${location.origin}/`) &&
      /\.[mc]?[jt]sx?$/.test(path) &&
      !ENGINE_FILE.test(path)
    );
  });
  const texts = [...new Set(addresses)].map((address) => download(address));
  return Promise.all([...texts, ...[...document.scripts].map((script) => script.text)]);
}

/** @param {string} script */
function keysNamedIn(script) {
  const names = new Set(KEY_NAMES.flatMap((pattern) => [...script.matchAll(pattern)].map((match) => match[1])));
  return names.size > MOST_KEYS ? [] : [...names];
}

/** @returns {number[][]} the middle of each element that looks like a way into play */
function startButtons() {
  const says = (/** @type {Element} */ element) => {
    const text = element instanceof HTMLInputElement ? element.value : (element.textContent ?? "");
    const name = `${element.id} ${element.className}`.replace(/[A-Z]|[-_]/g, " $&");
    return element.children.length < 2 && STARTS_PLAY.test(text.length < 40 ? `${text} ${name}` : "");
  };
  const leadsAway = (/** @type {Element} */ element) => /^[^#]/.test(element.closest("a")?.getAttribute("href") ?? "#");
  const buttons = shownElements("button, input[type=button], input[type=submit]");
  const named = [...buttons, ...shownElements("a, div, span, img, li, p, h1, h2, h3")].filter(says);
  return (named.length > 0 || buttons.length > 1 ? named : buttons)
    .filter((element) => !leadsAway(element))
    .map((element) => element.getBoundingClientRect())
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
}

/** Call it after our own listeners have been added. @param {() => number} frameNow */
export function studyControls(frameNow) {
  const heard = new Set();
  follow(EventTarget.prototype, "addEventListener", (_, [type]) => heard.add(type));
  /** @type {Map<string, {canvas: HTMLCanvasElement, x: number, y: number, frame: number}>} by text */
  const labels = new Map();

  /** @param {string[]} types */
  function listensFor(types) {
    const targets = [world, document, ...document.querySelectorAll("*")];
    return types.some((type) => heard.has(type) || targets.some((target) => target[`on${type}`]));
  }

  /** @returns {number[][]} where the texts that lead into play were drawn last, in the window */
  function startLabels() {
    const newest = Math.max(...[...labels.values()].map((label) => label.frame));
    return [...labels.values()]
      .filter((label) => label.frame === newest)
      .map(({ canvas, x, y }) => {
        const box = canvas.getBoundingClientRect();
        return [box.x + (x * box.width) / canvas.width, box.y + (y * box.height) / canvas.height];
      });
  }

  return {
    /** @type {(canvas: HTMLCanvasElement, text: string, x: number, y: number) => void} */
    noteText(canvas, text, x, y) {
      if (labels.size < 50 && STARTS_PLAY.test(text)) labels.set(text, { canvas, x, y, frame: frameNow() });
    },
    /** @returns {Promise<GameControls>} */
    async describe() {
      const scripts = await ownScripts();
      const compiled = performance.getEntriesByType("resource").some((entry) => /\.wasm/.test(entry.name));
      return {
        keys: listensFor(KEY_EVENTS),
        pointer: listensFor(POINTER_EVENTS),
        touch: listensFor(TOUCH_EVENTS),
        readsInput: compiled || [...scripts, document.body?.innerHTML ?? ""].some((text) => READS_INPUT.test(text)),
        named: [...new Set(scripts.flatMap(keysNamedIn))].sort(),
        buttons: [...startButtons(), ...startLabels()].filter(([x, y]) => x > 0 && y > 0 && x < innerWidth),
      };
    },
  };
}
