// Following an invitation: in a slow browser, to a host that is away or has moved, and by links that are not as they were sent.

import assert from "node:assert/strict";
import test from "node:test";
import { browser, Computer, DESKTOP, eventually, onTheNetwork, PHONE } from "./harness.js";

const SMALL = "--size 5x5 --fleet 1 --first you";
/** With a name, so that none is asked for. */
const GUEST = "battle --name Bo";

async function linkOf(host) {
  return onTheNetwork((await host.hears(/^invite /)).split(" ")[1]);
}

/** Ann, at a terminal that is its own server. */
async function hostInATerminal(t, rules = SMALL) {
  const computer = new Computer(t);
  const host = computer.start(`battle --text --host --listen 127.0.0.1:0 --web SITE --name Ann ${rules}`);
  return { computer, host, link: await linkOf(host) };
}

async function serve(t) {
  const server = new Computer(t).start("serve --listen 127.0.0.1:0 --web SITE");
  return (await server.hears(/^serving /)).split(" ")[1];
}

async function hostThrough(t, server, name) {
  const computer = new Computer(t);
  const host = computer.start(`battle --text --host --via ${server} --name ${name} ${SMALL}`);
  return { computer, host, link: await linkOf(host) };
}

async function freshTab(t, device = DESKTOP) {
  return (await browser(t, device)).tab();
}

/** As when a link is put into the address bar of a page that has the same address but for its fragment. */
function pasteIntoTheAddressBar(tab, link) {
  return tab.page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
}

async function placeAndBegin(tab, host) {
  await tab.hears(/^Ann is here$/);
  await tab.rests();
  await tab.enter("B2\n");
  host.types("C3");
  await tab.hears(/^Ann fires first$/);
}

for (const rate of [4, 10]) {
  test(`a phone whose processor is ${rate} times slower joins by a link`, async (t) => {
    const { host, link } = await hostInATerminal(t);
    const phone = await freshTab(t, PHONE);
    const session = await phone.page.context().newCDPSession(phone.page);
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    await phone.open(link, GUEST);
    await Promise.all([phone.hears(/^Ann is here$/), host.hears(/Bo is here$/)]);
    assert.deepEqual(phone.lines.filter((line) => line.includes("stopped")), []);
  });
}

test("a guest says that it is waiting for a host that is away, and joins when the host is back", async (t) => {
  const { computer, host, link } = await hostThrough(t, await serve(t), "Ann");
  host.kill();
  const tab = await (await freshTab(t)).open(link, GUEST);
  await tab.hears(/^Waiting for the host: nobody is hosting/);
  computer.start("battle --text --resume");
  await tab.hears(/^Ann is here$/);
});

test("a seed in a link does not choose the guest's random fleet", async (t) => {
  const fleets = [];
  const tab = await freshTab(t);
  for (const isInTheQuery of [false, true]) {
    const { link } = await hostInATerminal(t, "--first you");
    if (isInTheQuery) await tab.open(link.split("#")[0], `${GUEST} --seed 7 --join ${encodeURIComponent(link)}`);
    else await tab.open(link, `${GUEST} --seed 7`);
    await tab.hears(/^Ann is here$/);
    await tab.rests();
    await tab.keys("F5 Enter");
    const fleet = async () => (await tab.games())[0].setup.fleets?.[0];
    fleets.push(await eventually(() => "a fleet", fleet));
    assert.notEqual(String((await tab.games())[0].seed), "7");
  }
  assert.notEqual(fleets[0], fleets[1]);
});

test("a link joins whatever is in its query, and one that is cut says so", async (t) => {
  const { host, link } = await hostInATerminal(t);
  const [address] = link.split("#");
  const { tab: newTab } = await browser(t, DESKTOP);
  for (const cut of [address, `${address}#`, link.slice(0, -3)]) {
    const tab = await newTab();
    await tab.page.goto(cut);
    await tab.page.getByText("cut short").waitFor();
    await tab.page.close();
  }
  const tab = await newTab();
  await tab.page.goto(link.replace("#", "?fbclid=IwAR0_a-b&from=127.0.0.1:1#"));
  await host.hears(/ is here$/);
});

test("a host that opens its own link is told so, and the seat stays free", async (t) => {
  const server = await serve(t);
  const { tab: newTab } = await browser(t, DESKTOP);
  const host = await (await newTab()).open(onTheNetwork(server), `battle --host --name Ann ${SMALL}`);
  const link = await eventually(() => "an invitation", () => host.lines.find((line) => line.startsWith("invite "))?.split(" ")[1]);
  await pasteIntoTheAddressBar(host, link);
  await host.page.getByText("your own invitation").waitFor();
  await host.page.getByRole("button", { name: "Close" }).click();

  const second = await newTab();
  await second.page.goto(link);
  await second.page.getByText("your own invitation").waitFor();
  await second.page.close();

  new Computer(t).start(`battle --text --name Bo --join ${link.replace("lan.test", "127.0.0.1")}`);
  await host.hears(/^Bo is here$/);
});

test("a second invitation that is pasted into an open tab is offered, and may be declined", async (t) => {
  const server = await serve(t);
  const [ann, cy] = [await hostThrough(t, server, "Ann"), await hostThrough(t, server, "Cy")];
  const tab = await (await freshTab(t)).open(ann.link, GUEST);
  await tab.hears(/^Ann is here$/);
  await tab.rests();

  await pasteIntoTheAddressBar(tab, cy.link);
  await tab.page.getByRole("button", { name: "Close" }).click();
  await tab.reload();
  await tab.hears(/^Ann is here$/);

  await pasteIntoTheAddressBar(tab, cy.link);
  await tab.page.getByRole("button", { name: "Join" }).click();
  await tab.hears(/^Cy is here$/);
  assert.equal((await tab.games()).length, 2);
});

test("a guest carries its game to a host's new address by pasting the new link into the old tab", async (t) => {
  const { computer, host, link } = await hostInATerminal(t);
  const { tab: newTab } = await browser(t, DESKTOP);
  const tab = await (await newTab()).open(link, GUEST);
  await placeAndBegin(tab, host);
  host.kill();
  await tab.hears(/^Ann is away$/);
  const moved = computer.start("battle --text --resume --listen 127.0.0.1:0 --web SITE");
  const newLink = await linkOf(moved);

  // The new address has storage of its own, so this tab is a stranger. Its screen says what to do.
  const stranger = await (await newTab()).open(newLink, GUEST);
  await stranger.hears(/already has its two players/);
  await stranger.page.close();

  for (const key of ["Escape", "i"]) {
    await tab.rests();
    await tab.keys(key);
  }
  await tab.rests();
  await tab.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, newLink);
  await tab.rests();
  await tab.keys("Enter");
  moved.types("A1");
  await tab.hears(/^Ann A1 MISS$/);
});

test("a friend's page says whose it is, and copies a bare code where a server's copies a link", async (t) => {
  const pages = [
    [(await hostInATerminal(t)).link.split("#")[0], /^DR\w+$/, true],
    [onTheNetwork(await serve(t)), /^http:.*\?code=DR\w+$/, false],
  ];
  const tab = await freshTab(t);
  await tab.page.addInitScript(() => {
    const writeText = async (text) => (window.copied = text);
    Object.defineProperty(navigator, "clipboard", { value: { writeText } });
  });
  for (const [address, copied, isAFriends] of pages) {
    await tab.open(address, "hunt --sonar");
    assert.equal((await tab.page.locator("#message").textContent()).includes("friend's computer"), isAFriends);
    for (const key of ["Escape", "c"]) {
      await tab.rests();
      await tab.keys(key);
    }
    assert.match(await eventually(() => "a copy", () => tab.page.evaluate(() => window.copied)), copied);
  }
});

test("with its storage full a guest sends nothing, and sends it once there is room", async (t) => {
  const { host, link } = await hostInATerminal(t);
  const tab = await (await freshTab(t)).open(link, GUEST);
  await placeAndBegin(tab, host);
  host.types("A1");
  await tab.hears(/^Ann A1 MISS$/);
  await tab.page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.ballast = (localStorage.ballast ?? "") + "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
  await tab.rests();
  await tab.enter("E5");
  await tab.hears(/nothing is sent until it is/);
  await tab.rests();
  assert.deepEqual(host.lines.filter((line) => line.includes("E5")), []);
  await tab.page.evaluate(() => localStorage.removeItem("ballast"));
  await host.hears(/Bo E5 MISS$/);
});
