// A socket to each room, opened again for as long as the room is wanted. The game is never called from within its own call.

// In milliseconds, as in `src/net/io/desktop/sockets.rs`.
const FIRST_CONNECT_TIMEOUT = 4000;
const MAX_CONNECT_TIMEOUT = 16000;
const IDLE_TIMEOUT = 10000;
const FIRST_RETRY_DELAY = 100;
const MAX_RETRY_DELAY = 2000;
/** A wait is counted in steps of at most this. */
const STEP = 1000;

class Room {
  /** @type {WebSocket | undefined} */
  socket;
  retryDelay = FIRST_RETRY_DELAY;
  /** The time that a socket is given to open. */
  connectTimeout = FIRST_CONNECT_TIMEOUT;
  /** Whatever is waited for: an answer, the next pulse, or the next try. */
  timer = 0;
  began = 0;

  /**
   * @param {string} url
   * @param {(text: string) => void} onText
   * @param {(data: Uint8Array) => void} onData
   * @param {(refusal: string | undefined) => void} onDisconnected With no refusal, the socket timed out or was cut.
   */
  constructor(url, onText, onData, onDisconnected) {
    this.url = url;
    this.onText = onText;
    this.onData = onData;
    this.onDisconnected = onDisconnected;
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
    this.wait(this.connectTimeout, () => {
      this.connectTimeout = Math.min(2 * this.connectTimeout, MAX_CONNECT_TIMEOUT);
      this.fail();
    });
    let hasAnswered = false;
    this.socket.onclose = () => this.fail(hasAnswered ? undefined : "no connection");
    this.socket.onmessage = ({ data }) => {
      hasAnswered = true;
      this.connectTimeout = FIRST_CONNECT_TIMEOUT;
      this.wait(IDLE_TIMEOUT, () => this.fail());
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
    const hasLasted = performance.now() - this.began > MAX_RETRY_DELAY;
    this.retryDelay = hasLasted ? FIRST_RETRY_DELAY : Math.min(2 * this.retryDelay, MAX_RETRY_DELAY);
    // Two guests who keep taking one seat from each other must fall out of step.
    this.wait(this.retryDelay * (0.5 + Math.random() / 2), () => this.open());
    this.onDisconnected(refusal);
  }
}

/** @type {Map<number, Room>} */
const rooms = new Map();
let lastId = 0;

/**
 * @param {ConstructorParameters<typeof Room>} details
 * @returns {number}
 */
export function openSocket(...details) {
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
export function reconnect(id) {
  const room = rooms.get(id);
  room?.close();
  room?.wait(0, () => room.fail());
}

/** @param {number} id */
export function closeSocket(id) {
  rooms.get(id)?.close();
  rooms.delete(id);
}
