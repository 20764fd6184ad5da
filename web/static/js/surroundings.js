// Tells whether the page around a <tick-lab> is light or dark.

/**
 * @param {string} color a computed one
 * @returns {{brightness: number, opaque: boolean} | null} brightness is from 0 to 1
 */
function measure(color) {
  // A canvas turns any notation, such as oklch(), into sRGB.
  const paint = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!paint) return null;
  paint.fillStyle = color;
  paint.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = paint.getImageData(0, 0, 1, 1).data;
  return { brightness: (0.299 * red + 0.587 * green + 0.114 * blue) / 255, opaque: alpha > 127 };
}

/**
 * @param {Element} figure
 * @returns {"light" | "dark"}
 */
export function themeAround(figure) {
  const text = measure(getComputedStyle(figure).color)?.brightness ?? 0;
  // Light text settles it, since it may lie on a picture, whose colour cannot be read.
  if (text > 0.7) return "dark";
  for (let box = figure.parentElement; box; box = box.parentElement) {
    const ground = measure(getComputedStyle(box).backgroundColor);
    if (ground?.opaque) return ground.brightness < 0.5 ? "dark" : "light";
  }
  return "light";
}
