/** The menu as a sheet on a phone, and the page's outline kept open where there is room. */
import { on } from "../events.js";
import { openSheet } from "../sheet.jsx";

const sidebar = document.querySelector(".rb-sidebar");

on("click", "[data-menu]", (_link, event) => {
  event.preventDefault();
  const copy = sidebar?.firstElementChild?.cloneNode(true);
  const sheet = openSheet("Menu", <nav class="rb-menu" aria-label="Pages" />);
  if (copy) sheet.querySelector("nav")?.append(copy);
  sheet.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
});

const here = sidebar?.querySelector("[aria-current]");
if (sidebar && here instanceof HTMLElement) sidebar.scrollTop = here.offsetTop - sidebar.clientHeight / 2;

const outline = document.querySelector(".rb-outline details");
const wide = matchMedia("(min-width: 80em)");
const fit = () => outline?.toggleAttribute("open", wide.matches);
wide.addEventListener("change", fit);
fit();
