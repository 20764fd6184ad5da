// The frames of Your game. Go decides what each is told: see app/internal/yourgame.

import { followAddress } from "./address.js";
import { hearPlayer } from "./game-player.js";

/** @typedef {(kind: string, slot: number, text: string) => void} Hear */
/** @typedef {{element: HTMLIFrameElement, origin: string, box: number[], greeted: boolean}} LaneFrame */

/** The module tidies the address as it starts, so its fragment is read before that. */
const openingFragment = location.hash.slice(1);
/** A game whose page has loaded, and has not greeted us after this many ms, is not going to. */
const greetingTime = 1500;

/** @type {LaneFrame[]} */
let lanes = [];
/** @type {Hear} */
let hear;
/** @type {ResizeObserver} */
let sizes;
let addressOutside = "";

/** Scales a frame so that the game's own box fills the lane. @param {LaneFrame} lane */
function fitFrame({ element, box: [left, top, right, bottom] }) {
  const { clientWidth, clientHeight } = element.parentElement ?? element;
  const scale = Math.min(clientWidth / (right - left), clientHeight / (bottom - top));
  const [x, y] = [(clientWidth - (left + right) * scale) / 2, (clientHeight - (top + bottom) * scale) / 2];
  element.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  element.style.clipPath = `rect(${top}px ${right}px ${bottom}px ${left}px)`;
}

/**
 * Finds out, as far as a browser lets us, why a page has not greeted us.
 * @param {string} address
 * @returns {Promise<string>} "unreachable", an HTTP status, "untagged", "refused", or "" if it cannot be told
 */
async function whySilent(address) {
  /** @param {RequestMode} mode */
  const get = (mode) => fetch(address, { mode, credentials: "omit", cache: "no-store" }).catch(() => undefined);
  const response = await get("cors");
  if (!response) return (await get("no-cors")) ? "" : "unreachable";
  if (!response.ok) return String(response.status);
  return (await response.text()).includes(new URL("game.js", location.href).href) ? "refused" : "untagged";
}

/**
 * @param {string} address
 * @param {string} setup as JSON
 * @param {number} width
 * @param {number} height
 * @returns {LaneFrame}
 */
function newFrame(address, setup, width, height) {
  const { origin, href } = new URL(address, location.href);
  // A game from our own origin could reach into this page, so it gets no origin at all.
  const foreign = origin !== location.origin;
  const element = Object.assign(document.createElement("iframe"), { width, height, tabIndex: -1, title: "The game" });
  // Without allow-forms a form has no submit event. The lane's script holds back what it would send.
  element.setAttribute("sandbox", `allow-scripts allow-forms${foreign ? " allow-same-origin" : ""}`);
  Object.assign(element, { allow: "autoplay *; cross-origin-isolated *", name: `ticklab:${setup}`, src: href });
  return { element, origin: foreign ? origin : "null", box: [0, 0, width, height], greeted: false };
}

/**
 * @param {LaneFrame} lane
 * @param {string} ticklabOrder
 */
function sendTo({ element, origin }, ticklabOrder) {
  element.contentWindow?.postMessage({ ticklabOrder }, origin === "null" ? "*" : origin);
}

/**
 * Opens a copy of the game that nobody sees, for the check.
 * @param {string} address
 * @param {string} setup
 * @param {number} width
 * @param {number} height
 * @param {(reply: string) => void} tell gets each reply, and first "" when the copy has started
 */
function openUnseen(address, setup, width, height, tell) {
  const lane = newFrame(address, setup, width, height);
  const hearCopy = (/** @type {MessageEvent} */ { source, origin, data }) => {
    if (source !== lane.element.contentWindow || origin !== lane.origin) return;
    if (data?.ticklabHello) tell("");
    if (typeof data?.ticklabReply === "string") tell(data.ticklabReply);
  };
  addEventListener("message", hearCopy);
  Object.assign(lane.element, { className: "game-unseen", inert: true });
  document.documentElement.append(lane.element); // go-app owns the body
  return {
    send: (/** @type {string} */ order) => sendTo(lane, order),
    close() {
      removeEventListener("message", hearCopy);
      lane.element.remove();
    },
  };
}

/** @param {MessageEvent} event */
function hearGame({ source, origin, data }) {
  const slot = lanes.findIndex((lane) => lane.element.contentWindow === source && lane.origin === origin);
  if (slot < 0) return;
  if (typeof data?.ticklabReply === "string") hear("reply", slot, data.ticklabReply);
  if (data?.ticklabComing || data?.ticklabHello) lanes[slot].greeted = true;
  if (data?.ticklabHello) hear("hello", slot, data.late ? "late" : "");
}

export const games = {
  openingFragment,
  openUnseen,

  /** @returns {string} the address of the game that "ticklab serve" was given, if any */
  served: () => document.querySelector("meta[name=ticklab-game]")?.getAttribute("content") ?? "",

  /** @returns {string} the flags that "ticklab serve" was given for that game, as JSON */
  servedOptions: () => document.querySelector("meta[name=ticklab-choices]")?.getAttribute("content") ?? "{}",

  /** @param {string} address that may be relative to the page */
  resolve: (address) => new URL(address, location.href).href,

  /** Call it once, before `open`. @param {Hear} tell */
  listen(tell) {
    hear = tell;
    sizes = new ResizeObserver(() => lanes.forEach(fitFrame));
    addEventListener("message", hearGame);
    hearPlayer((input) => hear("input", 0, JSON.stringify(input)));
  },

  /**
   * @param {string} address
   * @param {string[]} setups for each frame, as JSON
   * @param {number} width
   * @param {number} height
   * @returns {boolean} false if the page does not show their places yet
   */
  open(address, setups, width, height) {
    const slots = document.querySelectorAll(".game-slot");
    if (slots.length !== setups.length) return false;
    games.close();
    lanes = setups.map((setup, slot) => {
      const lane = newFrame(address, setup, width, height);
      slots[slot].replaceChildren(lane.element);
      sizes.observe(slots[slot]);
      return lane;
    });
    const [first] = lanes;
    const explain = async () => {
      const why = first.greeted || lanes[0] !== first ? undefined : await whySilent(first.element.src);
      if (why !== undefined && !first.greeted && lanes[0] === first) hear("silent", 0, why);
    };
    first.element.addEventListener("load", () => setTimeout(explain, greetingTime), { once: true });
    return true;
  },

  close() {
    for (const lane of lanes.splice(0)) lane.element.remove();
    sizes.disconnect();
  },

  /**
   * @param {number} slot
   * @param {string} ticklabOrder
   */
  send(slot, ticklabOrder) {
    sendTo(lanes[slot], ticklabOrder);
  },

  /**
   * @param {number} slot
   * @param {number[]} box
   */
  crop(slot, box) {
    lanes[slot].box = box;
    fitFrame(lanes[slot]);
  },

  /** @param {string} fragment to show in the address bar, or "" for what was there before */
  showLink(fragment) {
    addressOutside ||= location.href;
    followAddress(fragment ? `${location.pathname}#${fragment}` : addressOutside);
    if (!fragment) addressOutside = "";
  },
};
