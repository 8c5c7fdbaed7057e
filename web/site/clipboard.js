// Copying and pasting, which must work on a plain-http page too.

import * as canvas from "./canvas.js";

/** @type {string | undefined} */
let text;
let isNew = false;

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

/** @param {string} words */
export function copy(words) {
  const byCommand = () => {
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData("text/plain", words);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    document.execCommand("copy");
    document.removeEventListener("copy", supply);
  };
  if (navigator.clipboard) navigator.clipboard.writeText(words).catch(byCommand);
  else byCommand();
}
