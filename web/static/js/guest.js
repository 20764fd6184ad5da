// Life in somebody else's page: being seen, fitting the frame, and hearing the parent.

const framed = window.parent !== window;
/** The height of a lane's picture in CSS pixels: usual, and the range that fills a frame. */
const picture = { usual: 132, least: 84, most: 280 };
let toldHeight = 0;

/** @param {object} message */
export function post(message) {
  // Any site may embed ticklab, and a message holds nothing that its link does not.
  if (framed) window.parent.postMessage(message, "*");
}

/** Makes the pictures fill the frame, and tells the parent what height would suit. */
export function fit() {
  const page = document.querySelector(".compact");
  const pictures = [...document.querySelectorAll(".compact .picture")];
  if (!page || pictures.length === 0) return;
  const heightOf = (/** @type {Element} */ element) => element.getBoundingClientRect().height;
  const root = document.documentElement;
  const rest = () => heightOf(page) - pictures.length * heightOf(pictures[0]);
  const room = () => Math.floor((innerHeight - rest()) / pictures.length);
  root.classList.remove("crowded");
  const height = Math.ceil(rest() + pictures.length * picture.usual - 0.01);
  root.classList.toggle("crowded", room() < picture.least);
  root.style.setProperty("--fitted", `${Math.min(Math.max(room(), picture.least), picture.most)}px`);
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

/**
 * @param {(json: string) => void} handle called with each message from the parent
 * @returns {boolean} whether there is a parent
 */
export function listen(handle) {
  addEventListener("message", ({ source, data }) => {
    if (!framed || source !== window.parent || data?.ticklab === undefined) return;
    let json;
    try {
      json = JSON.stringify(data);
    } catch {
      // It holds a cycle or a BigInt. Given only the id, the module answers that it cannot be read.
      json = JSON.stringify({ id: ["number", "string"].includes(typeof data.id) ? data.id : undefined });
    }
    handle(json);
  });
  return framed;
}
