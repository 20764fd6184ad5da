// The game's player. Keys and the pointer come from ticklab.

import { commonFields, keysDown, sendEvent } from "./events.js";
import { lockPointer, sendPointer, standInForPointer } from "./pointer.js";
import { deafen } from "./real.js";
import { focusedElement, standInForFocus, typeKey } from "./typing.js";

/** @param {(run: () => void) => void} soon runs a function as a task */
export function standInForPlayer(soon) {
  standInForFocus();
  standInForPointer(soon);
  for (const type of ["keydown", "keyup", "keypress"]) {
    addEventListener(type, deafen, true);
  }
  // A dialog would stop every lane until somebody answered it.
  window.alert = () => {};
  window.confirm = () => true;
  window.prompt = (_, suggestion) => suggestion ?? "";
}

/** @param {GameInput} input */
function sendKey({ type, code, key = "", keyCode }) {
  const down = type === "keydown";
  const repeat = down && keysDown.has(code);
  if (down) keysDown.add(code);
  else keysDown.delete(code);
  if (down && key === "Escape" && document.pointerLockElement) {
    lockPointer(null); // and the browser keeps that key to itself
    return;
  }
  // A game that listens on its canvas expects the player to have clicked there.
  const target = focusedElement() ?? document.querySelector("canvas") ?? document.body;
  const fields = { ...commonFields(), code, key, repeat };
  const wanted = sendEvent(target, new KeyboardEvent(type, fields), { keyCode, which: keyCode });
  if (!down || !wanted) return;
  if ([...key].length === 1 || key === "Enter") {
    const charCode = key === "Enter" ? 13 : key.charCodeAt(0);
    const codes = { charCode, keyCode: charCode, which: charCode };
    if (!sendEvent(target, new KeyboardEvent("keypress", fields), codes)) return;
  }
  if (!fields.ctrlKey && !fields.metaKey) typeKey(key);
}

/** @param {GameInput} input */
export function deliver(input) {
  if (input.type.startsWith("key")) sendKey(input);
  else sendPointer(input);
}
