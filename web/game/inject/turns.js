// A browser settles all promises after each callback, however long their chain. A script cannot ask for that, but it
// also happens after each listener of an event that the browser sends. So each callback is run by a listener of its own.

const LISTENERS = 16; // for more callbacks than this, another message is sent

/**
 * Call it before the game's messages are redirected.
 * @param {() => void} beforePause is called when the browser gets a turn between two steps
 * @returns {(step: () => boolean) => Promise<void>} a function that lets the browser's waiting tasks run, and then
 *   calls `step` until that returns false
 */
export function makeTurns(beforePause) {
  const { port1, port2 } = new MessageChannel();
  const knock = port2.postMessage.bind(port2, 0);
  let step = () => false;
  let finish = () => {};
  for (let i = 1; i <= LISTENERS; i++) {
    port1.addEventListener("message", (event) => {
      if (!step()) {
        event.stopImmediatePropagation();
        finish();
      } else if (i === LISTENERS) {
        beforePause();
        knock();
      }
    });
  }
  port1.start();
  return (next) =>
    new Promise((done) => {
      [step, finish] = [next, done];
      knock();
    });
}
