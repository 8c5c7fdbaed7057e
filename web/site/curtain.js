// What is shown in place of the game: its progress bar, or why it cannot run.

import { words } from "./language.js";

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
function part(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * @param {number} bytes
 * @param {boolean} isZipped
 */
export function showProgress(bytes, isZipped) {
  const bar = part("progress");
  bar.setAttribute("value", String(bytes / Number(isZipped ? bar.dataset.gzipped : bar.dataset.bytes)));
}

/** @param {string} message Shown under the progress bar. */
export function remark(message) {
  part("#message").textContent = message;
}

export function raise() {
  part("#curtain").hidden = true;
}

/** @param {string} message */
export function say(message) {
  part("#message").textContent = message.charAt(0).toUpperCase() + message.slice(1);
  part("progress").hidden = true;
  part("#curtain").hidden = false;
}

/**
 * @param {string} message
 * @param {string} label
 * @returns {HTMLElement} The link under the message.
 */
function offer(message, label) {
  say(message);
  return Object.assign(part("#way-on"), { textContent: label, hidden: false });
}

/** @param {string} message */
export function offerMenu(message) {
  offer(message, words("page-to-menu")).setAttribute("href", location.pathname);
  history.replaceState(null, "");
}

/**
 * @param {string} message
 * @param {string} label
 */
export function offerReload(message, label) {
  offer(message, label).onclick = (event) => {
    event.preventDefault();
    location.reload();
  };
}

/** @param {string} cause */
export function crash(cause) {
  console.error(cause);
  offerReload(`${words("page-crashed")}\n\n${cause}`, words("page-reload"));
}
