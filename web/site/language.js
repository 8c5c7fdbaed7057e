// The page's own few words, which `scripts/web` copies into it from the Fluent files.

import * as address from "./address.js";
import * as storage from "./storage.js";

/**
 * Read when asked for, since the worker loads this file too, and has no document.
 * @returns {Map<string, string>} Each language's tag and lines.
 */
function languages() {
  return new Map(Array.from(document.querySelectorAll("script[lang]"), (lines) => [lines.getAttribute("lang") ?? "", lines.textContent ?? ""]));
}

/** @returns {string[]} */
export function locales() {
  return [...navigator.languages];
}

/**
 * @param {string} locale
 * @returns {string | undefined}
 */
function nearest(locale) {
  const first = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_.]/)[0];
  const variants = [...languages().keys()].filter((tag) => first(tag) === first(locale));
  return variants.find((tag) => tag.toLowerCase() === locale.toLowerCase()) ?? variants[0];
}

/** Until the game has started, and says which language it speaks. */
export function guess() {
  const flag = /--language[ =](\S+)/.exec(address.words().join(" "));
  const setting = /^language *= *"?([\w-]+)/m.exec(storage.read("settings.toml") ?? "");
  speak([(flag ?? setting)?.[1] ?? "", ...locales()].map(nearest).find(Boolean) ?? "en");
}

/** @param {string} tag */
export function speak(tag) {
  document.documentElement.lang = tag;
  document.querySelector("meta[name=description]")?.setAttribute("content", words("page-description"));
  document.querySelector("progress")?.setAttribute("aria-label", words("page-loading"));
}

/**
 * @param {string} id
 * @param {unknown} [argument] No message of the page's has more than one.
 * @returns {string}
 */
export function words(id, argument) {
  const lines = [document.documentElement.lang, "en"].flatMap((tag) => languages().get(tag)?.split("\n") ?? []);
  const message = lines.find((line) => line.startsWith(`${id} = `))?.slice(`${id} = `.length) ?? id;
  return message.replace(/\{ \$\w+ \}/, () => String(argument));
}
