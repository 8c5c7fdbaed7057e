// The Chinese and Japanese typefaces, which are fetched when one of their letters is first shown.

const FIRST_PAUSE = 1000;
const LONGEST_PAUSE = 60000;

/**
 * Keeps trying, since the game cannot be read without them.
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
