// Text fields of the page's own, laid over those of the game. It places each one anew in every frame.

import * as canvas from "./canvas.js";

/** @typedef {{ input: HTMLInputElement, isPlaced: boolean, isEdited: boolean, isEntered: boolean }} Field */

/** @type {Map<string, Field>} */
const fields = new Map();

/**
 * @param {string} name
 * @returns {Field}
 */
function make(name) {
  const input = Object.assign(document.createElement("input"), { name, autocomplete: "off", enterKeyHint: "done" });
  if (name === "link" || name === "server") Object.assign(input, { inputMode: "url", autocapitalize: "off", spellcheck: false });
  const field = { input, isPlaced: true, isEdited: false, isEntered: false };
  input.addEventListener("input", () => {
    field.isEdited = true;
    canvas.wake();
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    field.isEntered = true;
    canvas.element().focus();
    canvas.wake();
  });
  document.body.append(input);
  fields.set(name, field);
  return field;
}

/**
 * @param {string} name
 * @param {Float32Array} edges
 * @param {string} text
 * @param {string} hint
 * @param {number} longest
 * @returns {string}
 */
export function place(name, edges, text, hint, longest) {
  const field = fields.get(name) ?? make(name);
  const { input } = field;
  const { width, height } = canvas.element().getBoundingClientRect();
  const [left, top, right, bottom, seenTop, seenBottom] = edges;
  Object.assign(input.style, {
    left: `${left * width}px`,
    top: `${top * height}px`,
    width: `${(right - left) * width}px`,
    height: `${(bottom - top) * height}px`,
    clipPath: `inset(${(seenTop - top) * height}px 0 ${(bottom - seenBottom) * height}px)`,
  });
  Object.assign(input, { placeholder: hint, maxLength: longest });
  if (!field.isEdited && input.value !== text) input.value = text;
  Object.assign(field, { isPlaced: true, isEdited: false });
  return input.value;
}

/**
 * @param {string} name
 * @returns {boolean}
 */
export function takeEnter(name) {
  const field = fields.get(name);
  const isEntered = field?.isEntered ?? false;
  if (field) field.isEntered = false;
  return isEntered;
}

export function sweep() {
  for (const [name, field] of fields) {
    if (!field.isPlaced) {
      // After the frame, since the game would hear of the focus in the middle of it.
      if (document.activeElement === field.input) queueMicrotask(() => canvas.element().focus());
      field.input.remove();
      fields.delete(name);
    }
    field.isPlaced = false;
  }
}
