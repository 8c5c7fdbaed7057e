// The web worker, which runs the tasks that worker-tasks.js sends. The tasks take turns, one step each, so that a long
// review delays nothing else by more than a step.

import init, { WorkerTaskRunner } from "./game.js";

/**
 * The tasks that the page has sent and not yet dropped, by id.
 * @type {Map<number, WorkerTaskRunner>}
 */
const tasks = new Map();
/** The ids of the tasks that wait for a step. A message to itself comes after those from the page, and sooner than any timer. */
const stepQueue = new MessageChannel();
/**
 * Resolves once the game's WebAssembly can be called.
 * @type {Promise<unknown>}
 */
let loaded;

// Runs one step of a task, sends its output to the page, and queues the next step unless the task is over.
stepQueue.port1.onmessage = ({ data: id }) => {
  const output = tasks.get(id)?.step();
  postMessage({ id, output });
  if (output !== undefined) stepQueue.port2.postMessage(id);
};

/**
 * The page's first message has only the `module`. A later one starts the task `id`, or drops it if there is no `request`.
 * @param {{ module?: WebAssembly.Module, id: number, request?: string }} message
 */
async function onPageMessage({ module, id, request }) {
  if (module) loaded = init({ module_or_path: module });
  await loaded;
  tasks.get(id)?.free();
  tasks.delete(id);
  if (request) {
    tasks.set(id, new WorkerTaskRunner(request));
    stepQueue.port2.postMessage(id);
  }
}

onmessage = ({ data }) => onPageMessage(data).catch(reportError);
