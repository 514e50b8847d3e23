/** Filters and sorts each list by the choices and ranks that the build wrote on its lines. */
import { onChoice, setParameters } from "../settings/choice.js";

/** Letter case, accents and punctuation do not count. @param {string} text */
const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, "");

/** @param {HTMLElement} list */
function activate(list) {
  /** @param {string} selector @returns {any[]} */
  const all = (selector) => [...list.querySelectorAll(selector)];
  /** @type {HTMLInputElement[]} */
  const [find, sort, clear, tally] = ["[name=find]", "[name=sort]", "[name=clear]", "[role=status]"].flatMap(all);
  /** @type {HTMLSelectElement[]} */
  const filters = all("[name=only]");
  /** @type {HTMLButtonElement[]} */
  const headings = all("[name=heading]");
  const lines = all("tbody tr").map((/** @type {HTMLElement} */ row) => ({
    row,
    words: folded(`${row.textContent} ${row.dataset.aliases}`).replaceAll(" ", ""),
    choices: row.dataset.choices?.split(" ") ?? [],
    ranks: row.dataset.ranks?.split(" ").map(Number) ?? [],
  }));
  let current = lines;
  const prefix = list.dataset.catalogue ? `${list.dataset.catalogue}-` : "";
  const unsorted = headings[0].value;
  const chosen = () => filters.map((filter) => filter.value).filter(Boolean);

  function readAddress() {
    const asked = new URLSearchParams(location.search);
    const only = asked.get(`${prefix}only`)?.split(",") ?? [];
    find.value = asked.get(`${prefix}find`)?.slice(0, find.maxLength) ?? "";
    for (const filter of filters)
      filter.value = [...filter.options].find(({ value }) => only.includes(value))?.value ?? "";
    sort.value = asked.get(`${prefix}sort`) ?? "";
    sort.value ||= unsorted;
  }

  function writeAddress() {
    setParameters({
      [`${prefix}find`]: find.value || null,
      [`${prefix}only`]: chosen().join(",") || null,
      [`${prefix}sort`]: sort.value === unsorted ? null : sort.value,
    });
  }

  function showMatches() {
    const [words, only] = [folded(find.value).split(/\s+/), chosen()];
    for (const line of lines) {
      line.row.hidden =
        !words.every((word) => line.words.includes(word)) || !only.every((key) => line.choices.includes(key));
    }
    tally.textContent = `Showing ${current.filter(({ row }) => !row.hidden).length} of ${current.length}`;
    clear.hidden = !find.value && !only.length;
  }

  function followSettings() {
    for (const { row } of lines) row.hidden = false;
    // The reader's settings hide the other versions of each entry, by a style.
    current = lines.filter(({ row }) => getComputedStyle(row).display !== "none");
    showMatches();
  }

  function showOrder() {
    const direction = sort.value.startsWith("-") ? -1 : 1;
    const column = headings.findIndex(({ value }) => value === sort.value.replace(/^-/, ""));
    // An empty cell comes last, whichever way the list runs.
    const place = (/** @type {{ranks: number[]}} */ { ranks }) => direction * ranks[column] || lines.length + 1;
    all("tbody")[0].append(...lines.toSorted((one, other) => place(one) - place(other)).map(({ row }) => row));
    for (const heading of headings) heading.parentElement?.removeAttribute("aria-sort");
    headings[column].parentElement?.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  }

  list.addEventListener("input", ({ target }) => {
    (target === sort ? showOrder : showMatches)();
    writeAddress();
  });
  for (const heading of headings) {
    heading.addEventListener("click", () => {
      sort.value = sort.value === heading.value ? `-${heading.value}` : heading.value;
      showOrder();
      writeAddress();
    });
  }
  clear.addEventListener("click", () => {
    for (const field of [find, ...filters]) field.value = "";
    showMatches();
    writeAddress();
    // The button has just hidden itself. The text field would bring up a phone's keyboard.
    sort.focus();
  });
  // By the next frame, the new choice's styles are in place.
  onChoice(() => requestAnimationFrame(followSettings));
  readAddress();
  showOrder();
  followSettings();
}

for (const list of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-catalogue]")))
  activate(list);
