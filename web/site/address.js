// The page's address, and its place in the tab's history.

let hasRooms = false;

/** @param {Response} response Any from the server that the page came from. */
export function noteServer(response) {
  hasRooms = response.headers.has("Dead-Reckoning-Rooms");
}

/** @returns {string} */
export function folder() {
  return new URL(".", location.href).href;
}

/** @returns {string | undefined} */
export function ownServer() {
  return hasRooms ? folder() : undefined;
}

/** @returns {boolean} Whether what follows the # is the end of a link that was given to --join. */
function runsOnPastTheHash() {
  return location.search.includes("--join") && location.hash !== "";
}

/** @returns {string[]} The words of `?run=`, after those that open a `?code=`. Quotes keep words together, as in a shell. */
export function words() {
  const query = location.search + (runsOnPastTheHash() ? location.hash : "");
  const parameters = new URLSearchParams(query);
  const [line, code] = [parameters.get("run") ?? "", parameters.get("code")];
  const run = Array.from(line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g), (word) => word[1] ?? word[2] ?? word[0]);
  return code === null ? run : ["open", ...run, "--", code];
}

/** @returns {string | undefined} */
export function invitation() {
  return location.hash && !runsOnPastTheHash() ? folder() + location.hash : undefined;
}

/** @returns {string | undefined} */
export function openGame() {
  return history.state?.game;
}

/**
 * A reload goes on with this game. The invitation has then done its work.
 * @param {string | undefined} game
 */
export function noteOpenGame(game) {
  if (game !== openGame()) {
    history.replaceState({ game }, "", game && invitation() ? location.pathname + location.search : null);
  }
}

/**
 * @param {string} link
 * @returns {boolean}
 */
export function leaveIfOutOfReach(link) {
  const isOutOfReach = location.protocol === "https:" && link.startsWith("http:");
  if (isOutOfReach) location.assign(link);
  return isOutOfReach;
}

export function follow() {
  // A second invitation from the same host changes only the fragment, which loads nothing by itself.
  addEventListener("hashchange", () => location.reload());
  // A page that was kept frozen for Back has lost its sockets, and its games may have been played on.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
