// The page's sockets, with a stand-in for WebSocket and a clock that is turned by hand. It needs no browser.

import assert from "node:assert/strict";
import test from "node:test";
import { closeSocket, openSocket } from "../site/sockets.js";

function room(t) {
  const [sockets, heard, timers] = [[], [], new Map()];
  let [now, lastTimer] = [0, 0];
  const real = { WebSocket: globalThis.WebSocket, setTimeout, clearTimeout };
  Object.assign(globalThis, {
    WebSocket: class {
      constructor() {
        sockets.push(this);
      }
      close() {}
    },
    setTimeout(then, delay) {
      timers.set(++lastTimer, { then, due: now + delay });
      return lastTimer;
    },
    clearTimeout: (id) => timers.delete(id),
  });
  t.after(() => Object.assign(globalThis, real));

  /** The page runs nothing for so long, and then whatever has come due. */
  function isBusyFor(milliseconds) {
    now += milliseconds;
    for (const [id, timer] of [...timers]) {
      if (timer.due <= now && timers.delete(id)) timer.then();
    }
  }
  function idlesFor(milliseconds) {
    for (let spent = 0; spent < milliseconds; spent += 10) isBusyFor(10);
  }
  const id = openSocket("ws://127.0.0.1/", (text) => heard.push(text), () => {}, (refusal) => heard.push(refusal ?? "no answer"));
  return { id, sockets, heard, isBusyFor, idlesFor };
}

test("time in which the page is busy does not count against a socket", (t) => {
  const { sockets, heard, isBusyFor } = room(t);
  isBusyFor(60000);
  sockets[0].onmessage({ data: "alone" });
  isBusyFor(60000);
  sockets[0].onmessage({ data: "pulse" });
  assert.deepEqual([sockets.length, heard], [1, ["alone", "pulse"]]);
});

test("a socket that is slow to open is tried again with more time, until the room is left", (t) => {
  const { id, sockets, heard, idlesFor } = room(t);
  idlesFor(4500);
  assert.deepEqual([sockets.length, heard], [2, ["no answer"]]);
  idlesFor(7000);
  sockets[1].onmessage({ data: "alone" });
  sockets[1].onclose();
  idlesFor(2000);
  sockets[2].onclose();
  assert.deepEqual(heard, ["no answer", "alone", "no answer", "no connection"]);
  closeSocket(id);
  idlesFor(60000);
  assert.equal(sockets.length, 3);
});
