// A socket to each room, opened again for as long as the room is wanted. The game is never called from within its own call.

// In milliseconds, as in `src/net/io/desktop/sockets.rs`.
const FIRST_PATIENCE = 4000;
const MOST_PATIENCE = 16000;
const LONGEST_SILENCE = 10000;
const FIRST_RETRY = 100;
const SLOWEST_RETRY = 2000;
/** A wait is counted in steps of at most this. */
const STEP = 1000;

class Room {
  /** @type {WebSocket | undefined} */
  socket;
  pause = FIRST_RETRY;
  /** The time that a socket is given to open. */
  patience = FIRST_PATIENCE;
  /** Whatever is waited for: an answer, the next pulse, or the next try. */
  timer = 0;
  began = 0;

  /**
   * @param {string} url
   * @param {(text: string) => void} onText
   * @param {(data: Uint8Array) => void} onData
   * @param {(refusal: string | undefined) => void} onDown With no refusal, the socket timed out or was cut.
   */
  constructor(url, onText, onData, onDown) {
    this.url = url;
    this.onText = onText;
    this.onData = onData;
    this.onDown = onDown;
    this.open();
  }

  /**
   * A page that is busy starting, or frozen in the background, hears nothing. However long that lasts, it counts as one step.
   * @param {number} milliseconds
   * @param {() => void} then
   */
  wait(milliseconds, then) {
    clearTimeout(this.timer);
    this.timer = milliseconds > STEP ? setTimeout(() => this.wait(milliseconds - STEP, then), STEP) : setTimeout(then, milliseconds);
  }

  open() {
    this.began = performance.now();
    try {
      this.socket = new WebSocket(this.url);
    } catch {
      return this.wait(0, () => this.fail("this page may not reach it"));
    }
    this.socket.binaryType = "arraybuffer";
    this.wait(this.patience, () => {
      this.patience = Math.min(2 * this.patience, MOST_PATIENCE);
      this.fail();
    });
    let hasAnswered = false;
    this.socket.onclose = () => this.fail(hasAnswered ? undefined : "no connection");
    this.socket.onmessage = ({ data }) => {
      hasAnswered = true;
      this.patience = FIRST_PATIENCE;
      this.wait(LONGEST_SILENCE, () => this.fail());
      if (typeof data === "string") this.onText(data);
      else this.onData(new Uint8Array(data));
    };
  }

  close() {
    if (this.socket) Object.assign(this.socket, { onclose: null, onmessage: null }).close();
    this.socket = undefined;
    clearTimeout(this.timer);
  }

  /** @param {string} [refusal] */
  fail(refusal) {
    this.close();
    const hasLasted = performance.now() - this.began > SLOWEST_RETRY;
    this.pause = hasLasted ? FIRST_RETRY : Math.min(2 * this.pause, SLOWEST_RETRY);
    // Two guests who keep taking one seat from each other must fall out of step.
    this.wait(this.pause * (0.5 + Math.random() / 2), () => this.open());
    this.onDown(refusal);
  }
}

/** @type {Map<number, Room>} */
const rooms = new Map();
let lastId = 0;

/**
 * @param {ConstructorParameters<typeof Room>} details
 * @returns {number}
 */
export function enter(...details) {
  rooms.set(++lastId, new Room(...details));
  return lastId;
}

/**
 * @param {number} id
 * @param {string | Uint8Array<ArrayBuffer>} message
 */
export function send(id, message) {
  const socket = rooms.get(id)?.socket;
  if (socket?.readyState === WebSocket.OPEN) socket.send(message);
}

/** @param {number} id */
export function startAfresh(id) {
  const room = rooms.get(id);
  room?.close();
  room?.wait(0, () => room.fail());
}

/** @param {number} id */
export function leave(id) {
  rooms.get(id)?.close();
  rooms.delete(id);
}
