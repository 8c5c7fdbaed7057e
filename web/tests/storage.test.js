// Two tabs, a full store, a store that is refused, and carrying games to and fro.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { browser, Computer, DESKTOP, eventually, staticHost } from "./harness.js";

async function call(tab, square) {
  await tab.enter(square);
  await tab.hears(new RegExp(`^${square.replace(" ", ",")} `));
}

const moves = async (tab) => (await tab.games()).map((game) => game.moves.join(" ")).sort();

test("the second of two tabs to move carries on in a game of its own", async (t) => {
  const [host, { tab }] = [await staticHost(t), await browser(t, DESKTOP)];
  const first = await (await tab()).open(host, "hunt");
  await call(first, "1 1");
  const second = await (await tab()).open(host, "hunt --resume");
  await call(second, "2 2");
  await eventually(() => "the other tab's move", async () => (await moves(first))[0] === "1,1 2,2");
  await call(first, "3 3");
  await first.complains("Both are kept");
  assert.deepEqual(await moves(first), ["1,1 2,2", "1,1 3,3"]);
});

test("a full store warns once, play goes on, and the next move with room saves them all", async (t) => {
  const [host, { tab: newTab }] = [await staticHost(t), await browser(t, DESKTOP)];
  const tab = await (await newTab()).open(host, "hunt");
  await call(tab, "1 1");
  await tab.page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.ballast = (localStorage.ballast ?? "") + "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
  await call(tab, "2 2");
  await call(tab, "3 3");
  assert.deepEqual([await moves(tab), tab.complaints.length], [["1,1"], 1]);
  assert.match(tab.complaints[0], /storage for this site is full.*Play goes on/);
  await tab.page.evaluate(() => localStorage.removeItem("ballast"));
  await call(tab, "4 4");
  assert.deepEqual(await moves(tab), ["1,1 2,2 3,3 4,4"]);
});

test("a store that is refused warns once, and play goes on", async (t) => {
  const [host, { context, tab: newTab }] = [await staticHost(t), await browser(t, DESKTOP)];
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const tab = await (await newTab()).open(host, "hunt");
  await call(tab, "1 1");
  await call(tab, "2 2");
  assert.equal(tab.complaints.length, 1);
  assert.match(tab.complaints[0], /does not let this site store anything/);
});

test("games go from a browser to a computer and back, and none is doubled", async (t) => {
  const [host, { tab: newTab }, computer] = [await staticHost(t), await browser(t, DESKTOP), new Computer(t)];
  const tab = await (await newTab()).open(host, "hunt");
  await call(tab, "1 1");
  await tab.keys("Escape o");
  await tab.rests();
  // The last two buttons of Settings.
  await tab.keys(`${"ArrowDown ".repeat(10)}ArrowLeft`);
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.keys("Enter")]);
  await download.saveAs(join(computer.home, "browser.jsonl"));
  computer.run("hunt --text", "5\n5\n");
  assert.equal(computer.run("import browser.jsonl")[0], "imported 1, already here 0, unreadable 0");
  computer.run("export both.jsonl");

  await tab.rests();
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.keys("ArrowRight Enter")]);
  await chooser.setFiles(join(computer.home, "both.jsonl"));
  await eventually(() => "the computer's game", async () => (await moves(tab)).length > 1);
  await tab.rests();
  assert.deepEqual(await moves(tab), ["1,1", "5,5"]);
});
