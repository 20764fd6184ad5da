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

  /** @param {PointerEvent} event */
  function point(event) {
    const under = event.target instanceof Element && event.target.closest(".game-screen")?.querySelector("iframe");
    const frame = dragged?.isConnected ? dragged : under;
    if (!frame || !event.isPrimary) return;
    const type = event.type.replace("cancel", "up");
    if (type !== "pointermove") dragged = type === "pointerdown" ? frame : undefined;
    const box = frame.getBoundingClientRect();
    const scale = frame.offsetWidth / box.width;
    const [x, y] = [event.clientX - box.x, event.clientY - box.y].map((distance) => Math.round(distance * scale));
    tell({ type, x, y, button: Math.max(event.button, 0) });
  }
  addEventListener("pointerdown", point);
  addEventListener("pointermove", point);
  addEventListener("pointerup", point);
  addEventListener("pointercancel", point);
}
