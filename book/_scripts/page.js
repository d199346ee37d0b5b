// Mends the theme's labels and search, adds a button that hides the code, and marks the Toolbox's current tab.

import "./offline.js";
import { remember } from "./storage.js";

function mendLabels() {
  // A control's spoken name must hold the words that it shows.
  for (const control of document.querySelectorAll(".search-button-field, summary[aria-label]")) {
    control.removeAttribute("aria-label");
  }
  document.querySelector(".primary-toggle")?.setAttribute("aria-label", "Contents of the book");
  document.querySelector(".secondary-toggle")?.setAttribute("aria-label", "Contents of this page");
  document.querySelector(".bd-links a.current")?.setAttribute("aria-current", "page");
}

function addCodeSwitch() {
  const page = document.documentElement;
  const button = document.createElement("button");
  button.className = "code-switch";

  function show(code) {
    page.dataset.code = code;
    button.textContent = code === "hidden" ? "Show code" : "Hide code";
  }

  button.onclick = () => {
    show(page.dataset.code === "hidden" ? "shown" : "hidden");
    remember("omaha-code", page.dataset.code);
  };
  show(page.dataset.code);
  document.querySelector(".article-header-buttons").prepend(button);
}

/** The current tab is that of the section which crosses a line near the top of the screen. */
function followTabs(bar) {
  const tabs = [...bar.querySelectorAll('a[href^="#"]')];

  function mark(current) {
    for (const tab of tabs) tab.ariaCurrent = tab === current ? "true" : null;
    bar.scrollLeft = current.offsetLeft - (bar.clientWidth - current.offsetWidth) / 2;
  }

  for (const tab of tabs) {
    const section = document.getElementById(tab.hash.slice(1));
    const watch = (changes) => changes.at(-1).isIntersecting && mark(tab);
    if (section) new IntersectionObserver(watch, { rootMargin: "-30% 0px -69%" }).observe(section);
  }
}

/** A search result quotes the prose, and not a picker's menus or the list of sections. */
function quoteOnlyProse(search) {
  const { htmlToText } = search;
  search.htmlToText = (html, anchor) => {
    const found = new DOMParser().parseFromString(html, "text/html");
    for (const other of found.querySelectorAll(".omaha, .onlyprint, .bd-sidebar-secondary")) other.remove();
    return htmlToText(found.body.innerHTML, anchor);
  };
}

mendLabels();
if (typeof Search !== "undefined") quoteOnlyProse(Search); // Sphinx defines it, on its own page
for (const bar of document.querySelectorAll(".toolbox-tabs")) followTabs(bar);
if (document.querySelector(".cell_input")) addCodeSwitch();
