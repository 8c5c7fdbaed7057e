// Runs errands a step at a time and in turn, so that a long review delays nothing else by more than a step.

import init, { Errand } from "./game.js";

/** @type {Map<number, Errand>} */
const errands = new Map();
/** A message to itself comes after those from the page, and sooner than any timer. */
const turns = new MessageChannel();
/** @type {Promise<unknown>} */
let loaded;

turns.port1.onmessage = ({ data: id }) => {
  const finding = errands.get(id)?.step();
  postMessage({ id, finding });
  if (finding !== undefined) turns.port2.postMessage(id);
};

/** @param {{ module?: WebAssembly.Module, id: number, request?: string }} order With no request, the errand is called off. */
async function obey({ module, id, request }) {
  if (module) loaded = init({ module_or_path: module });
  await loaded;
  errands.get(id)?.free();
  errands.delete(id);
  if (request) {
    errands.set(id, new Errand(request));
    turns.port2.postMessage(id);
  }
}

onmessage = ({ data }) => obey(data).catch(reportError);
