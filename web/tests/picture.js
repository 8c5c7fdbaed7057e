// Finds things in a screenshot by their colours, sharing no layout code with the game.

import { PNG } from "pngjs";

const isSea = (red, green, blue) => red < 45 && green >= 60 && green < 115 && blue > 96;
const isBrass = (red, green, blue) => Math.abs(red - 0xe9) < 8 && green >= 175 && green < 200 && blue >= 70 && blue < 120;

/** A line of the grid does not break a run. */
function longestRun(length, isFull) {
  let [best, run] = [{ start: 0, length: 0 }, undefined];
  for (let at = 0; at < length; at++) {
    if (!isFull(at)) continue;
    const start = run && at - (run.start + run.length) <= 2 ? run.start : at;
    run = { start, length: at + 1 - start };
    if (run.length > best.length) best = run;
  }
  return best;
}

function largest(png, isWanted, enough) {
  const { width, height, data } = PNG.sync.read(png);
  const has = (x, y) => isWanted(...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3));
  const count = (length, counts) => Array.from({ length }).filter((_, at) => counts(at)).length;
  const down = longestRun(height, (y) => count(width, (x) => has(x, y)) >= enough);
  const across = longestRun(width, (x) => count(down.length, (y) => has(x, down.start + y)) >= enough);
  const square = (col, row, side) => [
    across.start + ((col + 0.5) * across.length) / side,
    down.start + ((row + 0.5) * down.length) / side,
  ];
  return { width: across.length, height: down.length, square, middle: square(0, 0, 1) };
}

/** The largest square of sea. */
export function board(png) {
  const area = largest(png, isSea, 20);
  return area.width > 200 && Math.abs(area.width - area.height) < 4 ? area : undefined;
}

/** The button that says what to do next. */
export function brassButton(png) {
  const area = largest(png, isBrass, 14);
  return area.width > 60 && area.height > 25 ? area : undefined;
}
