// Mounts the widget's own JavaScript on each stored picker, with a worker in place of a kernel.

import widget from "./picker.js";
import { Runtime } from "./runtime.js";

const panels = new Runtime();
const exercises = new Runtime(); // apart, so that stopping a reader's loop disturbs no picker

const WAITS = {
  retrying: "Loading Python. Taps made now are kept.",
  NumPy: "Loading NumPy. Taps made now are kept.",
  failed: "Python did not load. Check your connection. ",
};

function mount(host) {
  const { panel } = host.dataset;
  const root = host.firstElementChild;
  const line = host.querySelector(".o-runtime");
  const runtime = root.matches(".omaha-exercise") ? exercises : panels;
  const start = JSON.parse(host.dataset.state);
  let [state, html] = [start, root.outerHTML];

  function show(live, text) {
    host.dataset.live = live;
    if (line.textContent !== text) line.textContent = text;
  }

  function onWait(wait) {
    show(wait === "failed" ? "failed" : "loading", WAITS[wait]);
    if (wait !== "failed") return;
    const retry = Object.assign(document.createElement("button"), { textContent: "Try again" });
    retry.onclick = () => runtime.start();
    line.append(retry);
  }

  async function ask(events) {
    try {
      const answer = await runtime.ask({ panel, start, state, events }, onWait);
      show("ready", "");
      return answer;
    } catch (error) {
      show("ready", error.message);
      return { state, html };
    }
  }

  const values = {};
  let paint;
  const model = {
    get: (name) => values[name],
    set: (name, value) => Object.assign(values, { [name]: value }),
    on: (_, listener) => {
      paint = listener;
    },
    async save_changes() {
      ({ state, html } = await ask(values._request.events));
      values._answer = { id: values._request.id, html };
      paint();
    },
  };
  widget.render({ model, el: host });

  function warmUp() {
    onWait("retrying");
    ask([]);
  }
  show("idle", "");
  if (runtime === panels) warmUp();
  else root.addEventListener("focusin", warmUp, { once: true });

  root.addEventListener("click", async ({ target }) => {
    if (target.dataset.do === "stop") runtime.stop();
    if (target.dataset.do !== "copy") return;
    while ("busy" in root.dataset) await new Promise((next) => setTimeout(next, 20));
    const link = new URL(`?${target.value}`, location.href).href;
    history.replaceState(null, "", link);
    try {
      await navigator.clipboard.writeText(link);
      line.textContent = "The link is copied.";
    } catch {
      line.textContent = "The link is in the address bar.";
    }
  });
}

function openLink(hosts) {
  const wanted = new URLSearchParams(location.search).get("picker");
  const pickers = hosts.filter((host) => host.querySelector(".omaha-picker"));
  const host = pickers.find(({ dataset }) => dataset.panel === wanted) ?? pickers[0];
  if (wanted === null || !host) return;
  const detail = { do: "open", value: location.search };
  host.firstElementChild.dispatchEvent(new CustomEvent("omaha-event", { detail }));
  host.scrollIntoView({ block: "start", behavior: "instant" });
}

const hosts = [...document.querySelectorAll('.omaha-host:not([data-panel=""])')];
hosts.forEach(mount);
openLink(hosts);
