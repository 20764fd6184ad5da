// Lets the browser have a turn during long work. A figure may share its thread with its host.

/**
 * Resolves once the browser has had a turn. A timer would be slowed in a frame that is out of sight.
 * @returns {Promise<void>}
 */
export const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });

/** How long work may go on between turns, in ms. */
const slice = 10;

/** @returns {() => Promise<void>} a function for long work to await often, which gives a turn when one is due */
export function pacer() {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < slice) return;
    await nextTask();
    since = performance.now();
  };
}
