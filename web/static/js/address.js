// Changes the page's address. In a sandboxed frame the history's methods throw, and an
// exception would end the Go program, so the module does not call them itself.

/** Safari allows 100 changes of address in 30 s, and a dragged slider makes more. */
const addressInterval = 350;
let addressTimer = 0;
let nextAddress = "";

/** @param {string} address */
export function replaceAddress(address) {
  try {
    history.replaceState(null, "", address);
  } catch {
    // The address stays as it was; Share does not depend on it.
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
 * Replaces the address, but no more often than browsers allow.
 * @param {string} address
 */
export function followAddress(address) {
  nextAddress = address;
  if (!addressTimer) flushAddress();
}

/** Leaves the present address in the history, for the Back button. */
export function keepAddress() {
  clearTimeout(addressTimer);
  flushAddress();
  try {
    history.pushState(null, "", location.href);
  } catch {
    // There is then nothing to go back to.
  }
}

// The address is the whole state, so going back, or pasting a new fragment, starts afresh.
addEventListener("popstate", () => location.reload());
