// The browser's own Back and Reload, and its keys and clipboard where they meet the game's.

import assert from "node:assert/strict";
import test from "node:test";
import { browser, Computer, DESKTOP, eventually, staticHost } from "./harness.js";

async function opened(t, words, prepare = () => {}) {
  const [host, { context, tab }] = [await staticHost(t), await browser(t, DESKTOP)];
  await context.addInitScript(prepare);
  return Object.assign(await (await tab()).open(host, words), { host });
}

const entry = (tab) => tab.page.evaluate(() => history.state);

async function back(tab) {
  await tab.page.evaluate(() => history.back());
  await tab.rests();
}

test("Back goes back one screen at a time, out of a game too, and from the menu it leaves", async (t) => {
  const tab = await opened(t, "");
  await tab.keys("o");
  await tab.rests();
  await back(tab);
  await eventually(() => "the menu", async () => (await entry(tab)).depth === 0);

  await tab.keys("4");
  await tab.sees("board");
  await tab.enter("0 0");
  await tab.hears(/^0,0 /);
  await tab.rests();
  await back(tab);
  assert.ok((await entry(tab)).game, "the first Back only pauses");
  await back(tab);
  await eventually(() => "the menu", async () => (await entry(tab)).depth === 0 && !(await entry(tab)).game);
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
  assert.deepEqual(tab.complaints, []);
});

test("the ending of a puzzle from a link stays through a reload", async (t) => {
  const computer = new Computer(t);
  const code = computer.run("sail --voyage 1 --text", "code\n").join(" ").match(/code (DR\w+)/)[1];
  const tab = await opened(t, `open ${code}`);
  const route = [...computer.run("sail --voyage 1 --solve")[1]];
  await tab.keys(route.map((heading) => ({ n: "w", s: "s", e: "d", w: "a" })[heading]).join(" "));
  await tab.hears(/^Safe in harbour/);
  await tab.rests();
  const [game] = await tab.games();
  await tab.reload();
  await tab.keys("w");
  await tab.rests();
  assert.deepEqual(tab.lines.slice(tab.read).filter((line) => / \d+,\d+$/.test(line)), [], "the ship is in harbour");
  assert.deepEqual(await tab.games(), [game]);
  assert.ok((await entry(tab)).game);
});

test("a review stays through a reload", async (t) => {
  const tab = await opened(t, "battle --size 5x5 --fleet 2 --opponent cadet --seed 2");
  await tab.keys("F5 Enter");
  await tab.rests();
  const [game] = await tab.games();
  for (const square of game.setup.fleets[1].split("-")) await tab.enter(square);
  await tab.hears(/^You win in /);
  await tab.rests();
  await tab.keys("v");
  await eventually(() => "the review", async () => (await entry(tab)).isReview);
  await tab.reload();
  await tab.rests();
  assert.equal((await entry(tab)).isReview, true);
  assert.deepEqual(tab.complaints, []);
});

test("Ctrl+Z and Ctrl+Y undo and redo in the editor", async (t) => {
  const tab = await opened(t, "edit");
  const chart = () => tab.page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith(".txt")).map((key) => localStorage[key]).join());
  await tab.rests();
  const charts = [];
  for (const x of [440, 560]) {
    await tab.page.mouse.click(x, 340);
    await eventually(() => "land", async () => (await chart()) && !charts.includes(await chart()));
    charts.push(await chart());
  }
  await tab.keys("Control+z");
  await eventually(() => "an undo", async () => (await chart()) === charts[0]);
  await tab.keys("Control+y");
  await eventually(() => "a redo", async () => (await chart()) === charts[1]);
});

test("a text that the clipboard refuses is shown, selected", async (t) => {
  const tab = await opened(t, "hunt --sonar", () => (document.execCommand = () => false));
  await tab.keys("Escape");
  await tab.rests();
  await tab.keys("c");
  const text = tab.page.getByRole("textbox", { name: "The clipboard refused" });
  assert.match(await text.inputValue(), /\?code=DR\w+$/);
  assert.equal(await text.evaluate((area) => area.selectionEnd - area.selectionStart === area.value.length), true);
});
