// Says so when the page's other scripts cannot be loaded. `scripts/web` copies this one into the page itself, and so it
// imports nothing.

/**
 * @param {string} id
 * @returns {string} In the browser's language, or else in English.
 */
function fallbackWords(id) {
  const languages = Array.from(document.querySelectorAll("script[lang]"));
  for (const locale of [...navigator.languages, "en"]) {
    const lines = languages.find((each) => each.getAttribute("lang")?.split("-")[0] === locale.split("-")[0]);
    const line = lines?.textContent?.split("\n").find((each) => each.startsWith(`${id} = `));
    if (line) return line.slice(`${id} = `.length);
  }
  return id;
}

function offerAnotherTry() {
  // Once `main.js` runs, it reports its own failures.
  if (document.documentElement.dataset.started) return;
  const [bar, message, link] = ["progress", "#message", "#way-on"].map((selector) => /** @type {HTMLElement} */ (document.querySelector(selector)));
  bar.hidden = true;
  message.textContent = fallbackWords("page-script-not-loaded");
  link.textContent = fallbackWords("page-try-again");
  link.hidden = false;
  link.onclick = (event) => {
    event.preventDefault();
    location.reload();
  };
}

// A script that cannot be fetched fails at its element, and one that is cut short fails at the window.
addEventListener("error", offerAnotherTry, { capture: true });
