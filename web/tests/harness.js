// Real Chromium, the built site, and the terminal's game. Everything listens on loopback. `scripts/test-web` runs the tests.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFile, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import * as picture from "./picture.js";

export const SITE = fileURLToPath(new URL("../../dist/web", import.meta.url));
const PROGRAM = process.env.DEAD_RECKONING_PROGRAM;
/** Only turns a hang into a failure. */
const PATIENCE = 90000;

export const DESKTOP = { viewport: { width: 1000, height: 700 } };
export const PHONE = { viewport: { width: 390, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
export const EVERY_SQUARE = [..."ABCDEFGHIJ"].flatMap((col) => Array.from({ length: 10 }, (_, row) => col + (row + 1)));

export async function eventually(what, attempt) {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(20)) {
    const found = await attempt();
    if (found) return found;
  }
  assert.fail(`never saw ${what()}`);
}

/** By this name loopback is not a secure origin, and so is what a phone sees on a home network. */
export const onTheNetwork = (url) => url.replace("127.0.0.1", "lan.test");

/** Lines that are read in order. */
class Transcript {
  lines = [];
  read = 0;

  /** Skips lines until one matches. */
  async hears(pattern) {
    const find = () => this.lines.findIndex((line, place) => place >= this.read && pattern.test(line)) + 1;
    this.read = await eventually(() => `${pattern} in ${this.lines.join("\n")}\n${this.complaints ?? ""}`, find);
    return this.lines[this.read - 1];
  }
}

/** The program, with a home folder of its own. */
export class Computer {
  constructor(test) {
    this.test = test;
    this.home = mkdtempSync(join(tmpdir(), "dead-reckoning-"));
    this.options = { cwd: this.home, env: { ...process.env, DEAD_RECKONING_HOME: this.home } };
    test.after(() => rmSync(this.home, { recursive: true, force: true, maxRetries: 5 }));
  }

  run(args, input = "") {
    return spawnSync(PROGRAM, args.split(" "), { ...this.options, input, encoding: "utf8" }).stdout.split("\n");
  }

  games() {
    return readdirSync(join(this.home, "games")).filter((name) => name.endsWith(".json")).map((name) => JSON.parse(readFileSync(join(this.home, "games", name))));
  }

  start(args) {
    const child = spawn(PROGRAM, args.split(" ").map((word) => word.replace("SITE", SITE)), this.options);
    const running = Object.assign(new Transcript(), { types: (line) => child.stdin.write(`${line}\n`), kill: () => child.kill("SIGKILL") });
    createInterface(child.stdout).on("line", (line) => running.lines.push(line));
    this.test.after(running.kill);
    return running;
  }
}

/** A host that knows nothing of the game, with the site in a subfolder. */
export async function staticHost(test) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://host").pathname.split("/naval/games/")[1];
    readFile(join(SITE, name === "" ? "index.html" : String(name)), (error, bytes) => {
      response.writeHead(error ? 404 : 200, { "Content-Type": types[extname(name || "index.html")] ?? "application/octet-stream" });
      response.end(bytes);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  return `http://lan.test:${server.address().port}/naval/games/`;
}

/** A browser with nothing stored. */
export async function browser(test, device, flags = []) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => ["google-chrome", "chromium"].map((name) => join(folder, name)));
  const launched = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ...flags,
    ],
  });
  test.after(() => launched.close());
  const context = await launched.newContext(device);
  context.setDefaultTimeout(PATIENCE);
  return { context, tab: async () => new Tab(await context.newPage()) };
}

class Tab extends Transcript {
  complaints = [];
  requests = [];
  frames = 0;

  constructor(page) {
    super();
    this.page = page;
    page.on("pageerror", (error) => this.complaints.push(error.message));
    page.on("request", (request) => this.requests.push(request.url()));
    page.on("console", (message) => {
      const text = message.text();
      if (message.type() === "log") this.lines.push(text);
      else if (text.includes('"frame":')) this.frames++;
      // The software renderer remarks on screenshots.
      else if (!text.includes("GL Driver Message")) this.complaints.push(text);
    });
  }

  async open(url, words = "") {
    const [address, secret] = url.split("#");
    await this.page.goto(`${address}?run=${words} --transcript --frame-log${secret ? `#${secret}` : ""}`);
    await this.hears(/^ready$/);
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.hears(/^ready$/);
  }

  /** Waits until no more frames are drawn. A page that never rests is a failure. */
  rests() {
    return eventually(() => "the page at rest", async () => {
      const before = this.frames;
      await sleep(300);
      await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      return this.frames === before;
    });
  }

  complains(part) {
    return eventually(() => `${part} in ${this.complaints}`, () => this.complaints.some((text) => text.includes(part)));
  }

  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  async enter(text) {
    await this.page.keyboard.type(`${text}\n`);
  }

  async sees(thing) {
    await this.rests();
    return eventually(() => `the ${thing}`, async () => picture[thing](await this.page.screenshot({ scale: "css" })));
  }

  tap(point) {
    return this.page.touchscreen.tap(...point);
  }

  async tapBrassButton() {
    await this.tap((await this.sees("brassButton")).middle);
  }

  async swipe([x, y], [right, down]) {
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...shares) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: shares.map((share) => ({ x: x + right * share, y: y + down * share })) });
    await touch("touchStart", 0);
    for (const share of [0.5, 1]) await touch("touchMove", share);
    await touch("touchEnd");
  }

  games() {
    return this.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/games/")).map((key) => JSON.parse(localStorage[key])));
  }

  /** The transcript's lines about shots and endings. */
  get events() {
    return events(this.lines);
  }
}

export const events = (lines) => lines.filter((line) => / (HIT|MISS|wins?)\b|^GAME OVER|^Fleets/.test(line));
