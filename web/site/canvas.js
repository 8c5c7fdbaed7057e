// The canvas: its size, and which events are the game's and which the browser's.

let wakeGame = () => {};
let keepsF5 = false;
let fittedWidth = 0;
/** What the game was last told, and what it will be told next. */
const fullScreen = { told: false, actual: false };

/** @returns {HTMLCanvasElement} */
export function element() {
  return /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
}

/** @param {() => void} wake */
export function wakeBy(wake) {
  wakeGame = wake;
}

/** The game draws only when it is given a reason. */
export function wake() {
  wakeGame();
}

/** @returns {Uint32Array} */
export function size() {
  return Uint32Array.of(element().clientWidth || 1, element().clientHeight || 1);
}

/** @returns {boolean} */
export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/** @param {boolean} isKept Whether F5 places ships just now. Otherwise it reloads. */
export function keepF5(isKept) {
  keepsF5 = isKept;
}

/**
 * @param {boolean} isWanted
 * @returns {boolean} Whether it is full screen, or about to be.
 */
export function followFullScreen(isWanted) {
  if (isWanted !== fullScreen.told && document.fullscreenEnabled) {
    fullScreen.actual = isWanted;
    (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(noteFullScreen);
  }
  return (fullScreen.told = fullScreen.actual);
}

function noteFullScreen() {
  fullScreen.actual = Boolean(document.fullscreenElement);
  wake();
}

/**
 * Where the window has more pixels than a texture may, the canvas is made smaller and stretched over it.
 * @param {number} largest
 */
function fit(largest) {
  const { clientWidth, clientHeight } = document.documentElement;
  // A phone's keyboard must not lay the page out afresh under the field that is being typed in. Turning the phone must.
  if (document.activeElement instanceof HTMLInputElement && clientWidth === fittedWidth) return;
  fittedWidth = clientWidth;
  const stretch = Math.max(1, (Math.max(clientWidth, clientHeight) * devicePixelRatio) / (largest - 8));
  /** @param {number} side */
  const inWholePixels = (side) => `${Math.round((side / stretch) * devicePixelRatio) / devicePixelRatio}px`;
  const style = document.documentElement.style;
  style.setProperty("--stretch", String(stretch));
  style.setProperty("--width", inWholePixels(clientWidth));
  style.setProperty("--height", inWholePixels(clientHeight));
}

/**
 * Select all, copy, cut, undo and redo. A paste comes by its own event.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isChordOfTheGame(event) {
  if (["Control", "Meta", "Alt", "Shift"].includes(event.key)) return true;
  // On a layout with no Latin letters, a shortcut goes by the key's place.
  const isOtherAlphabet = /^\p{L}$/u.test(event.key) && !/^[a-z]$/i.test(event.key);
  const letter = (isOtherAlphabet ? event.code.replace("Key", "") : event.key).toLowerCase();
  return (event.shiftKey ? ["z"] : ["a", "c", "x", "y", "z"]).includes(letter);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForTheBrowser(event) {
  const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  return isChord ? !isChordOfTheGame(event) : ["F11", "F12"].includes(event.key) || (event.key === "F5" && !keepsF5);
}

/** @param {number} largest The most pixels that a side may have. */
export function prepare(largest) {
  const canvas = element();
  // Where Chromium imitates a phone this ignores the density, and every tap would miss. Without it winit multiplies.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  const refit = () => fit(largest);
  const watchDensity = () => {
    refit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
  };
  watchDensity();
  addEventListener("resize", refit);
  canvas.addEventListener("focus", refit);
  document.addEventListener("fullscreenchange", noteFullScreen);

  // These come before winit's own listeners.
  const first = { capture: true };
  canvas.addEventListener("keydown", (event) => (isForTheBrowser(event) ? event.stopImmediatePropagation() : event.preventDefault()), first);
  // To the game, a field of its own is not another window.
  canvas.addEventListener("blur", (event) => event.relatedTarget instanceof HTMLInputElement && event.stopImmediatePropagation(), first);
  canvas.addEventListener("pointerdown", () => canvas.focus(), first);
  for (const name of ["contextmenu", "wheel", "touchstart", "gesturestart"]) {
    canvas.addEventListener(name, (event) => event.preventDefault(), { passive: false });
  }

  // A phone takes the graphics away from a tab that is out of sight.
  canvas.addEventListener("webglcontextlost", () => {
    if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
    else location.reload();
  });
}
