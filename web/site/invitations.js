// What the page asks before it follows an invitation: one that may be the player's own, or that is pasted into an open tab.

import * as address from "./address.js";
import * as canvas from "./canvas.js";
import { words } from "./language.js";

/**
 * Shows a message over the page, with a button to close it.
 * @param {string} message
 * @param {string} [yes] The label of a second button.
 * @returns {Promise<boolean>} Whether that one was pressed.
 */
function ask(message, yes) {
  document.querySelector("dialog")?.close();
  const dialog = document.createElement("dialog");
  const form = Object.assign(document.createElement("form"), { method: "dialog" });
  form.append(Object.assign(document.createElement("p"), { textContent: message }));
  form.append(Object.assign(document.createElement("button"), { textContent: words("page-close") }));
  if (yes) form.append(Object.assign(document.createElement("button"), { textContent: yes, value: "yes" }));
  dialog.append(form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((answer) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      canvas.element().focus();
      answer(dialog.returnValue === "yes");
    });
  });
}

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
  if (address.isFromAHostOnThisMachine() && !(await ask(words("page-own-invitation"), words("page-join-anyway")))) {
    address.forgetInvitation();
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

/**
 * @param {string} hash
 * @param {string} before The page's address until the invitation was pasted.
 */
async function offer(hash, before) {
  const link = address.folder() + hash;
  if (!whyNotJoin) return location.reload();
  address.goBackTo(before);
  const refusal = whyNotJoin(link, document.documentElement.lang);
  if (refusal !== undefined) await ask(refusal);
  else if (await ask(words("page-another-invitation"), words("page-join"))) address.reloadAt(location.search + hash);
}

/** A second invitation from the same server changes only the fragment of the page's address. */
export function listen() {
  addEventListener("hashchange", (event) => {
    // The game may already have put its own address back.
    const { hash } = new URL(event.newURL);
    if (hash) void offer(hash, event.oldURL);
  });
}
