/** The rules that a reader has pinned. */
import { collection } from "./store.js";

/** When each was pinned, by id. @type {import("./store.js").Collection<number>} */
export const pins = collection("pins", Number.isFinite);

/** @param {Element} button */
export const entryOf = (button) => button.closest("[data-entry]")?.getAttribute("data-entry") ?? "";

export function showPins() {
  const pinned = pins.all();
  for (const button of document.querySelectorAll(".rb-pin")) {
    button.setAttribute("aria-pressed", String(pinned.has(entryOf(button))));
  }
}
