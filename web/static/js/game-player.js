// Hears the player of Your game. The frames themselves get no real input: every lane gets a copy, through Go.

/** @param {(input: object) => void} tell */
export function hearPlayer(tell) {
  /** @type {Map<string, object>} */
  const held = new Map();
  /** @type {HTMLIFrameElement | null | undefined} The frame in which a button went down. */
  let dragged;

  const inGame = (/** @type {Event} */ { target }) => target instanceof Element && target.id === "game-lanes";

  addEventListener("keydown", (event) => {
    // Tab must still lead out of the game, and the browser keeps its shortcuts.
    const shortcut = (event.ctrlKey && event.key !== "Control") || event.metaKey || /^F\d/.test(event.key);
    if (!inGame(event) || event.key === "Tab" || shortcut) return;
    event.preventDefault();
    const key = { code: event.code, key: event.key, keyCode: event.keyCode };
    held.set(event.code, key);
    tell({ type: "keydown", ...key });
  });

  /** @param {string} code */
  function release(code) {
    if (held.has(code)) tell({ type: "keyup", ...held.get(code) });
    held.delete(code);
  }
  addEventListener("keyup", (event) => release(event.code));
  addEventListener("focusout", () => [...held.keys()].forEach(release)); // their keyup would go elsewhere

  /** Where the pointer is in the game's window. Under a lock it goes on past the edge. */
  let place = { x: 0, y: 0 };
  let lockWanted = false;
  let wheelWanted = false;
  const isLocked = () => document.pointerLockElement?.id === "game-lanes";

  /** @param {MouseEvent} event @returns {HTMLIFrameElement | undefined} the frame that the pointer is in, if any */
  function followPointer(event) {
    const under = event.target instanceof Element && event.target.closest(".game-screen")?.querySelector("iframe");
    const frame = dragged?.isConnected ? dragged : under;
    if (isLocked()) {
      place = { x: place.x + event.movementX, y: place.y + event.movementY };
      return document.pointerLockElement?.querySelector("iframe") ?? undefined;
    }
    if (!frame) return undefined;
    const box = frame.getBoundingClientRect();
    const scale = frame.offsetWidth / box.width;
    place = { x: Math.round((event.clientX - box.x) * scale), y: Math.round((event.clientY - box.y) * scale) };
    return frame;
  }

  /** @param {PointerEvent} event */
  function point(event) {
    const frame = event.isPrimary && followPointer(event);
    if (!frame) return;
    const type = event.type.replace("cancel", "up");
    if (type !== "pointermove") dragged = type === "pointerdown" ? frame : undefined;
    tell({ type, ...place, button: Math.max(event.button, 0), touch: event.pointerType === "touch" });
  }

  /** The wheel scrolls this page as usual, unless the game has the focus and listens for it. @param {WheelEvent} event */
  function turnWheel(event) {
    if (!wheelWanted || document.activeElement?.id !== "game-lanes" || event.ctrlKey || !followPointer(event)) return;
    event.preventDefault();
    const pixels = [1, 40, 800][event.deltaMode];
    tell({ type: "wheel", ...place, deltaX: event.deltaX * pixels, deltaY: event.deltaY * pixels });
  }

  // The script in a lane says when its game wants the wheel, or the pointer's lock.
  addEventListener("message", ({ source, data }) => {
    const lanes = document.getElementById("game-lanes");
    if (!lanes || ![...lanes.querySelectorAll("iframe")].some((frame) => frame.contentWindow === source)) return;
    if (data?.ticklabHello) wheelWanted = false;
    if (data?.ticklabWheel) {
      wheelWanted = true;
      lanes.addEventListener("wheel", turnWheel, { passive: false });
    }
    if (data?.ticklabLocked === undefined) return;
    lockWanted = Boolean(data.ticklabLocked);
    // A browser refuses unless the player has just clicked, as in a replay.
    if (lockWanted && document.activeElement === lanes) lanes.requestPointerLock?.()?.catch(() => {});
    else if (isLocked()) document.exitPointerLock();
  });
  document.addEventListener("pointerlockchange", () => {
    if (isLocked() || !lockWanted) return;
    // The player has pressed Escape, which the browser keeps from the page.
    for (const type of ["keydown", "keyup"]) tell({ type, code: "Escape", key: "Escape", keyCode: 27 });
  });
  addEventListener("pointerdown", point);
  addEventListener("pointermove", point);
  addEventListener("pointerup", point);
  addEventListener("pointercancel", point);
}
