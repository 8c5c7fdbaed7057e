// Choosing a file, and downloading one.

const TIME_TO_DOWNLOAD = 60000;

/**
 * @param {number} most
 * @param {(bytes?: Uint8Array, name?: string) => void} onChosen
 */
export function choose(most, onChosen) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("cancel", () => onChosen());
  input.addEventListener("change", async () => {
    const bytes = await input.files?.[0]?.slice(0, most + 1).arrayBuffer();
    onChosen(bytes && new Uint8Array(bytes), input.files?.[0]?.name);
  });
  input.click();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_DOWNLOAD);
}
