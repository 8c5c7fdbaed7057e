// A message over the page, in HTML.

import { words } from "./language.js";
import * as canvas from "./canvas.js";

/**
 * Shows a message with a button to close it.
 * @param {string} message
 * @param {{ yes?: string, text?: string }} [extras] The label of a second button, and a text to be selected.
 * @returns {Promise<boolean>} Whether the second button was pressed.
 */
export function ask(message, { yes, text } = {}) {
  document.querySelector("dialog")?.close();
  const dialog = document.createElement("dialog");
  const form = Object.assign(document.createElement("form"), { method: "dialog" });
  form.append(Object.assign(document.createElement("p"), { textContent: message }));
  if (text) form.append(Object.assign(document.createElement("textarea"), { value: text, readOnly: true, rows: 5, ariaLabel: message }));
  form.append(Object.assign(document.createElement("button"), { textContent: words("page-close") }));
  if (yes) form.append(Object.assign(document.createElement("button"), { textContent: yes, value: "yes" }));
  dialog.append(form);
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector("textarea")?.select();
  return new Promise((answer) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      canvas.element().focus();
      answer(dialog.returnValue === "yes");
    });
  });
}
