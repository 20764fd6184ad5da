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

  // The address is the whole state, so going back, or pasting a new fragment, starts afresh.
  addEventListener("popstate", () => location.reload());

  return {
    replaceAddress,
    keepAddress() {
      clearTimeout(addressTimer);
      flushAddress();
      try {
        history.pushState(null, "", location.href);
      } catch {
        // There is then nothing to go back to.
      }
    },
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
    save(name, type, content) {
      const link = document.createElement("a");
      link.download = name;
      link.href = URL.createObjectURL(new Blob([content], { type }));
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    },
    ready(module) {
      window.ticklab = Object.freeze({
        report: () => unwrap(module.report()),
        run: (link, options) => unwrap(module.run(link, options)),
      });
    },
  };
})();
