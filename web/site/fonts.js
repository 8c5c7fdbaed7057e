// Letters that the game does not come with: the Chinese and Japanese typefaces, and the browser's own drawing of the rest.

const FIRST_PAUSE = 1000;
const LONGEST_PAUSE = 60000;

/**
 * Keeps trying, since the system may have no such letters of its own.
 * @param {(file: Uint8Array) => void} onArrival
 * @returns {Promise<void>}
 */
export async function fetchFonts(onArrival) {
  for (let pause = FIRST_PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    const file = await fetch(new URL("NotoSansCJK.ttc", import.meta.url))
      .then((response) => (response.ok ? response.arrayBuffer() : undefined))
      .catch(() => undefined);
    if (file) return onArrival(new Uint8Array(file));
    await new Promise((done) => setTimeout(done, pause));
  }
}

/**
 * Text that would be wider than the image is squeezed.
 * @param {string} text
 * @param {string} font
 * @param {string} colour
 * @param {number} width
 * @param {number} height
 * @param {number} baseline
 * @returns {Uint8Array | undefined} The pixels, as RGBA.
 */
export function drawText(text, font, colour, width, height, baseline) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return undefined;
  context.font = font;
  context.fillStyle = colour;
  context.fillText(text, 0, baseline, width);
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}
