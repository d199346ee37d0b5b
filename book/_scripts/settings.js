// Written into the head of each page, so that it is drawn once, as the reader has set it.

import { recall } from "./storage.js";

const { dataset } = document.documentElement;
const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";

dataset.mode = recall("mode") ?? "auto"; // the theme's own key
dataset.theme = dataset.mode === "auto" ? systemTheme : dataset.mode;
dataset.code = recall("omaha-code") ?? "shown";
