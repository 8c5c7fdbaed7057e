// Battles between a browser and a terminal, and between two browsers.

import assert from "node:assert/strict";
import test from "node:test";
import { browser, Computer, DESKTOP, eventually, onTheNetwork, PHONE, staticHost } from "./harness.js";

const SMALL = "--size 5x5 --fleet 1 --first you";

async function tapSquare(tab, col, row) {
  await tab.tap((await tab.sees("board")).square(col, row, 5));
  await tab.tapBrassButton();
}

test("a phone that follows a terminal's link lands in the game, and keeps it through a reload and a hidden tab", async (t) => {
  const host = new Computer(t).start(`battle --text --host --listen 127.0.0.1:0 --web SITE --name Ann ${SMALL}`);
  const link = onTheNetwork((await host.hears(/^invite /)).split(" ")[1]);
  const { tab: newTab } = await browser(t, PHONE);
  const phone = await (await newTab()).open(link);
  await phone.hears(/^Ann is here$/);
  await tapSquare(phone, 1, 1);
  host.types("C3\nA1");
  await phone.hears(/^Ann A1 MISS$/);

  const second = await newTab();
  await second.page.goto(link);
  await second.page.getByText("being played in another").waitFor();
  await second.page.close();

  await phone.reload();
  await phone.hears(/^Ann is here$/);
  await tapSquare(phone, 4, 4);
  await host.hears(/^Friend E5 MISS$/);
  await phone.rests();
  // A hidden tab is given no frames.
  await phone.page.evaluate(() => {
    const [request, waiting] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.comeBack = () => waiting.forEach((callback) => (window.requestAnimationFrame = request)(callback));
  });
  host.types("B2");
  await host.hears(/^Fleets verified$/);
  await phone.page.evaluate(() => window.comeBack());
  await phone.hears(/^Fleets verified$/);
  assert.deepEqual(phone.events.slice(-2), ["Ann wins in 2 shots", "Fleets verified"]);
  // The terminal has ended, and its server with it.
  assert.deepEqual(phone.complaints.filter((text) => !text.startsWith("WebSocket connection")), []);
});

test("a browser hosts a phone through the server that it came from, which is killed in mid-game", async (t) => {
  const computer = new Computer(t);
  const server = computer.start("serve --listen 127.0.0.1:0 --web SITE");
  const address = (await server.hears(/^serving /)).split(" ")[1];
  const desk = await (await (await browser(t, DESKTOP)).tab()).open(onTheNetwork(address), `battle --host ${SMALL}`);
  const link = desk.lines[0].replace("invite ", "");
  assert.ok(link.startsWith(`${onTheNetwork(address)}#`));

  const phone = await (await (await browser(t, PHONE)).tab()).open(onTheNetwork(address));
  await phone.keys("1 f");
  await phone.rests();
  await phone.tap([5, 5]);
  for (const [field, text] of [["Friend", "Zoë"], ["Paste an invitation", `Play me: ${link}\n`]]) {
    await phone.page.getByPlaceholder(field).tap();
    await phone.rests();
    await phone.page.keyboard.type(text);
  }
  await desk.hears(/^Zoë is here$/);
  await desk.rests();
  await desk.enter("C3\n");
  await tapSquare(phone, 1, 1);
  await desk.hears(/^You fire first$/);
  await desk.enter("A1");
  await phone.hears(/^Friend A1 MISS$/);

  server.kill();
  await phone.hears(/^Friend is away$/);
  computer.start(`serve --listen ${new URL(address).host} --web SITE`);
  await phone.hears(/^Friend is here$/);
  await desk.hears(/^Zoë is here$/);
  await desk.keys("F1");
  await desk.rests();
  await desk.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "pasted");
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await desk.rests();
  await desk.keys("Enter");
  await phone.hears(/^Friend says: pasted$/);
  await tapSquare(phone, 2, 2);
  await Promise.all([desk, phone].map((tab) => tab.hears(/^Fleets verified$/)));
  assert.deepEqual(desk.events.slice(-2), ["Zoë wins in 1 shots", "Fleets verified"]);
});

test("a page from a static host says that it cannot host, and joins a terminal by a link that is copied and pasted", async (t) => {
  const host = new Computer(t).start(`battle --text --host --listen 127.0.0.1:0 ${SMALL}`);
  const link = (await host.hears(/^invite /)).split(" ")[1];
  const { tab: newTab } = await browser(t, DESKTOP);
  const [page, tab] = [await newTab(), await newTab()];
  await page.page.goto(onTheNetwork(link));
  await page.page.getByText("no copy of the game for browsers").waitFor();
  await page.page.setContent(`<input autofocus value="${link}">`);
  await page.page.locator("input").selectText();
  await page.keys("Control+c");

  await tab.open(await staticHost(t));
  await tab.keys("1 f");
  await tab.rests();
  await tab.keys("Enter");
  await tab.complains("a page cannot host by itself");
  await tab.keys("Control+v");
  await tab.rests();
  await tab.keys("Enter");
  await eventually(() => `a guest in ${host.lines}`, () => host.lines.some((line) => line.endsWith("Friend is here")));
});
