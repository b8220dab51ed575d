/** A connection that outlives its sockets: it reconnects, and resends what went unanswered. */

import { t } from "../i18n/index.js";
import { currentScope, ifStillWanted, Withdrawn } from "../lib/intent.js";
import { Topic } from "../lib/topic.js";
import { Clock } from "./clock.js";
import { withOwnWords } from "./given-names.js";
import { decode, encode } from "./msgpack.js";
import { Refusal, refusalOf } from "./refusal.js";

const CHECK_EVERY_MS = 1000;
const PING_EVERY_MS = 10_000;
const LEAST_CLOCK_STEP_MS = 2000;
// With no deal ready the server searches for one, and answers nothing else until it has finished.
const DEALING = ["solo", "daily", "daily.practice", "room.start"];
const DEAD_AFTER_CHECKS = { usually: 7, dealing: 25 };
const LONGEST_PAUSE_MS = 3000;
const TOO_BIG = 1009;
const MOST_GARBLED = 3;
const SHUT_OUT = ["unauthorized", "forbidden"];

/**
 * @typedef {object} Pending
 * @property {string} type
 * @property {Uint8Array<ArrayBuffer>} frame
 * @property {(reply: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {AbortSignal} [until] Once it fires, the request is not sent again.
 */

export class Connection {
  clock = new Clock();
  /** @type {Topic<any>} Every message without an id. */
  events = new Topic();
  /** @type {Topic<void>} A lost connection is back, and what was unanswered has been resent. */
  resumed = new Topic();
  /** @type {Topic<boolean>} */
  online = new Topic();
  /** @type {Topic<import("./types.js").Player>} Whom the server takes this browser for. */
  welcomed = new Topic();
  /** @type {Topic<Refusal>} The server does not know this browser's cookie, or bars its player. */
  signedOut = new Topic();
  /** @type {Topic<Promise<unknown>>} The server has been asked for a deal. This is its reply. */
  dealing = new Topic();
  /** Whether any socket has got through since the page was loaded. */
  everOpened = false;

  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #nextId = 1;
  #wanted = false;
  #greeted = false;
  #wasGreeted = false;
  #failures = 0;
  #garbled = 0;
  #retry = 0;
  #pingedAt = 0;
  #silentChecks = 0;

  constructor() {
    setInterval(() => this.#check(), CHECK_EVERY_MS);
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#socket && this.#reconnect());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /** Connects, unless it already has. The browser must have its cookie by now. */
  open() {
    if (!this.#wanted) this.#connect();
    this.#wanted = true;
  }

  /**
   * Disconnects for a step that ends this browser's sign-in, and connects again if it fails.
   * Left open, the socket would be cut and the player told that they had been signed out.
   * @param {() => Promise<unknown>} step
   */
  async closeFor(step) {
    this.#close();
    try {
      await step();
    } catch (error) {
      this.open();
      throw error;
    }
  }

  /**
   * Requests take effect in the order made, on this socket or a later one.
   * @param {string} type
   * @param {object} [fields]
   * @param {AbortSignal} [until]
   * @returns {Promise<any>} The reply. It rejects with a `Refusal`.
   */
  request(type, fields, until) {
    const id = this.#nextId++;
    const frame = encode({ t: type, id, ...fields });
    if (this.#greeted) this.#socket?.send(frame);
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { type, frame, resolve, reject, until });
    });
  }

  /**
   * A request for what a button does. If the player cancels or goes elsewhere before the server
   * can be reached, it is never sent, and rejects with `Withdrawn`.
   * @param {string} type
   * @param {object} [fields]
   */
  async command(type, fields) {
    const scope = currentScope();
    // A frame written to a stalled socket cannot be withdrawn, so a ping first proves that it works.
    await ifStillWanted(this.request("ping"));
    const reply = this.request(type, fields, scope);
    if (DEALING.includes(type)) this.dealing.emit(reply);
    return reply;
  }

  #connect() {
    clearTimeout(this.#retry);
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`, "samedeal.v1");
    let askedAt = 0;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.everOpened = true;
      askedAt = performance.now();
      socket.send(encode({ t: "hello", id: 0 }));
    };
    socket.onmessage = ({ data }) => {
      const message = readable(data);
      if (message) this.#receive(message, askedAt);
      else this.#startAfresh();
    };
    socket.onclose = ({ code }) => {
      if (code === TOO_BIG) this.#refuseLargest();
      this.#reconnect();
    };
    this.#socket = socket;
    this.#silentChecks = 0;
  }

  /**
   * @param {any} message
   * @param {number} helloAt
   */
  #receive(message, helloAt) {
    this.#silentChecks = 0;
    // A full store may stay so for long, and whoever pressed a button should hear why.
    const isFinal = message.reason === "store_full" && this.#pending.get(message.id)?.until;
    if (message.code === "unavailable" && !isFinal) {
      // As after a lost socket, the outcome is unknown, so everything is resent in order.
      this.#reconnect();
    } else if (message.id === 0) {
      this.#greet(message, helloAt);
    } else if (message.id === undefined) {
      this.events.emit(message.t === "room" ? withOwnWords(message) : message);
    } else {
      this.#failures = this.#garbled = 0;
      const pending = this.#pending.get(message.id);
      this.#pending.delete(message.id);
      if (message.t === "error") pending?.reject(refusalOf(message));
      else pending?.resolve(message);
    }
  }

  /**
   * @param {any} message
   * @param {number} askedAt
   */
  #greet(message, askedAt) {
    if (message.t !== "welcome" || !message.now_ms || !message.player) {
      // Any other refusal, such as a rate limit, says nothing about who this is.
      if (SHUT_OUT.includes(message.code)) this.#signOut(message);
      else this.#reconnect();
      return;
    }
    this.clock.correct(message.now_ms, askedAt);
    this.#greeted = true;
    this.#pingedAt = askedAt;
    for (const [id, { frame, until, reject }] of this.#pending) {
      if (until?.aborted && this.#pending.delete(id)) reject(new Withdrawn());
      else this.#socket?.send(frame);
    }
    this.online.emit(true);
    this.welcomed.emit(message.player);
    if (this.#wasGreeted) this.resumed.emit();
    this.#wasGreeted = true;
  }

  /** @param {{ code: string, message: string }} error */
  #signOut(error) {
    this.#close();
    const unknown = this.#wasGreeted ? t("connection.signed_out") : t("connection.unknown_browser");
    const refusal =
      error.code === "forbidden" ? refusalOf(error) : new Refusal(error.code, unknown);
    for (const { reject } of this.#pending.values()) reject(refusal);
    this.#pending.clear();
    this.signedOut.emit(refusal);
  }

  /** An unreadable frame may have been any reply or event, so all must be asked for again. */
  #startAfresh() {
    const [oldest] = this.#pending;
    // A reply that is unreadable every time would hold up all those behind it.
    if (oldest && ++this.#garbled >= MOST_GARBLED) {
      oldest[1].reject(new Refusal("internal", t("connection.unreadable")));
      this.#pending.delete(oldest[0]);
      this.#garbled = 0;
    }
    this.#reconnect();
  }

  /** The server closed the socket over a frame that was too big, which must not be resent. */
  #refuseLargest() {
    const [largest] = [...this.#pending].sort(([, a], [, b]) => b.frame.length - a.frame.length);
    largest?.[1].reject(new Refusal("bad_request", t("connection.too_long")));
    this.#pending.delete(largest?.[0]);
  }

  /** Disconnects until the next `open`. */
  #close() {
    clearTimeout(this.#retry);
    this.#drop();
    this.#wanted = false;
    this.online.emit(true);
  }

  #drop() {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#greeted = false;
  }

  #reconnect() {
    clearTimeout(this.#retry);
    this.#drop();
    this.online.emit(false);
    const pause = Math.min(150 * 2 ** this.#failures++, LONGEST_PAUSE_MS);
    this.#retry = setTimeout(() => this.#connect(), pause * (0.5 + Math.random() / 2));
  }

  /** A phone's socket often dies without closing, so silence has to be noticed. */
  #check() {
    if (!this.#socket) return;
    const [oldest] = this.#pending.values();
    const dealing = this.#greeted && DEALING.includes(oldest?.type);
    if (this.#greeted && this.#pending.size === 0) {
      if (performance.now() - this.#pingedAt > PING_EVERY_MS) this.#ping();
    } else if (++this.#silentChecks >= DEAD_AFTER_CHECKS[dealing ? "dealing" : "usually"]) {
      this.#reconnect();
    }
  }

  #wake() {
    if (this.#greeted) this.#ping();
    else if (this.#wanted && !this.#socket) this.#connect();
  }

  #ping() {
    const askedAt = performance.now();
    this.#pingedAt = askedAt;
    /** @param {{ now_ms: number }} pong */
    const answered = (pong) => {
      const before = this.clock.now();
      this.clock.correct(pong.now_ms, askedAt);
      // The server's clock has stepped back and its games with it, so they must be read again.
      if (this.clock.now() < before - LEAST_CLOCK_STEP_MS) this.#reconnect();
    };
    this.request("ping").then(answered, () => {});
  }
}

/** @param {ArrayBuffer} frame */
function readable(frame) {
  try {
    const message = decode(frame);
    return typeof message.t === "string" ? message : null;
  } catch {
    return null;
  }
}

/** An idempotency key for a request that creates something, so that it is safe to resend. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
