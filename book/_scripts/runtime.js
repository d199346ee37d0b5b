import { canShare, ownWorker, sharedWorker } from "./connection.js";

const TOO_OLD =
  "This browser is too old to run Python. Update it, or use a Chrome, Firefox or Safari from 2025 or later.";
const NO_WEBASSEMBLY =
  "This browser cannot run Python, because it has no WebAssembly. It is too old, or in Lockdown Mode.";
const NOT_LOADED = "Python did not load. Check your connection. ";
const NOT_SAVED = "This needs a part of the book that is not saved on this device. Check your connection. ";
const CRASHED = "Python crashed, most likely because it ran out of memory or recursed too deeply.";

/** Why this browser cannot run Python, if that can be told without trying. */
export function unsupported() {
  if (!self.WebAssembly) return NO_WEBASSEMBLY;
  const needs = [self.Worker, self.DecompressionStream, WebAssembly.Tag, Promise.withResolvers];
  return needs.every(Boolean) ? null : TOO_OLD;
}

/** Python in a worker. Requests outlive a failed load, and `start` sends them again. */
export class Runtime {
  #job;
  #shared;
  #worker = null;
  #waiting = new Map();
  #count = 0;
  #hasAnswered = false;

  /** `job` is the Python function that answers. Only a runtime that is not shared can be stopped. */
  constructor({ job = "omaha.views.picker.events.respond_json", shared = true } = {}) {
    this.#job = job;
    this.#shared = shared && canShare;
    addEventListener("pagehide", () => this.#leave());
    addEventListener("pageshow", () => this.#waiting.size && this.start());
  }

  /**
   * Resolves with the answer, or rejects with words for the reader.
   * `onWait(kind, words)` hears why the answer is late: "loading", or "failed" until `start` is called.
   * With `onNews`, the job gets a second argument, through which it can report as it goes.
   */
  ask(request, onWait, onNews) {
    if (unsupported()) return Promise.reject(new Error(unsupported()));
    const id = ++this.#count;
    const message = { id, job: this.#job, request, streams: Boolean(onNews) };
    const waiting = { message, onWait, onNews, ...Promise.withResolvers() };
    this.#waiting.set(id, waiting);
    this.start();
    return waiting.promise;
  }

  /** Send every request that the worker does not have. */
  start() {
    for (const waiting of this.#waiting.values()) {
      if (waiting.sent) continue;
      if (!this.#hasAnswered || waiting.failed) waiting.onWait("loading", loading("Python"));
      this.#worker ??= this.#connect();
      this.#worker.send(waiting.message);
      waiting.sent = true;
    }
  }

  /** Abandon whatever is running. */
  stop(words = "Stopped.") {
    this.#disconnect("abandon");
    for (const { reject } of this.#waiting.values()) reject(new Error(words));
    this.#waiting.clear();
  }

  #connect() {
    const hear = (message) => this.#hear(message);
    try {
      if (this.#shared) return sharedWorker(hear);
    } catch {
      this.#shared = false; // a browser that blocks storage blocks shared workers too
    }
    return ownWorker(hear);
  }

  #disconnect(how) {
    this.#worker?.[how]();
    this.#worker = null;
    this.#hasAnswered = false;
    for (const waiting of this.#waiting.values()) waiting.sent = false;
  }

  /** The next page must not wait behind a long job of this one's. A step that refines is short. */
  #leave() {
    const events = [...this.#waiting.values()].flatMap(({ message }) => message.request.events ?? []);
    const busy = events.some((event) => event.do !== "_then");
    if (this.#shared) this.#disconnect(busy && this.#hasAnswered ? "abandon" : "leave");
  }

  #hear({ id, answer, error, news, loading: title, fault }) {
    const waiting = this.#waiting.get(id);
    if (fault) return this.#mend(fault, waiting);
    if (!waiting) return;
    if (title) return waiting.onWait("loading", loading(title));
    if (news) return waiting.onNews(news);
    this.#hasAnswered = true;
    this.#waiting.delete(id);
    if (error) waiting.reject(new Error(`That went wrong: ${error}`));
    else waiting.resolve(answer);
  }

  #mend(fault, waiting) {
    if (fault === "old") return this.stop(TOO_OLD);
    if (fault === "crash") return this.stop(CRASHED);
    if (fault === "pack") return waiting && fail(waiting, NOT_SAVED);
    this.#disconnect("abandon");
    if (fault === "load") {
      for (const each of this.#waiting.values()) fail(each, NOT_LOADED);
    } else {
      this.#shared = false; // the shared worker has gone, or never began
      this.start();
    }
  }
}

function loading(title) {
  return `Loading ${title}. Taps made now are kept.`;
}

function fail(waiting, words) {
  waiting.sent = false;
  waiting.failed = true;
  waiting.onWait("failed", words);
}
