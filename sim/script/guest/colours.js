// A display list has inks and no colours, so that a picture suits both themes. This finds
// the ink that is nearest to a CSS colour. The numbers are those of sim/display/ink.go.

const LANE_INK = -1;

/** @type {Record<string, number>} */
const NAMED_INKS = {
  lane: LANE_INK,
  paper: 0,
  ground: 1,
  rule: 2,
  muted: 3,
  solid: 4,
  text: 5,
  alarm: 6,
};

/** Each ink, with what the names of its CSS colours have in them. The first match counts. */
const FAMILIES = /** @type {const} */ ([
  [0, /white|snow|ivory/],
  [2, /silver|gainsboro|lightgr[ae]y/],
  [4, /gr[ae]y/],
  [5, /black/],
  [9, /purple|violet|magenta|fuchsia|indigo|orchid|plum/],
  [6, /red|crimson|tomato|pink|salmon|maroon|coral|brick/],
  [8, /green|lime|teal|olive|turquoise/],
  [7, /blue|navy|cyan|aqua/],
  [10, /yellow|orange|gold|brown|tan|khaki|chocolate/],
]);

/** @param {number} hue in degrees */
function inkOfHue(hue) {
  const turned = ((hue % 360) + 360) % 360;
  if (turned < 20 || turned >= 330) return 6;
  if (turned < 70) return 10;
  if (turned < 180) return 8;
  return turned < 255 ? 7 : 9;
}

/** @param {number} light from 0 to 1 */
function inkOfGrey(light) {
  if (light < 0.25) return 5;
  if (light < 0.65) return 4;
  return light < 0.93 ? 2 : 0;
}

/** @param {number[]} channels from 0 to 255 */
function inkOfRGB([r, g, b]) {
  const most = Math.max(r, g, b);
  const range = most - Math.min(r, g, b);
  if (!(range >= 40)) return inkOfGrey((most - range / 2) / 255);
  if (most === r) return inkOfHue((60 * (g - b)) / range);
  return inkOfHue(most === g ? 120 + (60 * (b - r)) / range : 240 + (60 * (r - g)) / range);
}

/**
 * @param {unknown} style
 * @returns {[ink: number, opacity: number]} the lane's own ink, if the style is no colour
 */
export function inkOf(style) {
  const text = String(style).trim().toLowerCase();
  if (Object.hasOwn(NAMED_INKS, text)) return [NAMED_INKS[text], 1];
  if (text === "transparent") return [0, 0];
  if (text[0] === "#") {
    const pairs = text.length > 5 ? (text.match(/\w\w/g) ?? []) : [...text.slice(1)].map((digit) => digit + digit);
    const channels = pairs.map((pair) => Number.parseInt(pair, 16));
    return [inkOfRGB(channels), (channels[3] ?? 255) / 255];
  }
  const numbers = (text.match(/-?[\d.]+/g) ?? []).map(Number);
  const alpha = numbers[3] ?? 1;
  const opacity = alpha > 1 ? alpha / 100 : alpha;
  if (text.startsWith("rgb")) return [inkOfRGB(numbers), opacity];
  if (text.startsWith("hsl")) return [numbers[1] < 15 ? inkOfGrey(numbers[2] / 100) : inkOfHue(numbers[0]), opacity];
  return [FAMILIES.find(([, names]) => names.test(text))?.[0] ?? LANE_INK, 1];
}
