// The tab's history: what a reload opens, and making Back go back one screen of the game.
//
// A page cannot stop Back. So, away from the menu, it keeps spare entries in the history for Back to use up. Browsers skip
// entries that were added with no press just before, which is why there are several, added at a press.

import * as address from "./address.js";
import * as canvas from "./canvas.js";

/** More than the steps from any screen to the menu. */
const SPARE_ENTRIES = 6;

/** @type {{ game?: string, isReview?: boolean }} What a reload opens. */
let open = {};
/** How many of the page's own entries lie behind this one. */
let depth = 0;
/** The address that this entry should have. An earlier entry may still hold an invitation that has been used. */
let url = "";
let backsToTake = 0;
let hasBeenPressed = false;
let isDroppingEntries = false;
let isLeaving = false;
let wasAddressTyped = false;

/** @param {string} [newUrl] */
function write(newUrl = url) {
  history.replaceState({ ...open, depth }, "", newUrl);
  url = location.href;
}

/** @returns {string | undefined} */
export function openGame() {
  return open.game;
}

/** @returns {boolean} */
export function isInReview() {
  return open.isReview === true;
}

/**
 * A reload goes on with this game. The invitation has then done its work.
 * @param {string | undefined} game
 * @param {boolean} isReview
 */
export function noteOpenGame(game, isReview) {
  if (isLeaving || (game === open.game && isReview === isInReview())) return;
  open = { game, isReview };
  if (game && address.invitation()) forgetInvitation();
  else write();
}

/** Takes an invitation out of the page's address, so that a reload does not follow it. */
export function forgetInvitation() {
  write(location.pathname + location.search);
}

/** Undoes a change of the fragment. */
export function restoreAddress() {
  write();
}

/** @returns {boolean} Whether the last change of the fragment was the player's, and not Back's or Forward's. */
export function isAddressTyped() {
  return wasAddressTyped;
}

/**
 * Loads the page again at an invitation. A change of the fragment alone loads nothing.
 * @param {string} link
 */
export function reloadAt(link) {
  isLeaving = true;
  open = {};
  write(link);
  location.reload();
}

/** @param {boolean} isKept Whether the game has a screen to go back to. Otherwise Back leaves the page. */
export function keepBack(isKept) {
  if (isDroppingEntries || isLeaving) return;
  if (!isKept && depth > 0) {
    isDroppingEntries = true;
    history.go(-depth);
  }
  while (isKept && hasBeenPressed && depth < SPARE_ENTRIES) {
    depth += 1;
    history.pushState({ ...open, depth }, "");
  }
}

/** @returns {boolean} Whether Back has been pressed, and not yet acted on. */
export function takeBack() {
  if (backsToTake === 0) return false;
  backsToTake -= 1;
  return true;
}

/** @param {PopStateEvent} event */
function noteNewEntry(event) {
  // Typing a fragment makes an entry with no state.
  wasAddressTyped = event.state === null;
  if (wasAddressTyped) {
    depth += 1;
    return;
  }
  const newDepth = event.state.depth ?? 0;
  if (newDepth < depth && !isDroppingEntries) {
    backsToTake += 1;
    hasBeenPressed = false;
  }
  depth = newDepth;
  isDroppingEntries = false;
  write();
  canvas.wake();
}

/** Comes before any other call. The worker loads this module too, and has no history. */
export function listen() {
  open = { game: history.state?.game, isReview: history.state?.isReview };
  depth = history.state?.depth ?? 0;
  write(location.href);
  addEventListener("popstate", noteNewEntry);
  for (const name of ["pointerup", "keydown"]) addEventListener(name, () => (hasBeenPressed = true), { capture: true });
  // A page that was kept frozen for Back has lost its sockets, and its games may have been played on.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
