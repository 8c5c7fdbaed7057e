// Hands the game's long thoughts to a worker, so that the page never waits for one.

import * as curtain from "./curtain.js";

/** @type {Worker | undefined} */
let worker;
/** @type {Map<number, (finding: string) => boolean>} */
const listeners = new Map();
let lastId = 0;

/** @param {WebAssembly.Module} module The worker runs the same code, so nothing more is downloaded or compiled. */
export function hireWorker(module) {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => curtain.crash(event.message || "its worker could not be started");
  worker.onmessage = ({ data: { id, finding } }) => {
    if (finding !== undefined && listeners.get(id)?.(finding)) return;
    listeners.delete(id);
    worker?.postMessage({ id });
  };
  worker.postMessage({ module });
}

/**
 * @param {string} request
 * @param {(finding: string) => boolean} onStep Returns whether more steps are wanted.
 */
export function send(request, onStep) {
  listeners.set(++lastId, onStep);
  worker?.postMessage({ id: lastId, request });
}
