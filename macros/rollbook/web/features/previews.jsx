/** Shows a linked rule in place: beside the link on hover or focus, and as a sheet on a tap. */
import { computePosition, flip, offset, shift, size } from "@floating-ui/dom";
import { render } from "preact";
import { isInForce } from "../entries.js";
import { Entry } from "../Entry.jsx";
import { on } from "../events.js";
import { openSheet } from "../sheet.jsx";

const HOVER_DELAY = 300;
const EDGE = { padding: 8 };
const LINKS = "a[data-ref]";

const box = document.createElement("div");
box.className = "rb-preview md-typeset";
box.tabIndex = 0;
box.setAttribute("role", "dialog");

/** @type {HTMLElement | undefined} */
let shownFor;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let touched = false;

/** @param {HTMLElement} holder */
const showRow = (holder) =>
  [...holder.querySelectorAll(".rb-target")].find(isInForce)?.scrollIntoView({ block: "nearest" });

function hide() {
  clearTimeout(timer);
  shownFor = undefined;
  render(null, box);
  box.remove();
}

/** @param {HTMLElement} link */
function show(link) {
  hide();
  if (!link.isConnected) return;
  shownFor = link;
  box.setAttribute("aria-label", `Preview of ${link.textContent}`);
  box.style.visibility = "hidden";
  (link.closest("dialog") ?? document.body).append(box);
  /** @param {HTMLElement} holder */
  async function place(holder) {
    box.style.maxHeight = "";
    const fit = size({
      ...EDGE,
      apply: ({ availableHeight }) => void (box.style.maxHeight = `min(26rem, ${availableHeight}px)`),
    });
    const { x, y } = await computePosition(link, box, {
      strategy: "fixed",
      middleware: [offset(6), flip(EDGE), shift(EDGE), fit],
    });
    Object.assign(box.style, { left: `${x}px`, top: `${y}px`, visibility: "" });
    showRow(holder);
  }
  render(<Entry id={link.dataset.ref ?? ""} onShown={place} />, box);
}

/** @param {() => void} action */
function soon(action) {
  clearTimeout(timer);
  timer = setTimeout(action, HOVER_DELAY);
}

document.addEventListener("pointerover", ({ target, pointerType }) => {
  if (pointerType !== "mouse" || !(target instanceof Element)) return;
  const link = target.closest(LINKS);
  if (box.contains(target) || link === shownFor) clearTimeout(timer);
  else if (link instanceof HTMLElement) soon(() => show(link));
  else if (!box.contains(document.activeElement) && !shownFor?.matches(":focus-visible")) soon(hide);
});

document.addEventListener("focusin", ({ target }) => {
  if (!(target instanceof HTMLElement) || box.contains(target) || target === shownFor) return;
  hide();
  if (target.matches(`${LINKS}:focus-visible`)) soon(() => show(target));
});

document.addEventListener("keydown", (event) => {
  touched = false;
  if (event.key === "Escape" && shownFor) {
    event.preventDefault();
    if (box.contains(document.activeElement)) shownFor.focus();
    hide();
  } else if (event.key === "ArrowDown" && event.target === shownFor) {
    event.preventDefault();
    box.focus();
  }
});

document.addEventListener("pointerdown", ({ pointerType, target }) => {
  touched = pointerType !== "mouse";
  if (!box.contains(/** @type {Node} */ (target))) hide();
});
addEventListener("scroll", () => shownFor?.matches(":focus-visible") || hide(), { passive: true });
addEventListener("hashchange", hide);

on("click", LINKS, (link, event) => {
  if (!touched) return hide();
  event.preventDefault();
  const content = (
    <>
      <Entry id={link.dataset.ref ?? ""} onShown={showRow} />
      <a class="rb-button rb-open" href={link.dataset.href ?? link.getAttribute("href") ?? ""}>
        Open its page
      </a>
    </>
  );
  openSheet("Preview", content).classList.add("rb-previewing");
});
