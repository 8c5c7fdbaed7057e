// A browser's gamepads must be polled. That is done only while one is plugged in, and the game hears only of changes.

const POLL_EVERY = 16;
const AXES = 4;

/**
 * @param {(pad: number, name?: string, vendor?: number) => void} onConnection With no name, it has been pulled out.
 * @param {(pad: number, input: number, value: number) => void} onInput The axes are counted first, and then the buttons.
 */
export function listen(onConnection, onInput) {
  /** @type {Map<number, number[]>} */
  const known = new Map();
  let timer = 0;

  const poll = () => {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    for (const index of known.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      known.delete(index);
      onConnection(index);
    }
    for (const { index, id, axes, buttons } of pads) {
      const before = known.get(index);
      const values = [...Array.from({ length: AXES }, (_, axis) => axes[axis] ?? 0), ...buttons.map((button) => button.value)];
      known.set(index, values);
      // Chromium and Firefox each have their own way to put the vendor in the name.
      const vendor = /(?:Vendor: |^)([0-9a-f]{3,4})[ -]/.exec(id)?.[1];
      if (!before) onConnection(index, id, vendor ? parseInt(vendor, 16) : undefined);
      else values.forEach((value, input) => value !== before[input] && onInput(index, input, value));
    }
    clearTimeout(timer);
    if (known.size > 0) timer = setTimeout(poll, POLL_EVERY);
  };
  addEventListener("gamepadconnected", poll);
  timer = setTimeout(poll);
}
