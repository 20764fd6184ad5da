// What the module asks of the browser and cannot do safely itself: in a sandboxed
// frame these calls throw, and an exception would end the Go program.

window.ticklabHost = (() => {
  /** Safari allows 100 changes of address in 30 s, and a dragged slider makes more. */
  const addressInterval = 350;
  let addressTimer = 0;
  let nextAddress = "";

  /** @param {string} address */
  function replaceAddress(address) {
    try {
      history.replaceState(null, "", address);
    } catch {
      // The address stays as it was; "Copy link" does not depend on it.
    }
  }

  function flushAddress() {
    addressTimer = 0;
    if (!nextAddress) return;
    replaceAddress(nextAddress);
    nextAddress = "";
    addressTimer = setTimeout(flushAddress, addressInterval);
  }

  /**
   * @param {string | Error} result
   * @returns {TicklabReport}
   */
  function unwrap(result) {
    if (result instanceof Error) throw result;
    return JSON.parse(result);
  }

  return {
    replaceAddress,
    followAddress(address) {
      nextAddress = address;
      if (!addressTimer) flushAddress();
    },
    async copy(text) {
      try {
        await navigator.clipboard.writeText(text);
        return true;
      } catch {
        return false;
      }
    },
    ready(module) {
      window.ticklab = Object.freeze({
        report: () => unwrap(module.report()),
        run: (link, options) => unwrap(module.run(link, options)),
      });
    },
  };
})();
