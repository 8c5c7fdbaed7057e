// The browser's language, in the page's own words and in the game's.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { browser, Computer, DESKTOP, eventually, staticHost } from "./harness.js";

const message = (tab, words) => tab.page.getByRole("alert").filter({ hasText: words }).waitFor();
const language = (tab) => tab.page.locator("html").getAttribute("lang");
const fontRequests = (tab) => tab.requests.filter((url) => url.includes("CJK")).length;

test("the page speaks the browser's language, unless the settings or the address name another", async (t) => {
  const [host, { context, tab: newTab }] = [await staticHost(t), await browser(t, { ...DESKTOP, locale: "de-AT" })];
  const tab = await newTab();
  await context.route("**/*.wasm.gz", (route) => route.fulfill({ status: 503 }));
  await tab.page.goto(host);
  await message(tab, /Spiel.*503/);
  await tab.page.evaluate(() => localStorage.setItem("dead-reckoning/settings.toml", 'mute = true\nlanguage = "ru"\n'));
  await tab.page.reload();
  await message(tab, /сервер.*503/);
  await tab.page.goto(`${host}?run=--language pt`);
  await message(tab, /jogo.*503/);
  assert.equal(await language(tab), "pt-BR");
});

test("a bad code and a cut link are explained in it", async (t) => {
  const [host, { tab: newTab }] = [await staticHost(t), await browser(t, { ...DESKTOP, locale: "ru-RU" })];
  for (const tail of ["?code=DR123", "#abc"]) {
    const tab = await newTab();
    await tab.page.goto(host + tail);
    await message(tab, /[а-я]{4}/);
  }
});

test("the Japanese typeface is fetched only when it is needed, and again if that fails", async (t) => {
  const [host, { context, tab: newTab }] = [await staticHost(t), await browser(t, { ...DESKTOP, locale: "ja-JP" })];
  const french = await (await newTab()).open(host, "--language fr");
  await french.rests();
  assert.deepEqual([await language(french), fontRequests(french)], ["fr", 0]);
  await french.page.close();

  let mend;
  const isMended = new Promise((done) => (mend = done));
  await context.route("**/*.ttc", (route) => isMended.then(() => route.abort()), { times: 1 });
  const japanese = await (await newTab()).open(host);
  await japanese.rests();
  const without = await japanese.page.screenshot();
  mend();
  await eventually(() => "the letters", async () => !without.equals(await japanese.page.screenshot()));
  assert.deepEqual([await language(japanese), fontRequests(japanese)], ["ja", 2]);
});

test("a title in letters that the game's fonts lack is drawn by the browser", async (t) => {
  const computer = new Computer(t);
  writeFileSync(join(computer.home, "chart.txt"), "🐙 한국 cove\nS~~\n~~H\n");
  const code = computer.run("sail --chart chart.txt --text", "code\n").join(" ").match(/code (DR\w+)/)[1];
  const [host, { context, tab: newTab }] = [await staticHost(t), await browser(t, DESKTOP)];
  await context.addInitScript(() => {
    const fillText = CanvasRenderingContext2D.prototype.fillText;
    window.drawn = "";
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.drawn += text;
      fillText.call(this, text, ...rest);
    };
  });
  const tab = await (await newTab()).open(host, `open ${code}`);
  await tab.rests();
  const drawn = await tab.page.evaluate(() => window.drawn);
  assert.ok(drawn.includes("🐙") && drawn.includes("한국"), drawn);
  assert.deepEqual(tab.complaints, []);
});
