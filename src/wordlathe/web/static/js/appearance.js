// Text size, and light or dark.

import { recall, remember } from "./memory.js";

const ZOOMS = [85, 100, 115, 130, 150, 175, 200];
const root = document.documentElement;

export function setUpAppearance() {
  setUpZoom(document.getElementById("zoom"));
  setUpTheme(document.getElementById("theme"));
}

function setUpZoom(shown) {
  let zoom = recall("zoom", 100);
  const step = (by) => {
    zoom = ZOOMS[ZOOMS.indexOf(zoom) + by] ?? zoom;
    root.style.fontSize = shown.textContent = `${zoom}%`;
    remember("zoom", zoom);
  };
  document.getElementById("smaller").addEventListener("click", () => step(-1));
  document.getElementById("larger").addEventListener("click", () => step(1));
  step(0);
}

function setUpTheme(button) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = recall("theme", null);
  const apply = () => {
    root.dataset.theme = chosen ?? (system.matches ? "dark" : "light");
    button.textContent = root.dataset.theme === "dark" ? "Light" : "Dark";
    button.setAttribute("aria-label", `${button.textContent} colours`);
  };
  button.addEventListener("click", () => {
    chosen = root.dataset.theme === "dark" ? "light" : "dark";
    remember("theme", chosen);
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
