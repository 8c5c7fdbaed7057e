// Measures how long the page's thread is kept busy at a stretch, while the game thinks hard and while it does not.
// `scripts/test-web --benchmark` runs it.

import test from "node:test";
import { browser, DESKTOP, EVERY_SQUARE, eventually, staticHost } from "./harness.js";

const CASES = [
  "battle --opponent cadet --preset armada --seed 1",
  "battle --opponent admiral --preset armada --seed 1",
  "battle --opponent admiral --preset russian --seed 1",
  "battle --opponent admiral --size 26x26 --fleet 6,6,5,5,5,4,4,4,4,3,3,3,3,3,2,2,2,2,2,2 --seed 1",
];

test("the longest frame", async (t) => {
  const [host, { context, tab: newTab }] = [await staticHost(t), await browser(t, DESKTOP)];
  await context.addInitScript(() => {
    const [request, post] = [requestAnimationFrame, Worker.prototype.postMessage];
    const longest = (window.longest = { frame: 0, task: 0, thought: 0 });
    const note = (what, start) => (longest[what] = Math.max(longest[what], Math.round(performance.now() - start)));
    new PerformanceObserver((tasks) => tasks.getEntries().forEach((task) => (longest.task = Math.max(longest.task, task.duration)))).observe({ type: "longtask" });
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        const start = performance.now();
        callback(time);
        note("frame", start);
      });
    Worker.prototype.postMessage = function (order) {
      const start = performance.now();
      if (order.request) this.addEventListener("message", () => note("thought", start), { once: true });
      post.call(this, order);
    };
  });
  for (const words of CASES) {
    const [start, tab] = [performance.now(), await newTab()];
    await tab.open(host, words);
    const startUp = Math.round(performance.now() - start);
    await tab.keys("F5 Enter");
    await tab.enter("J10");
    await eventually(() => "a reply", () => tab.events.length === 2);
    await tab.rests();
    await tab.page.evaluate(() => Object.assign(window.longest, { frame: 0, task: 0, thought: 0 }));
    for (const [turn, square] of EVERY_SQUARE.filter((_, place) => place % 13 === 0).entries()) {
      await tab.enter(square);
      await eventually(() => "a reply", () => tab.events.length === 2 * turn + 4);
    }
    const { frame, task, thought } = await tab.page.evaluate(() => window.longest);
    console.log(`${words}\n  ready in ${startUp} ms; longest thought ${thought} ms, frame ${frame} ms, task over 50 ms: ${task || "none"}`);
    await tab.page.close();
  }
});
