// The page's address, and what it says about the server.

let hasRooms = false;
/** Where the player's game that handed this page out is: `here`, `elsewhere`, or `none` if a server did. */
let host = "none";

/** @param {Response} response Any from the server that the page came from. */
export function noteServer(response) {
  hasRooms = response.headers.has("Dead-Reckoning-Rooms");
  host = response.headers.get("Dead-Reckoning-Host") ?? "none";
}

/** @returns {boolean} */
export function isFromAHost() {
  return host !== "none";
}

/** @returns {boolean} */
export function isFromAHostOnThisMachine() {
  return host === "here";
}

/** @returns {string | undefined} Where links to puzzles lead. A host's page is private, and gone once its game is closed. */
export function lastingFolder() {
  return isFromAHost() ? undefined : folder();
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
  const run = new URLSearchParams(location.search).get("run") ?? "";
  return run.includes("--join") && location.hash !== "";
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
  // A link that is cut just after its # has an empty hash, and the game should say that it is cut.
  return location.href.includes("#") && !runsOnPastTheHash() ? `${folder()}#${location.hash.slice(1)}` : undefined;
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
