// Reads the --ticklab-* properties of a <tick-lab>. A swatch is an empty element whose colour
// is one of them. The browser turns any notation into sRGB there, and the end of the swatch's
// transition tells of a change, whatever caused that.

const names = ["a", "b", "c", "d", "ground", "ink", "alarm"];
/** Too faint to be taken for a colour, and not clear either. */
const unset = "#0001";

/** The ids of the swatches. The last has the colour of the page's own text. */
export const swatchNames = [...names, "text"];

export const swatchRules = swatchNames
  .map((name) => {
    const color = name === "text" ? "currentColor" : `var(--ticklab-${name},${unset})`;
    return `#${name}{position:absolute;transition:color 1ms;color:color-mix(in srgb,${color},${color})}`;
  })
  .join("");

/** @param {number} channel from 0 to 1, or beyond for a colour that sRGB lacks */
function hexOf(channel) {
  const level = Math.round(255 * Math.min(Math.max(channel, 0), 1));
  return level.toString(16).padStart(2, "0");
}

/**
 * @param {HTMLElement} swatch
 * @returns {string} its colour as a link writes it, or ""
 */
function colorOf(swatch) {
  const numbers = getComputedStyle(swatch).color.match(/-?\d[\d.e-]*/g);
  if (!numbers) return "";
  const [red, green, blue, alpha = 1] = numbers.map(Number);
  if (alpha === 0 && swatch.id === "ground") return "clear";
  return alpha < 0.5 ? "" : [red, green, blue].map(hexOf).join("");
}

/** @param {string} colors a link's, in which the last ground wins */
export function isClear(colors) {
  const ground = colors.toLowerCase().split("ground:").slice(1).at(-1) ?? "";
  return ground.startsWith("clear") || ground.startsWith("transparent");
}

/**
 * @param {HTMLElement[]} swatches
 * @param {string} linked the "colors" of the figure's link
 * @returns {string} those, with the properties' colours laid over them
 */
export function readColors(swatches, linked) {
  const found = Object.fromEntries(swatches.map((swatch) => [swatch.id, colorOf(swatch)]));
  const entries = [linked, ...names.map((name) => found[name] && `${name}:${found[name]}`)];
  // On a clear ground, only the page's own text colour is sure to be readable.
  if (isClear(entries.join()) && found.text) entries.unshift(`ink:${found.text}`);
  return entries.filter(Boolean).join();
}
