// Gives the document its theme, and the colours of a link's "colors" setting.

const root = document.documentElement;
/** The CSS properties that each name sets. */
const properties = {
  a: ["--lane-a"],
  b: ["--lane-b"],
  c: ["--lane-c"],
  d: ["--lane-d"],
  ground: ["--ground", "--paper"],
  ink: ["--text"],
  alarm: ["--alarm"],
};
/** The inks that lie between the paper and the text, and how far along. */
const greys = { "--rule": 0.17, "--solid": 0.68, "--muted": 0.74 };
let worn = { theme: "", colors: "", around: "" };

/** The theme of the page around this frame. <tick-lab> puts it in the frame's name, which is there before any message. */
const themeAround = () => /^ticklab-(light|dark)$/.exec(window.name)?.[1] ?? "auto";

addEventListener("message", ({ source, data }) => {
  if (source !== window.parent || typeof data?.ticklabFrameName !== "string") return;
  window.name = data.ticklabFrameName;
  wear(worn.theme, worn.colors);
});

/** @param {string} color such as "#0a7d55" */
const channels = (color) => [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));

/** @param {string} color */
function isDark(color) {
  const [red, green, blue] = channels(color);
  return 0.299 * red + 0.587 * green + 0.114 * blue < 128;
}

/**
 * The theme whose other colours suit a ground or, without one, an ink, or else the page around.
 * @param {Record<string, string>} given
 */
function suitedTheme({ ground, ink }) {
  if (ground) return isDark(ground) ? "dark" : "light";
  if (ink) return isDark(ink) ? "light" : "dark";
  return themeAround();
}

function mixGreys() {
  const style = getComputedStyle(root);
  const [paper, text] = ["--paper", "--text"].map((name) => channels(style.getPropertyValue(name).trim()));
  for (const [name, part] of Object.entries(greys)) {
    root.style.setProperty(name, `rgb(${paper.map((from, i) => Math.round(from + (text[i] - from) * part))})`);
  }
}

/**
 * @param {string} theme
 * @param {string} colors in canonical form, such as "a:ee1111,ground:clear"
 */
export function wear(theme, colors) {
  const around = themeAround();
  if (worn.theme === theme && worn.colors === colors && worn.around === around) return;
  worn = { theme, colors, around };
  const given = Object.fromEntries(
    [...colors.matchAll(/(\w+):([\da-f]{6})/g)].map(([, name, hex]) => [name, `#${hex}`]),
  );
  root.dataset.theme = theme === "auto" ? suitedTheme(given) : theme;
  root.dataset.colors = colors;
  for (const [name, each] of Object.entries(properties)) {
    for (const property of each) root.style.setProperty(property, given[name] ?? "");
  }
  for (const name of Object.keys(greys)) root.style.removeProperty(name);
  if (given.ground || given.ink) mixGreys();
}
