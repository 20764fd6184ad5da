// Holds back what only a page can send: forms, popups and the pings of links. network.js has the rest.

import { holdRequests } from "./network.js";
import { noteHeld } from "./news.js";
import { define, follow, world, wrap } from "./real.js";

/** The function that a lane's window has, for the frames in it to call with theirs. */
const HOLD_FRAME = "$ticklabHold";

/**
 * @param {any} page a window
 * @param {string} channel
 * @param {(what: string) => void} note
 */
function holdWindow(page, channel, note) {
  if (page[HOLD_FRAME]) return;
  const holdFrame = (/** @type {Window | null} */ frame) => {
    try {
      if (frame) holdWindow(frame, channel, note);
    } catch {
      // It is from another origin.
    }
  };
  define(page, HOLD_FRAME, holdFrame);
  const hold = holdRequests(page, channel, note);

  page.open = (/** @type {unknown} */ address = "", target = "_blank") => {
    if (target === "_self") page.location.assign(address);
    else hold("a popup of", address);
    return null; // as when popups are blocked
  };

  /** @type {(form: Element, button?: Element) => boolean} */
  const holdsForm = (form, button) => {
    const field = (/** @type {string} */ name) => button?.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? "";
    const method = field("method").toLowerCase();
    const reads = method !== "post" && ["", "_self"].includes(field("target"));
    if (reads || method === "dialog") return false;
    hold("a form to", field("action"));
    return true;
  };
  wrap(page.HTMLFormElement.prototype, "submit", (call, form) => (holdsForm(form) ? undefined : call()));

  /** @param {any} event that the game has had, if it wanted it */
  const holdDefault = (event) => {
    if (event.defaultPrevented) return;
    if (event.type === "submit" && holdsForm(event.target, event.submitter)) event.preventDefault();
    const link =
      event.type === "click" && event.composedPath().find((/** @type {any} */ node) => node.href && "ping" in node);
    if (!link) return;
    if (link.ping) hold("a ping to", link.ping);
    link.removeAttribute("ping");
    if (["", "_self"].includes(link.target)) return;
    hold("a popup of", link.href);
    event.preventDefault();
  };
  /** Our listener goes last on each step of the event's way, since the game can stop it at any. @param {Event} event */
  const holdAtTheEnd = (event) => {
    const over = new AbortController();
    const atStep = (/** @type {Event} */ heard) => {
      if (heard !== event || !(event.cancelBubble || event.currentTarget === page || !event.bubbles)) return;
      over.abort();
      holdDefault(event);
    };
    for (const step of event.composedPath()) listen.call(step, event.type, atStep, { signal: over.signal });
    follow(event, "stopImmediatePropagation", () => atStep(event));
  };
  const listen = page.EventTarget.prototype.addEventListener;
  for (const type of ["submit", "click"]) listen.call(page, type, holdAtTheEnd, true);
  // A link that is not in the page can be clicked too, and the window does not hear of that.
  wrap(page.HTMLElement.prototype, "click", (call, element) => {
    if (!element.isConnected) listen.call(element, "click", holdDefault, { once: true });
    call();
  });

  // A frame with no address runs no script of ours.
  for (const name of ["contentWindow", "contentDocument"]) {
    const property = Object.getOwnPropertyDescriptor(page.HTMLIFrameElement.prototype, name) ?? {};
    follow(property, "get", (_, __, inner) => holdFrame(name === "contentWindow" ? inner : inner?.defaultView));
    Object.defineProperty(page.HTMLIFrameElement.prototype, name, property);
  }
}

/** @param {string} lane a name that no other running copy of the game has */
export function holdWrites(lane) {
  const channel = `ticklab-held-${lane}`;
  new BroadcastChannel(channel).onmessage = ({ data }) => noteHeld(String(data));
  holdWindow(window, channel, noteHeld);
}

/**
 * Call it in a frame that is not a lane itself, but may be inside one.
 * @param {boolean} surely whether to hold its writes even if the lane is from another origin, and cannot be told
 */
export function holdWritesOfFrame(surely) {
  try {
    world.parent[HOLD_FRAME]?.(window);
  } catch {
    if (surely) holdWindow(window, "ticklab-held", () => {});
  }
}
