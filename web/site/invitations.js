// What the page asks before it follows an invitation: one that may be the player's own, or that is pasted into an open tab.

import * as address from "./address.js";
import { ask } from "./dialog.js";
import * as tabHistory from "./history.js";
import { words } from "./language.js";

/** @returns {boolean} Whether someone has come to a host's page from outside, with nothing that says what for. */
function hasComeByACutLink() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isFromOutside = navigation?.type === "navigate" && !document.referrer.startsWith(address.folder());
  const hasCommand = /^[a-z]/.test(address.words()[0] ?? "");
  return address.isFromAHost() && isFromOutside && !hasCommand;
}

/** @returns {Promise<string | undefined>} The invitation that the game should start with, if any. */
export async function atStart() {
  const link = address.invitation();
  if (link === undefined) {
    if (hasComeByACutLink()) await ask(words("page-link-cut"));
    return undefined;
  }
  if (address.isFromAHostOnThisMachine() && !(await ask(words("page-own-invitation"), { yes: words("page-join-anyway") }))) {
    tabHistory.forgetInvitation();
    return undefined;
  }
  return link;
}

/** @type {((link: string, language: string) => string | undefined) | undefined} */
let whyNotJoin;

/**
 * From now on a game is open, so a new invitation is offered before it is followed.
 * @param {typeof whyNotJoin} check Gives the reason why a link cannot be joined, if there is one.
 */
export function offerFromNowOn(check) {
  whyNotJoin = check;
}

/** @param {string} hash */
async function offer(hash) {
  const link = address.folder() + hash;
  if (!whyNotJoin) return location.reload();
  tabHistory.restoreAddress();
  const refusal = whyNotJoin(link, document.documentElement.lang);
  if (refusal !== undefined) await ask(refusal);
  else if (await ask(words("page-another-invitation"), { yes: words("page-join") })) tabHistory.reloadAt(location.search + hash);
}

/** A second invitation from the same server changes only the fragment of the page's address. */
export function listen() {
  addEventListener("hashchange", (event) => {
    // The game may already have put its own address back.
    const { hash } = new URL(event.newURL);
    if (hash && tabHistory.isAddressTyped()) void offer(hash);
  });
}
