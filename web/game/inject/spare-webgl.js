// With no GPU, setting up WebGL is much of what a play costs. This leaves out the work that a check has no use for.

import { leanOn } from "./news.js";
import { world, wrap } from "./real.js";

const FRAMEBUFFER_COMPLETE = 0x8cd5;
const COMPILE_STATUS = 0x8b81;

/**
 * @param {GameSetup} setup
 * @param {() => number} frameNow
 */
export function spareWebGL({ skipDrawing, trustsWebGL }, frameNow) {
  if (!skipDrawing) return;
  for (const canvas of [HTMLCanvasElement, world.OffscreenCanvas]) {
    // A game only asks for smooth edges. A browser need not give them.
    wrap(canvas?.prototype, "getContext", (call, _, [type, options]) =>
      call(type, /webgl/.test(type) ? { ...options, antialias: false } : options),
    );
  }

  /**
   * An engine asks whether each shader and framebuffer is sound, and waits for each answer. A page loads alike in
   * every play, so if all were sound once, it need not wait again.
   * @template T
   * @param {() => T} ask
   * @param {T} sound
   */
  function answer(ask, sound) {
    if (frameNow() > 0) return ask();
    const given = trustsWebGL ? sound : ask();
    if (given !== sound) leanOn("real-webgl");
    return given;
  }
  for (const context of [world.WebGLRenderingContext, world.WebGL2RenderingContext]) {
    wrap(context?.prototype, "checkFramebufferStatus", (call, _, args) =>
      answer(() => call(...args), FRAMEBUFFER_COMPLETE),
    );
    wrap(context?.prototype, "getShaderParameter", (call, _, args) =>
      args[1] === COMPILE_STATUS ? answer(() => call(...args), true) : call(...args),
    );
  }
}
