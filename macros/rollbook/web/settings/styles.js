/** Hides each version of a rule that the settings do not call for, by the attributes of site/markup.py. */
import { site } from "../site.js";
import { activeRules, current, preferences } from "./choice.js";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

export function applyStyles() {
  const choice = current();
  const on = activeRules(choice);
  const hidden = [
    `[data-editions]:not([data-editions~="${choice.edition}"])`,
    `[data-some]${on.map((id) => `:not([data-some~="${id}"])`).join("")}`,
    ...Object.keys(site.rules).map((id) => `[data-${on.includes(id) ? "off" : "on"}~="${id}"]`),
  ];
  const sheet = document.getElementById("_choice") ?? document.head.appendChild(document.createElement("style"));
  sheet.id = "_choice";
  sheet.textContent = `${hidden.join(",")}{display:none!important}`;
  document.documentElement.className = "js";
}

export function applyTheme() {
  const chosen = preferences.get("theme");
  const followed = darkSystem.matches ? "dark" : "light";
  document.documentElement.dataset.theme = chosen === "light" || chosen === "dark" ? chosen : followed;
}

export function followTheme() {
  darkSystem.addEventListener("change", applyTheme);
  preferences.subscribe(applyTheme);
}
