// Getting the game into a browser, or saying why not.

import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { browser, DESKTOP, PHONE, SITE, staticHost } from "./harness.js";

const message = (tab, words) => tab.page.getByRole("alert").filter({ hasText: words }).waitFor();

test("what every player downloads is at most 7 MB gzipped", () => {
  const zipped = readdirSync(SITE, { recursive: true }).filter((name) => name.endsWith(".gz") && !name.includes("CJK"));
  const bytes = zipped.reduce((sum, name) => sum + statSync(join(SITE, name)).size, 0);
  assert.ok(zipped.some((name) => name.includes(".wasm")) && bytes <= 7e6, `${bytes} bytes`);
});

test("a script that is missing or cut short gets a message, and another try", async (t) => {
  const [host, { context, tab: newTab }] = [await staticHost(t), await browser(t, { ...DESKTOP, locale: "de-AT" })];
  const faults = {
    "main.js": (route) => route.abort(),
    "game.js": (route) => route.fulfill({ status: 404 }),
    "canvas.js": (route) => route.fulfill({ contentType: "text/javascript", body: "export function element() {" }),
  };
  const tab = await newTab();
  for (const [script, fault] of Object.entries(faults)) {
    await context.route(`**/${script}`, fault, { times: 1 });
    await tab.page.goto(`${host}?run=--transcript`);
    await message(tab, "Verbindung");
  }
  await tab.page.getByText("Erneut versuchen").click();
  await tab.hears(/^ready$/);
});

test("the bar is there before any script, and a download that fails offers another try", async (t) => {
  const [host, { context, tab: newTab }] = [await staticHost(t), await browser(t, DESKTOP)];
  const tab = await newTab();
  await context.route("**/main.js", () => {});
  await tab.page.goto(host, { waitUntil: "commit" });
  await tab.page.getByRole("progressbar").waitFor();
  await context.unrouteAll();
  await context.route("**/*.wasm.gz", (route) => route.abort(), { times: 1 });
  await tab.page.goto(`${host}?run=--transcript`);
  await message(tab, "could not be loaded");
  await tab.page.getByText("Try again").click();
  await tab.hears(/^ready$/);
  assert.equal(await tab.page.locator("progress").getAttribute("value"), "1");
});

test("without WebGL 2 or WebAssembly there is a plain message", async (t) => {
  const host = await staticHost(t);
  const [blind, old] = [await browser(t, DESKTOP, ["--disable-webgl2"]), await browser(t, DESKTOP)];
  await old.context.addInitScript(() => delete window.WebAssembly);
  for (const [each, lack] of [[blind, "needs WebGL 2"], [old, "needs WebAssembly"]]) {
    const tab = await each.tab();
    await tab.page.goto(host);
    await message(tab, lack);
  }
});

test("a wrong option, a command for the terminal and a cut link are each explained, as text", async (t) => {
  const [host, { tab: newTab }] = [await staticHost(t), await browser(t, DESKTOP)];
  for (const [tail, words] of [["?run=hunt <b>", "'<b>'"], ["?run=engine", "needs a terminal"], ["#abc", "cut short"]]) {
    const tab = await newTab();
    await tab.page.goto(host + tail);
    await message(tab, words);
  }
});

test("a screen with more pixels than a texture may have starts, turns, and takes taps where they fall", async (t) => {
  const [host, { context, tab: newTab }] = [await staticHost(t), await browser(t, { ...PHONE, deviceScaleFactor: 3.5 })];
  await context.addInitScript(() => {
    const ask = WebGL2RenderingContext.prototype.getParameter;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : ask.call(this, name);
    };
  });
  const tab = await (await newTab()).open(host, "hunt");
  for (const [width, height, col] of [[390, 740, 8], [740, 390, 1]]) {
    await tab.page.setViewportSize({ width, height });
    await tab.tap((await tab.sees("board")).square(col, 9, 10));
    await tab.tapBrassButton();
    await tab.hears(new RegExp(`^${col},9 `));
  }
  assert.deepEqual(tab.complaints, []);
});
