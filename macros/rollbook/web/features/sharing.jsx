/** Copies a link to an entry or row, or a quote of it as the reader sees it. */
import { copy } from "../clipboard.jsx";
import { isInForce } from "../entries.js";
import { on } from "../events.js";
import { publicAddress } from "../settings/addresses.js";
import { current, describe } from "../settings/choice.js";
import { openSheet } from "../sheet.jsx";

/** @typedef {{title: string, lines: string[], address: string}} Quote */

const QUOTED =
  ".rb-borrowed,.rb-house,.rb-summary,p.rb-points,.rb-points li,.rb-profile p,.rb-stats,.rb-details div,.rb-modifiers li,caption,.rb-grid thead tr,tbody tr";

/** Its text on one line. A row's name stands on a line of its own, and so gains a full stop. @param {Element} element */
function wordsOf(element) {
  const lines = /** @type {HTMLElement} */ (element).innerText.trim();
  return lines.replace(/([^\s.,:;!?])\s*\n/g, "$1. ").replace(/\s+/g, " ");
}

/** @param {Element} part @returns {string} */
function lineOf(part) {
  if (part.matches(".rb-stats"))
    return [...part.children].map((stat) => [...stat.children].map(wordsOf).join(" ")).join(", ");
  if (!part.matches("tr,.rb-details div")) return wordsOf(part);
  const cells = [...part.children].filter((cell) => !cell.matches(".rb-odds,[data-heading]:empty"));
  const [first, ...rest] = cells.map((cell) => `${cell.getAttribute("data-heading") ?? ""} ${wordsOf(cell)}`.trim());
  return `${first}: ${rest.filter(Boolean).join("; ")}`;
}

/** @param {HTMLElement} button @returns {Quote} */
function quoteOf(button) {
  const entry = /** @type {HTMLElement} */ (button.closest("[data-entry]"));
  const version = /** @type {HTMLElement} */ (button.closest(".rb-version"));
  const row = /** @type {HTMLElement | null} */ (button.closest("[data-row]"));
  const name = version.querySelector(".rb-head :is(h2,h3,h4,h5,h6)")?.textContent ?? entry.dataset.name ?? "";
  const parts = [...version.querySelectorAll(row ? ".rb-borrowed,.rb-house" : QUOTED), ...(row ? [row] : [])];
  return {
    title: name,
    lines: parts.filter((part) => isInForce(part) && !part.closest(".rb-result,[data-widget]")).map(lineOf),
    address: publicAddress(`r/${row?.dataset.row ?? entry.dataset.entry}.html`),
  };
}

/** @param {string} text */
const markdownText = (text) => text.replace(/[\\`*_[\]<>~|#@]|^[-+]/g, "\\$&").replace(/^(\d+)([.)])/, "$1\\$2");

/**
 * BBCode has no escape that every forum knows, but none takes a tag that starts with a zero-width space.
 * @param {string} text
 */
const bbcodeText = (text) => text.replaceAll("[", "[\u200b");

/** @param {Quote} quote */
function asMarkdown({ title, lines, address }) {
  const link = address.replaceAll("(", "%28").replaceAll(")", "%29");
  const heading = `**[${markdownText(title)}](${link})** (${markdownText(describe(current()))})`;
  return [heading, ...lines.map(markdownText)].map((line) => `> ${line}`).join("  \n");
}

/** @param {Quote} quote */
function asBBCode({ title, lines, address }) {
  const link = address.replaceAll("]", "%5D");
  const heading = `[url=${link}][b]${bbcodeText(title)}[/b][/url] (${bbcodeText(describe(current()))})`;
  return `[quote]${[heading, ...lines.map(bbcodeText)].join("\n")}[/quote]`;
}

on("click", ".rb-share", (button) => {
  const quote = quoteOf(button);
  /** @type {[string, string, string][]} */
  const forms = [
    ["Copy link", "Link", quote.address],
    ["Copy as quote (Markdown)", "Quote", asMarkdown(quote)],
    ["Copy as quote (BBCode)", "Quote", asBBCode(quote)],
  ];
  const sheet = openSheet(
    button.closest("[data-row]") ? `${quote.title}: ${button.textContent}` : quote.title,
    <div class="rb-choices">
      <p>The link opens this under {describe(current())}.</p>
      {forms.map(([label, what, text]) => (
        <button
          type="button"
          class="rb-button"
          onClick={() => {
            sheet.close();
            void copy(text, what);
          }}
        >
          {label}
        </button>
      ))}
    </div>,
  );
});
