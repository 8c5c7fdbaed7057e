// Plays the samples that the game has mixed. A browser allows that only once the page has been touched.

const VOICES = 6;
const SILENCE_BEFORE_RESTING = 20000;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<number, AudioBuffer>} */
const sounds = new Map();
/** @type {AudioBufferSourceNode[]} */
const voices = [];
let restTimer = 0;

/** A context that is running keeps the sound device awake. */
function rouse() {
  if (context?.state !== "running") context?.resume().catch(() => {});
  clearTimeout(restTimer);
  restTimer = setTimeout(() => context?.suspend().catch(() => {}), SILENCE_BEFORE_RESTING);
}

export function awaitGesture() {
  const begin = () => {
    // Escape is no gesture, and neither is a finger until it lifts.
    if (navigator.userActivation?.isActive === false || typeof AudioContext !== "function") return;
    context ??= new AudioContext();
    rouse();
  };
  for (const name of ["pointerdown", "pointerup", "touchend", "keydown"]) addEventListener(name, begin, { capture: true });
}

/**
 * @param {number} cue
 * @returns {boolean}
 */
export function lacks(cue) {
  return context !== undefined && !sounds.has(cue);
}

/**
 * @param {number} cue
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function keep(cue, samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  sounds.set(cue, buffer);
}

/**
 * @param {number} cue
 * @param {number} gain
 */
export function play(cue, gain) {
  if (!context) return;
  rouse();
  const voice = new AudioBufferSourceNode(context, { buffer: sounds.get(cue) });
  voice.connect(new GainNode(context, { gain })).connect(context.destination);
  voice.start();
  if (voices.push(voice) > VOICES) voices.shift()?.stop();
}
