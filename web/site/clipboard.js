// Copying and pasting, which must work on a plain-http page too.

import * as canvas from "./canvas.js";
import { ask } from "./dialog.js";
import { words } from "./language.js";

/** @type {string | undefined} */
let text;
let isNew = false;
/** @type {string | undefined} */
let refused;

export function listen() {
  document.addEventListener("paste", (event) => {
    if (event.target instanceof HTMLInputElement) return;
    text = event.clipboardData?.getData("text/plain");
    isNew = true;
    canvas.wake();
  });
}

/** @returns {boolean} Whether something has been pasted since this was last asked. */
export function takePaste() {
  const wasNew = isNew;
  isNew = false;
  return wasNew;
}

/** @returns {string | undefined} */
export function pasted() {
  return text;
}

/** @returns {string | undefined} A text that the clipboard has refused since this was last asked. */
export function takeRefused() {
  const wasRefused = refused;
  refused = undefined;
  return wasRefused;
}

/**
 * The old way to copy, which is the only one on a plain-http page.
 * @param {string} copied
 * @returns {boolean} Whether it worked.
 */
function copyByCommand(copied) {
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", copied);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const hasWorked = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return hasWorked;
}

/** @param {string} copied */
export async function copy(copied) {
  try {
    await navigator.clipboard.writeText(copied);
  } catch {
    if (copyByCommand(copied)) return;
    refused = copied;
    // Not during the game's own frame, when a wake-up is lost.
    setTimeout(canvas.wake);
    await ask(words("page-not-copied"), { text: copied });
  }
}
