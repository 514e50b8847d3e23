/** Opens search from its buttons, `/` and Ctrl-K, and fills the page for an unknown address. */
import { on } from "../events.js";
import { Nearest } from "../search/Nearest.jsx";
import { Search } from "../search/Search.jsx";
import { closeSheets, openSheet } from "../sheet.jsx";
import { defineWidget } from "../widgets.js";

const TEXT_FIELDS = "input:not([type=checkbox],[type=radio]),textarea,select,[contenteditable]";

function openSearch() {
  if (!document.querySelector("dialog[open] .rb-search")) {
    closeSheets();
    openSheet("Search", <Search />).classList.add("rb-searching");
  }
  const box = /** @type {HTMLInputElement} */ (document.querySelector("dialog[open] .rb-search input"));
  box.focus();
  box.select();
}

on("click", "[data-search]", openSearch);

document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.matches(TEXT_FIELDS);
  // Autofill sends a keydown that has no key.
  const key = event.key?.toLowerCase();
  if (event.ctrlKey || event.metaKey ? key === "k" && !event.shiftKey && !event.altKey : key === "/" && !typing) {
    event.preventDefault();
    openSearch();
  }
});

defineWidget("nearest", Nearest);
