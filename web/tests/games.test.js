// Each game to its end, on a desktop and on a phone, from a static host over plain http.

import assert from "node:assert/strict";
import test from "node:test";
import { browser, Computer, DESKTOP, EVERY_SQUARE, events, eventually, PHONE, staticHost } from "./harness.js";

async function opened(t, device, words) {
  const [host, { tab }] = [await staticHost(t), await browser(t, device)];
  return Object.assign(await (await tab()).open(host, words), { host });
}

function hiddenShips(t, words) {
  const computer = new Computer(t);
  computer.run(`${words} --text`, "0\n0\n");
  return computer.games()[0].setup.ships.map((ship) => ship.split(",").map(Number));
}

const route = (t, words) => [...new Computer(t).run(`${words} --solve`)[1]];

test("Hunt by mouse has the desktop's ships, asks nothing of elsewhere, says nothing else, and then rests", async (t) => {
  const tab = await opened(t, DESKTOP, "hunt --seed 7");
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  const board = await tab.sees("board");
  for (const [col, row] of hiddenShips(t, "hunt --seed 7")) {
    await tab.page.mouse.click(...board.square(col, row, 10));
    assert.equal(await tab.hears(/./), `${col},${row} HIT`);
  }
  await tab.hears(/^GAME OVER!$/);
  await tab.rests();
  assert.deepEqual(tab.requests.filter((url) => !url.startsWith(tab.host)), []);
  assert.deepEqual(tab.complaints, []);
});

test("a Battle against the Admiral is the terminal's, through a reload, with a hint and a review by the worker", async (t) => {
  const words = "battle --opponent admiral --seed 5";
  const expected = events(new Computer(t).run(`${words} --text`, ["random", ...EVERY_SQUARE].join("\n")));
  const [host, { context, tab: newTab }] = [await staticHost(t), await browser(t, DESKTOP)];
  await context.addInitScript(() => {
    // A request's only key is its variant of `WorkerRequest`, in src/play/worker_tasks.rs.
    window.taskNames = new Set();
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.request) window.taskNames.add(Object.keys(JSON.parse(message.request))[0]);
      post.call(this, message);
    };
  });
  const tab = await (await newTab()).open(host, words);
  await tab.keys("F5 Enter");
  const shots = expected.filter((line) => /^You [A-J]/.test(line)).map((line) => line.split(" ")[1]);
  for (const square of shots.slice(0, 5)) await tab.enter(square);
  await eventually(() => "five turns", () => tab.events.length === 10);
  // Away from placing, F5 is the browser's.
  assert.equal(await tab.page.evaluate(() => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "F5", cancelable: true }))), true);
  await tab.reload();
  await tab.keys("F1 F2");
  await tab.rests();
  for (const square of shots.slice(5)) await tab.enter(square);
  await tab.hears(/ wins? in /);
  assert.deepEqual(tab.events, expected);
  await tab.rests();
  await tab.keys("v");
  const taskNames = () => tab.page.evaluate(() => [...window.taskNames].sort());
  await eventually(() => "a review", async () => (await taskNames()).includes("WinChanceModel"));
  await tab.rests();
  assert.deepEqual(await taskNames(), ["AdmiralScoreTask", "BattleHintTask", "ComputerMoveTask", "OddsTask", "ReviewInput", "WinChanceModel"]);
  assert.deepEqual(tab.complaints, []);
});

test("where the odds are sampled too, the Admiral fires as on the desktop", async (t) => {
  const words = "battle --opponent admiral --preset russian --turn salvo --seed 9";
  const salvo = EVERY_SQUARE.filter((_, place) => place % 11 === 0).join(" ");
  const expected = events(new Computer(t).run(`${words} --text`, `random\n${salvo}\n`));
  assert.ok(expected.length > 15);
  const tab = await opened(t, DESKTOP, words);
  await tab.keys("F5 Enter");
  await tab.enter(`${salvo}\n`);
  await eventually(() => `two salvos in ${tab.lines}`, () => tab.events.length >= expected.length);
  assert.deepEqual(tab.events, expected);
});

test("a random voyage by keys goes on after a visit to another page", async (t) => {
  const keys = route(t, "sail --random --seed 3").map((heading) => ({ n: "w", s: "s", e: "d", w: "a" })[heading]);
  const tab = await opened(t, DESKTOP, "sail --random --seed 3");
  await tab.keys(keys[0]);
  await tab.hears(/ \d+,\d+$/);
  await tab.page.goto("about:blank");
  await tab.page.goBack();
  await tab.hears(/^ready$/);
  await tab.keys(keys.slice(1).join(" "));
  await tab.hears(/^Safe in harbour!$/);
});

test("on a phone, Hunt takes two taps to a shot, and sound begins with them", async (t) => {
  const [host, { context, tab: newTab }] = [await staticHost(t), await browser(t, PHONE)];
  await context.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      if (this.buffer.getChannelData(0).some((sample) => sample > 0.05)) window.speaker = this.context;
      start.call(this);
    };
  });
  const tab = await (await newTab()).open(host, "hunt --sonar --seed 4");
  const board = await tab.sees("board");
  assert.ok(board.width > 330, "the board takes the width");
  for (const [col, row] of hiddenShips(t, "hunt --sonar --seed 4")) {
    await tab.tap(board.square(col, row, 10));
    await tab.rests();
    assert.equal(tab.lines.length, tab.read, "the first tap only aims");
    await tab.tap(board.square(col, row, 10));
    assert.equal(await tab.hears(/./), `${col},${row} HIT`);
  }
  await tab.hears(/^GAME OVER!$/);
  assert.equal(await tab.page.evaluate(() => window.speaker.state), "running");
  assert.deepEqual(tab.complaints, []);
});

test("on a phone, a voyage is sailed by swipes, which never move the page", async (t) => {
  const tab = await opened(t, PHONE, "sail --voyage 1");
  for (const heading of route(t, "sail --voyage 1")) {
    await tab.swipe([195, 220], { n: [0, -90], s: [0, 90], e: [90, 0], w: [-90, 0] }[heading]);
    await tab.hears(/ \d+,\d+$/);
  }
  await tab.hears(/^Safe in harbour!$/);
  assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
});

test("on a phone, a Battle is placed and won by taps, through a reload", async (t) => {
  const tab = await opened(t, PHONE, "battle --size 5x5 --fleet 2 --opponent cadet --seed 2");
  await tab.tap((await tab.sees("board")).square(2, 2, 5));
  await tab.tapBrassButton();
  const fire = async (square) => {
    await tab.tap((await tab.sees("board")).square(square.charCodeAt(0) - 65, square[1] - 1, 5));
    await tab.tapBrassButton();
    await tab.hears(new RegExp(`^You ${square} `));
  };
  await fire("A1");
  await tab.reload();
  const [game] = await tab.games();
  for (const square of game.setup.fleets[1].split("-").filter((square) => square !== "A1")) await fire(square);
  await tab.hears(/^You win in /);
});

test("a gamepad plays, and at rest draws nothing", async (t) => {
  const tab = await opened(t, DESKTOP, "hunt --seed 7");
  await tab.page.evaluate(() => {
    window.pad = { index: 0, id: "Pad (Vendor: 054c Product: 09cc)", axes: [0, 0, 0, 0], buttons: Array.from({ length: 16 }, () => ({ value: 0 })) };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  for (const button of [15, 13, 13, 0]) {
    await tab.rests();
    await tab.page.evaluate(async (button) => {
      for (const value of [1, 0]) {
        window.pad.buttons[button].value = value;
        dispatchEvent(new Event("gamepadconnected"));
      }
    }, button);
  }
  await tab.hears(/^1,2 /);
  await tab.rests();
});

test("a link opens the desktop's own puzzle, and the days' voyages are the desktop's", async (t) => {
  const [host, { tab: newTab }] = [await staticHost(t), await browser(t, DESKTOP)];
  const computer = new Computer(t);
  const code = computer.run("sail --random --difficulty hard --seed 3 --text", "code\n").join(" ").match(/code (DR\w+)/)[1];
  const KEYS = { n: "w", s: "s", e: "d", w: "a" };
  for (const [query, words] of [
    [`code=${code}&run=`, "sail --random --difficulty hard --seed 3"],
    ["run=sail --daily 2026-03-01", "sail --daily 2026-03-01"],
  ]) {
    const tab = await newTab();
    await tab.page.goto(`${host}?${query} --transcript`);
    await tab.hears(/^ready$/);
    await tab.keys(route(t, words).map((heading) => KEYS[heading]).join(" "));
    await tab.hears(/^Safe in harbour/);
  }
});
