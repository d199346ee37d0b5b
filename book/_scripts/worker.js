// Answers requests with Python, off the page's thread. It serves one page or, shared, many.

import { fetchEarly, LoadError, pause, startPython } from "./python.js";

const PACK_AT_HAND = 0.15; // seconds: one that takes longer is still being fetched

const ports = new Set();
let queue = [];
let working = false;
let ended = null; // why this worker cannot go on

/** The pages then drop this worker. If it closed itself, a page that was connecting would hear nothing. */
function end(fault, error) {
  console.warn(error);
  ended = fault;
  queue = [];
  for (const port of ports) port.postMessage({ fault });
}

const started = startPython();
started.catch((error) => end(["CompileError", "SyntaxError"].includes(error.name) ? "old" : "load", error));

/** A request that needs a pack steps aside until it has come, so that others need not wait. */
async function answer(call, waiting) {
  const { port, id, job, request, streams } = waiting;
  const tell = (message) => port.postMessage({ id, ...message });
  const values = [JSON.stringify(request)];
  if (streams) values.push((news) => tell({ news: JSON.parse(news) }));
  try {
    const { result, title, loaded } = call(job, values);
    if (!loaded) return tell({ answer: JSON.parse(result) });
    tell({ loading: title });
    await loaded;
    if (ports.has(port)) enqueue(waiting);
  } catch (error) {
    if (error instanceof LoadError) tell({ fault: "pack" });
    else if (error.name !== "PythonError") end("crash", error);
    else {
      console.warn(error);
      tell({ error: error.message.trim().split("\n").at(-1) });
    }
  }
}

/** A timer would do, but browsers slow timers down. */
function nextTurn() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => {
    port1.onmessage = resume;
  });
}

/** Let waiting messages in. They come one a turn, and a new page's first takes longer. */
async function hearMessages() {
  for (let quietTurns = 0; quietTurns < 3; quietTurns++) {
    const before = queue.length;
    await nextTurn();
    if (queue.length > before) quietTurns = 0;
  }
}

/** A tap goes before the requests that only warm other pickers up. */
async function work() {
  working = true;
  const call = await started;
  while (queue.length) {
    await hearMessages();
    const tap = queue.findIndex(({ request }) => request.events?.length);
    const [next] = queue.splice(Math.max(tap, 0), 1);
    if (next) await Promise.race([answer(call, next), pause(PACK_AT_HAND)]);
  }
  working = false;
}

function enqueue(waiting) {
  queue.push(waiting);
  if (!working) work().catch(console.warn);
}

function serve(port) {
  if (ended) return port.postMessage({ fault: ended });
  ports.add(port);
  port.onmessage = ({ data }) => {
    if (data.soon) data.soon.forEach(fetchEarly);
    else if (data.leaving) {
      ports.delete(port);
      queue = queue.filter((waiting) => waiting.port !== port);
    } else enqueue({ port, ...data });
  };
}

if ("onconnect" in self) {
  // A browser may end a shared worker without a word. Pages learn of it when this lock is freed.
  const lock = crypto.randomUUID();
  const held = new Promise((resolve) => {
    navigator.locks.request(lock, () => {
      resolve();
      return new Promise(() => {});
    });
  });
  self.onconnect = ({ ports: [port] }) => {
    serve(port);
    held.then(() => port.postMessage({ lock }));
  };
} else serve(self);
