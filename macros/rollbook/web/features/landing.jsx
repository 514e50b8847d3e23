/** Brings a linked entry or row into view and marks it, and sends the settings along when the reader moves on. */
import { isInForce } from "../entries.js";
import { on } from "../events.js";
import { addressOf } from "../settings/addresses.js";
import { current, describe, onChoice } from "../settings/choice.js";
import { closeSheets } from "../sheet.jsx";
import { root } from "../site.js";
import { toast } from "../toast.jsx";

/** A row has a version for each edition. Its id goes to the one that shows. */
function placeIds() {
  for (const entry of document.querySelectorAll("[data-entry][id]")) {
    const conditional = entry.querySelector("[data-editions],[data-on]");
    for (const row of conditional
      ? /** @type {NodeListOf<HTMLElement>} */ (entry.querySelectorAll("[data-row]"))
      : []) {
      if (!row.id && isInForce(row)) {
        document.getElementById(row.dataset.row ?? "")?.removeAttribute("id");
        row.id = row.dataset.row ?? "";
      }
    }
  }
}

function linkedElement() {
  const id = new URLSearchParams(`id=${location.hash.slice(1)}`).get("id");
  return id ? document.getElementById(id) : null;
}

/** @param {Element} element */
function unfold(element) {
  for (let part = element.parentElement; part; part = part.parentElement) {
    if (part instanceof HTMLDetailsElement) part.open = true;
    if (part.matches(".tabbed-block")) {
      const tab = part.closest(".tabbed-set")?.children[[...(part.parentElement?.children ?? [])].indexOf(part)];
      if (tab instanceof HTMLInputElement) tab.checked = true;
    }
  }
}

/** @param {boolean} scroll */
function land(scroll) {
  for (const marked of document.querySelectorAll(".rb-target[data-linked]")) marked.classList.remove("rb-target");
  const linked = linkedElement();
  if (!linked?.matches("[data-entry],[data-row]")) {
    if (linked) unfold(linked);
    if (linked && scroll) linked.scrollIntoView();
    return;
  }
  const shown = isInForce(linked) ? linked : linked.closest("[data-entry]");
  if (!(shown instanceof HTMLElement)) return;
  if (scroll && !isInForce(linked)) toast(`What this link points to is not part of ${describe(current())}.`);
  unfold(shown);
  shown.classList.add("rb-target");
  shown.dataset.linked = "";
  if (scroll) shown.scrollIntoView({ block: shown.matches("tr") ? "center" : "start" });
}

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
placeIds();
// Going back or reloading returns to where the reader was, which need not be the linked rule.
if (!arrival || arrival.type === "navigate") addEventListener("DOMContentLoaded", () => land(true));
else land(false);
onChoice(() =>
  queueMicrotask(() => {
    placeIds();
    land(false);
  }),
);

addEventListener("hashchange", () => {
  const linked = linkedElement();
  // The browser has scrolled already, unless it could not see the target.
  land(Boolean(linked && !linked.getClientRects().length));
});

/** @param {HTMLElement} link */
function carrySettings(link) {
  if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(root) || link.download) return;
  const written = (link.dataset.href ??= link.href);
  const url = new URL(written);
  const staysHere =
    url.pathname === location.pathname && url.hash && (!url.search || link.getAttribute("href")?.[0] === "#");
  if (staysHere) link.href = url.hash;
  else link.href = addressOf(written, Boolean(link.closest("article,dialog")) && !link.closest(".rb-menu"));
}

for (const type of /** @type {const} */ (["click", "auxclick", "contextmenu"])) on(type, "a[href]", carrySettings);
on("click", 'dialog a[href^="#"]', (_link, event) => setTimeout(() => event.defaultPrevented || closeSheets()));
