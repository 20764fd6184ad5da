// Turns the src of a <tick-lab> into an address.

/** @param {string} src */
const isQuery = (src) => /^(\?|[\w.]+=|$)/.test(src.trim());

/**
 * @param {string} src a link. A query alone means the site that served the element's script
 * @param {string} script the address of that script, if it has one
 */
export function addressOf(src, script) {
  const link = src.trim().replace(/[.)]+$/, "");
  const site = new URL(".", script || location.href);
  const address = isQuery(link) ? new URL(link.replace(/^\??/, "?"), site) : new URL(link, document.baseURI);
  return isFolderUnderVite(address) ? withIndexFile(address) : address;
}

/**
 * Vite's development server answers such an address with the author's own app, which then logs errors.
 * @param {URL} address
 */
const isFolderUnderVite = ({ origin, pathname }) =>
  origin === location.origin && pathname.endsWith("/") && document.querySelector('script[src$="/@vite/client"]');

/** @param {URL} folder */
export const withIndexFile = (folder) => new URL(`index.html${folder.search}${folder.hash}`, folder);

/**
 * Says what to do about a src at which no figure answered.
 * @param {string} src
 * @param {string} script
 */
export function whyNoAnswer(src, script) {
  if (isQuery(src) && !script.includes("embed.js")) {
    return 'a bundle does not know where the site is, so src needs its path, as in "/ticklab/?load=50"';
  }
  const [place] = addressOf(src, script).href.split("?");
  return `no figure answered at ${place}: check that the site is there, then the connection, sandbox and frame-src`;
}
