// Loads the game, and starts it.

import * as address from "./address.js";
import * as canvas from "./canvas.js";
import * as clipboard from "./clipboard.js";
import * as curtain from "./curtain.js";
import init, { play, whyNotJoin } from "./game.js";
import * as tabHistory from "./history.js";
import * as invitations from "./invitations.js";
import * as language from "./language.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";
import * as workerTasks from "./worker-tasks.js";

/** @returns {number | undefined} The most pixels that a side of the canvas may have, if there is WebGL 2 at all. */
function largestCanvas() {
  const gl = document.createElement("canvas").getContext("webgl2");
  return gl ? Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE)) : undefined;
}

/**
 * Not every host compresses what it sends, so the page asks for the compressed file itself.
 * @returns {Promise<ArrayBuffer>}
 */
async function download() {
  const canUnzip = typeof DecompressionStream === "function";
  const response = await fetch(new URL(canUnzip ? "game_bg.wasm.gz" : "game_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(language.words("page-server-answers", response.status));
  address.noteServer(response);
  if (address.isFromAHost()) curtain.remark(language.words("page-from-a-friend"));

  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  // Some hosts label it so that the browser unzips it on the way.
  const isZipped = () => chunks[0]?.[0] === 0x1f;
  const reader = response.body.getReader();
  for (let bytes = 0, read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    bytes += read.value.length;
    curtain.showProgress(bytes, isZipped());
  }
  const whole = new Blob(chunks).stream();
  return new Response(isZipped() ? whole.pipeThrough(new DecompressionStream("gzip")) : whole).arrayBuffer();
}

/** @returns {Promise<void>} */
async function start() {
  document.documentElement.dataset.started = "yes";
  language.guess();
  if (typeof WebAssembly !== "object") return curtain.say(language.words("page-needs-webassembly"));
  const largest = largestCanvas();
  if (!largest) return curtain.say(language.words("page-needs-webgl"));
  tabHistory.listen();
  invitations.listen();
  storage.meetOtherTabs();
  try {
    const module = await WebAssembly.compile(await download());
    workerTasks.startWorker(module);
    await init({ module_or_path: module });
  } catch (error) {
    return curtain.offerReload(language.words("page-not-loaded", error instanceof Error ? error.message : error), language.words("page-try-again"));
  }
  const invitation = await invitations.atStart();
  canvas.prepare(largest);
  clipboard.listen();
  sound.awaitGesture();
  try {
    play(address.words(), invitation, tabHistory.openGame(), tabHistory.isInReview());
    invitations.offerFromNowOn(whyNotJoin);
  } catch (refusal) {
    // Anything else is a crash, which has been told of.
    if (typeof refusal !== "string") throw refusal;
    curtain.offerMenu(refusal);
  }
}

void start();
