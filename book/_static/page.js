// Mends the theme's labels, and adds a button that hides the code for readers who write none.

// A control's spoken name must hold the words that it shows.
for (const control of document.querySelectorAll(".search-button-field, summary[aria-label]")) {
  control.removeAttribute("aria-label");
}

const KEY = "omaha-code";
const button = Object.assign(document.createElement("button"), { className: "code-switch" });

function show(code) {
  document.documentElement.dataset.code = code;
  button.textContent = code === "hidden" ? "Show code" : "Hide code";
}

button.onclick = () => {
  const code = document.documentElement.dataset.code === "hidden" ? "shown" : "hidden";
  show(code);
  localStorage.setItem(KEY, code);
};

if (document.querySelector(".cell_input")) {
  show("shown");
  document.querySelector(".article-header-buttons").prepend(button);
  show(localStorage.getItem(KEY) ?? "shown");
}
