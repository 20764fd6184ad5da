// Quick guesses at what the link asks for, made before there is a module to read it. The module corrects them.

import { wear } from "./colors.js";
import { queryOf, showsLanes, suitsFigureModule } from "./limits.js";
import { offlineLink } from "./offline.js";
import { parsed } from "./shell.js";

const query = queryOf(location.search || offlineLink);

/** @param {string} name of a setting, whose last mention wins */
const last = (name) => query.getAll(name).at(-1) ?? "";

/** Whether the small module will do. */
export const isFigureOfLanes = () => suitsFigureModule(query);

/** Gives the loading page the link's theme, view and lanes, with a still of its scene in each. */
export function guessLook() {
  const root = document.documentElement.dataset;
  wear(["light", "dark"].includes(last("theme")) ? last("theme") : "auto", last("colors"));
  root.embed = last("embed") === "1" ? "1" : "0";
  // An offline copy has no stills beside it, and needs none.
  if (showsLanes(query) && !window.ticklabModuleText) root.still = last("scene") || "wall";
  parsed.then(guessLanes);
}

function guessLanes() {
  const keys = [...query.keys()];
  if (!keys.some((key) => /^(\w\.)?loop$/.test(key))) return;
  const count = Math.max(new Set(keys.flatMap((key) => /^[a-d](?=\.)/.exec(key) ?? [])).size, 1);
  const lanes = /** @type {HTMLElement} */ (document.querySelector(".lanes"));
  lanes.dataset.count = String(count);
  lanes.replaceChildren(...Array.from({ length: count }, () => lanes.children[0].cloneNode(true)));
}
