/** A worker that runs Python. Requests outlive a failed load, and are sent again on a retry. */
export class Runtime {
  #worker = null;
  #waiting = new Map();
  #count = 0;

  /** Resolves with the panel's answer. `onWait` hears of "NumPy", "failed" and "retrying". */
  ask(request, onWait) {
    const id = ++this.#count;
    const waiting = { request, onWait, ...Promise.withResolvers() };
    this.#waiting.set(id, waiting);
    if (this.#worker) this.#worker.postMessage({ id, request });
    else this.start();
    return waiting.promise;
  }

  start() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = () => this.#hear({ failed: true });
    for (const [id, { request, onWait }] of this.#waiting) {
      onWait("retrying");
      this.#worker.postMessage({ id, request });
    }
  }

  /** Abandon whatever is running. */
  stop() {
    this.#end();
    for (const { reject } of this.#waiting.values()) reject(new Error("Stopped."));
    this.#waiting.clear();
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = null;
  }

  #hear({ id, answer, error, loading, failed }) {
    if (failed) {
      this.#end();
      for (const { onWait } of this.#waiting.values()) onWait("failed");
      return;
    }
    const waiting = this.#waiting.get(id);
    if (loading) return waiting?.onWait(loading);
    this.#waiting.delete(id);
    if (error) waiting?.reject(new Error(`That went wrong: ${error.trim().split("\n").at(-1)}`));
    else waiting?.resolve(answer);
  }
}
