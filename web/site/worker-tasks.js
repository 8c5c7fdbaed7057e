// Sends the game's long computations to the web worker in worker.js, so that the page never waits for one.

import * as curtain from "./curtain.js";

/** @type {Worker | undefined} */
let worker;
/**
 * The `onStep` callback of each unfinished task, by the task's id.
 * @type {Map<number, (output: string) => boolean>}
 */
const listeners = new Map();
let lastId = 0;

/** @param {WebAssembly.Module} module The worker runs the same code, so nothing more is downloaded or compiled. */
export function startWorker(module) {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => curtain.crash(event.message || "its worker could not be started");
  worker.onmessage = ({ data: { id, output } }) => onWorkerStep(id, output);
  worker.postMessage({ module });
}

/**
 * Passes a step's output to the game. The worker is told to drop a task that is over, or that the game does not want.
 * @param {number} id
 * @param {string | undefined} output Undefined when the task is over.
 */
function onWorkerStep(id, output) {
  if (output !== undefined) {
    const wantsMoreSteps = listeners.get(id)?.(output);
    if (wantsMoreSteps) return;
  }
  listeners.delete(id);
  worker?.postMessage({ id });
}

/**
 * Starts a task in the worker.
 * @param {string} request The task, as JSON.
 * @param {(output: string) => boolean} onStep Takes each step's output as JSON, or an empty string for a step that has
 *   none. It returns whether more steps are wanted.
 */
export function send(request, onStep) {
  lastId += 1;
  listeners.set(lastId, onStep);
  worker?.postMessage({ id: lastId, request });
}
