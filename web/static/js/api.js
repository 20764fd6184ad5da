// Defines window.ticklab, for the reader's own scripts.

/**
 * @param {string | Error} result a report as JSON, or an error, which Go can return but not throw
 * @returns {TicklabReport}
 */
function unwrap(result) {
  if (result instanceof Error) throw result;
  return JSON.parse(result);
}

/** @param {{report(): string | Error, run(link: string, options?: TicklabLength): string | Error}} module */
export function publish(module) {
  window.ticklab = Object.freeze({
    report: () => unwrap(module.report()),
    run: (link, options) => unwrap(module.run(link, options)),
  });
}
