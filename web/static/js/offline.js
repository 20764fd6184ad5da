// Saves the page as one HTML file that needs no server.

import { codeFor } from "./code.js";
import { packedModule } from "./module.js";
import { save } from "./save.js";
import { script, shell } from "./shell.js";

/** In such a file: the link that it opens, and the address of the site that it came from. */
export const { link: offlineLink = "", home: offlineHome = "" } = script.dataset;

/** @param {string} address */
async function get(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${address}`);
  return response;
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function dataAddress(blob) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(String(reader.result)), onerror: reject });
    reader.readAsDataURL(blob);
  });
}

/**
 * @param {string} tag
 * @param {string} textContent
 */
const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/**
 * Replaces every reference to another file with that file.
 * @param {HTMLElement} page
 * @param {string} link that it is to open
 */
async function inline(page, link) {
  const [style, icon] = ["stylesheet", "icon"].map(
    (rel) => /** @type {HTMLLinkElement} */ (page.querySelector(`link[rel=${rel}]`)),
  );
  style.replaceWith(element("style", await (await get(style.href)).text()));
  icon.href = await dataAddress(await (await get(icon.href)).blob());

  const text = (await dataAddress(await packedModule())).split(",")[1];
  const main = element("script", await (await get(script.src)).text());
  main.dataset.link = "";
  // The file is a copy of the module, so the licences of what is in that go with it.
  const notices = Object.assign(document.createElement("template"), { id: "notices" });
  notices.content.append(await (await get(new URL("NOTICES.txt", script.src).href)).text());
  for (const old of page.querySelectorAll("script")) old.remove();
  page.querySelector("head")?.append(notices, element("script", `window.ticklabModuleText="${text}";`), main);
  for (const address of codeFor(link)) main.before(element("script", await (await get(address)).text()));
}

/**
 * @param {string} link that the file is to open
 * @param {string} home the address of the site
 * @returns {Promise<string>} why it failed, or ""
 */
export async function saveOffline(link, home) {
  try {
    const page = /** @type {HTMLElement} */ (shell.cloneNode(true));
    if (script.src) await inline(page, link); // otherwise this is such a file already
    Object.assign(/** @type {HTMLElement} */ (page.querySelector("script[data-link]")).dataset, { link, home });
    save("ticklab.html", "text/html", `<!doctype html>\n${page.outerHTML}\n`);
    return "";
  } catch (error) {
    return `the page's own files could not be read (${error instanceof Error ? error.message : error})`;
  }
}
