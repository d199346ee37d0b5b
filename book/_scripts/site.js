// Makes each stored picker live, with a worker in place of a kernel. It also opens
// links, and remembers what was entered.

import { LivePicker } from "../../omaha/views/picker/picker.js";
import { Runtime } from "./runtime.js";

const FLEETING = new Set(["_restore", "_then", "upload"]);

const runtime = new Runtime();
const arrival = performance.getEntriesByType("navigation")[0]?.type;
const returning = arrival === "reload" || arrival === "back_forward";

/** One picker's state: for good on this device, or else for as long as the tab lasts. */
class Memory {
  constructor(key, lasting) {
    this.key = key;
    this.lasting = lasting;
  }

  get #storage() {
    return this.lasting ? localStorage : sessionStorage;
  }

  read() {
    try {
      return JSON.parse(this.#storage.getItem(this.key));
    } catch {
      return null; // storage is switched off
    }
  }

  write(entry) {
    try {
      if (entry) this.#storage.setItem(this.key, JSON.stringify(entry));
      else this.#storage.removeItem(this.key);
    } catch (refusal) {
      console.warn("This picker will not be remembered:", refusal);
    }
  }
}

class SitePicker {
  #link = ""; // the query that the state has already taken in
  #turn = 0; // counts the requests to Python

  constructor(host, place) {
    this.host = host;
    this.panel = host.dataset.panel;
    this.line = host.querySelector(".o-runtime");
    this.start = JSON.parse(host.dataset.state);
    this.state = this.start;
    const root = host.firstElementChild;
    this.html = root.outerHTML;
    const page = location.pathname.replace(/\.html$/, "");
    const key = `omaha-state:${page}:${this.panel}:${place}`;
    this.memory = new Memory(key, "remember" in root.dataset);
    this.live = new LivePicker(host, (events) => this.#ask(events));
    addEventListener("pagehide", () => this.#leave());
    root.addEventListener("click", ({ target }) => {
      if (target.dataset.do === "copy") this.#copy(target);
    });
  }

  /** Take up where the reader left off, and then open `link`, if it is new. */
  wake(link) {
    this.#wait("loading", "Loading Python. Taps made now are kept.");
    const stored = this.memory.read();
    const resumed = stored && (returning || this.memory.lasting);
    if (resumed) this.#restore(stored);
    else this.memory.write(null);
    if (link && !(resumed && returning && stored.link === link)) {
      this.#link = link;
      this.live.send({ do: "open", value: link });
      this.host.dataset.opening = "";
    } else if (!resumed) this.#warmUp();
  }

  /** Ask for the picture as it stands. A tap does not wait for this, and overtakes it. */
  async #warmUp() {
    this.state = { ...this.state, _then: "more" }; // the stored picture is past any first look
    const html = await this.#ask([]);
    if (this.#turn === 1) this.live.paint(html);
  }

  /** Another tab, or a later page of this one, may have moved a lasting state on. */
  catchUp() {
    const stored = this.memory.lasting && this.memory.read();
    if (!stored || JSON.stringify(stored.state) === JSON.stringify(this.state)) return;
    this.#restore({ ...stored, events: [] });
  }

  #restore({ state, html, link, events }) {
    this.state = state;
    this.html = html;
    this.#link = link;
    this.live.paint(html);
    this.live.send({ do: "_restore", value: JSON.stringify(state) });
    for (const event of events) this.live.send(event);
  }

  /** Taps that Python has not yet answered are kept too. */
  #leave() {
    const unanswered = this.live.unanswered.filter((event) => !FLEETING.has(event.do));
    if (unanswered.length) this.#remember(unanswered);
  }

  #remember(events = []) {
    const { state, html } = this;
    const entry = { state, html, link: this.#link, events };
    this.memory.write("_file" in state ? null : entry); // a file is never stored
  }

  async #ask(events) {
    const { panel, start, state } = this;
    const turn = ++this.#turn;
    const isOvertaken = () => turn !== this.#turn;
    const onWait = (kind, words) => isOvertaken() || this.#wait(kind, words);
    try {
      const answer = await runtime.ask({ panel, start, state, events }, onWait);
      if (isOvertaken()) return;
      this.state = answer.state;
      this.html = answer.html;
      this.#say("ready", "");
    } catch (error) {
      if (isOvertaken()) return;
      this.html = this.html.replace(/ data-then="[^"]*"/, "");
      this.#say("ready", error.message);
    }
    if (events.some((event) => event.do === "open")) delete this.host.dataset.opening;
    if (events.some((event) => event.do !== "_restore")) this.#remember();
    return this.html;
  }

  #say(live, words) {
    this.host.dataset.live = live;
    if (this.line.textContent !== words) this.line.textContent = words;
  }

  #wait(kind, words) {
    if (kind !== "failed") return this.#say("loading", words ?? "Loading Python.");
    this.#say("failed", `${words ?? "Python did not load. Check your connection."} `);
    const retry = document.createElement("button");
    retry.textContent = "Try again";
    retry.onclick = () => runtime.start();
    this.line.append(retry);
  }

  async #copy(button) {
    while ("busy" in this.live.root.dataset) {
      await new Promise((next) => setTimeout(next, 20));
    }
    if (button.dataset.refusal) return this.#say("ready", button.dataset.refusal);
    const link = new URL(`?${button.value}`, location.href);
    history.replaceState(null, "", link);
    this.#link = link.search;
    this.#remember();
    try {
      await navigator.clipboard.writeText(link.href);
      this.#say(this.host.dataset.live, "The link is copied.");
    } catch {
      this.#say(this.host.dataset.live, "The link is in the address bar.");
    }
  }
}

/** The picker that the address asks for. If there is none such, the page says so. */
function linkedPicker(pickers) {
  const wanted = new URLSearchParams(location.search).get("picker");
  if (wanted === null) return null;
  const found = pickers.find(({ panel }) => panel === wanted);
  if (found) return found;
  const notice = document.createElement("p");
  notice.className = "o-lost-link";
  notice.setAttribute("role", "alert");
  notice.textContent =
    `This link asks for a picker called “${wanted.slice(0, 40)}”, and this page has ` +
    "none. The link may be damaged, so its spot is not shown.";
  document.querySelector("article h1")?.after(notice);
  return null;
}

const pickers = [];
for (const host of document.querySelectorAll('.omaha-host:not([data-panel=""])')) {
  if (host.querySelector("textarea[data-draft]")) continue; // an editor is a code cell
  const alike = pickers.filter(({ panel }) => panel === host.dataset.panel);
  pickers.push(new SitePicker(host, alike.length));
}

const linked = linkedPicker(pickers);
linked?.wake(location.search);
linked?.host.scrollIntoView({ block: "start", behavior: "instant" });
for (const picker of pickers) {
  if (picker !== linked) picker.wake("");
}
for (const kind of ["pageshow", "storage"]) {
  addEventListener(kind, () => {
    for (const picker of pickers) picker.catchUp();
  });
}
