// Games and settings in localStorage, and which tab is playing which game with a friend.

const PREFIX = "dead-reckoning/";

/** @type {Set<string>} */
const ours = new Set();
/** @type {Map<number, string[]>} */
const theirs = new Map();
const tab = Math.random();
/** @type {BroadcastChannel | undefined} */
let otherTabs;

/** @returns {string[]} */
export function keys() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @returns {string | undefined}
 */
export function read(key) {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {string | undefined} text
 */
export function write(key, text) {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
  } catch (error) {
    throw error instanceof DOMException && error.name === "QuotaExceededError";
  }
}

/**
 * A phone may end a hidden page with no further event, so hiding counts as leaving.
 * @param {() => boolean} save Tries again whatever could not be stored, and returns whether all of it now is.
 */
export function saveOnLeaving(save) {
  document.addEventListener("visibilitychange", () => save());
  addEventListener("beforeunload", (event) => {
    // The browser then says that changes may not be saved, and offers to stay.
    if (!save()) event.preventDefault();
  });
}

/** @param {boolean} asks Whether the others should tell theirs in return. */
function tellClaims(asks) {
  otherTabs?.postMessage({ tab, claims: [...ours], asks });
}

/** Web Locks would do this, but a plain-http page has none. The answers are in long before the game has loaded. */
export function meetOtherTabs() {
  try {
    otherTabs = new BroadcastChannel(PREFIX);
  } catch {
    // Where storage is refused there are no games to share.
    return;
  }
  otherTabs.onmessage = ({ data }) => {
    theirs.set(data.tab, data.claims);
    if (data.asks) tellClaims(false);
  };
  addEventListener("pagehide", () => {
    ours.clear();
    tellClaims(false);
  });
  tellClaims(true);
}

/**
 * @param {string} name
 * @returns {boolean} False if it is held already.
 */
export function claim(name) {
  const isHeld = ours.has(name) || [...theirs.values()].some((claims) => claims.includes(name));
  // A tab that has crashed does not answer, so the next try succeeds.
  if (isHeld) theirs.clear();
  else ours.add(name);
  tellClaims(isHeld);
  return !isHeld;
}

/** @param {string} name */
export function release(name) {
  ours.delete(name);
  tellClaims(false);
}
