// Life in somebody else's page: being seen, fitting the frame, and hearing the parent.

const framed = window.parent !== window;
/** The height of a lane's picture in CSS pixels: usual, and the range that fills a frame. */
const lanePicture = { usual: 132, least: 84, most: 280 };
/** The same for a figure whose author has picked its parts or its view. */
const shapedPicture = { usual: 150, least: 60, most: Number.POSITIVE_INFINITY };
/** The usual height of such a figure's only picture. */
const lonePicture = 260;
let toldHeight = 0;

/** @param {object} message */
export function post(message) {
  // Any site may embed ticklab, and a message holds nothing that its link does not.
  if (framed) window.parent.postMessage(message, "*");
}

/** @param {Element} element */
const heightOf = (element) => element.getBoundingClientRect().height;

/** Makes the pictures fill the window or the frame. */
export function fit() {
  const compact = document.querySelector(".compact");
  const stage = document.querySelector(".stage");
  if (compact) fitFrame(compact);
  else if (stage) setLength("--above", Math.round(stage.getBoundingClientRect().top + scrollY));
}

/**
 * @param {string} name of a CSS property of the document
 * @param {number} px
 */
function setLength(name, px) {
  document.documentElement.style.setProperty(name, `${px}px`);
}

/**
 * Fills a frame, and tells the parent what height would suit.
 * @param {Element} page
 */
function fitFrame(page) {
  const root = document.documentElement;
  const pictures = [...page.querySelectorAll(".picture, .figure-view")];
  const shaped = page.classList.contains("shaped");
  const { usual, least, most } = shaped ? shapedPicture : lanePicture;
  const rest = () => heightOf(page) - pictures.reduce((sum, picture) => sum + heightOf(picture), 0);
  const room = () => Math.floor((innerHeight - rest()) / Math.max(pictures.length, 1));
  root.classList.remove("crowded");
  let wanted = shaped && pictures.length === 1 ? lonePicture : usual;
  if (pictures[0]?.matches(".figure-view")) {
    setLength("--fitted", wanted);
    wanted = pictures[0].scrollHeight; // its words may need more
  }
  const sized = pictures[0]?.matches(".sized");
  if (sized) {
    root.style.removeProperty("--fitted");
    wanted = heightOf(pictures[0]); // its scene has a shape of its own
  }
  const height = Math.ceil(rest() + pictures.length * wanted - 0.01);
  root.classList.toggle("crowded", pictures.length > 0 && room() < Math.min(least, wanted));
  setLength("--fitted", Math.min(Math.max(room(), least), sized ? wanted : most));
  const keyButton = page.querySelector(".legend-button");
  if (keyButton) setLength("--above-buttons", Math.max(keyButton.getBoundingClientRect().top + scrollY, least));
  if (height !== toldHeight) post({ ticklab: 1, type: "resized", height });
  toldHeight = height;
}

addEventListener("resize", fit);
post({ ticklab: 1, type: "loading" });

/** @param {(visible: boolean) => void} tell called now, and whenever the page may have come into view or left it */
export function watchVisibility(tell) {
  let onScreen = !framed;
  const update = () => tell(onScreen && !document.hidden);
  document.addEventListener("visibilitychange", update);
  if (framed) {
    // With no root given, this looks through every frame to the top-level window.
    new IntersectionObserver((entries) => {
      onScreen = entries[entries.length - 1].isIntersecting;
      update();
    }).observe(document.documentElement);
  }
  update();
}

/** @type {((json: string) => void) | undefined} */
let handler;
/** @type {string[]} the parent's messages that wait for a module */
const held = [];

addEventListener("message", ({ source, data }) => {
  if (!framed || source !== window.parent || data?.ticklab === undefined) return;
  let json;
  try {
    json = JSON.stringify(data);
  } catch {
    // It holds a cycle or a BigInt. Given only the id, the module answers that it cannot be read.
    json = JSON.stringify({ id: ["number", "string"].includes(typeof data.id) ? data.id : undefined });
  }
  handler?.(json);
});

/**
 * @param {(json: string) => void} handle called with each message from the parent
 * @returns {boolean} whether there is a parent
 */
export function listen(handle) {
  queueMicrotask(() => {
    handler = handle;
    for (const json of held.splice(0)) handle(json);
  });
  return framed;
}

/**
 * Keeps the parent's messages for the next module that listens.
 * @param {string} [first] one that has arrived already
 */
export function holdMessages(first) {
  if (first === undefined) return;
  held.push(first);
  handler = (json) => held.push(json);
}

// navigator.userActivation would also count a click anywhere in a host of the same origin.
let used = false;
const noteUse = () => {
  used = true;
};
for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, noteUse, { capture: true, once: true });

/** Whether the reader has used this document. */
export const touched = () => used;
