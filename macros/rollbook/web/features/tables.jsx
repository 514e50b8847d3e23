/** Rolls a table from its form, and dice in running text on a tap. */
import { render } from "preact";
import { ask, warmUp } from "../engine.js";
import { on } from "../events.js";
import { lull } from "../patience.js";
import { roll } from "../rolling/log.js";
import { Result } from "../rolling/Result.jsx";
import { onChoice } from "../settings/choice.js";
import { toast } from "../toast.jsx";

/** @param {Element} within */
const partsOf = (within) => {
  const version = /** @type {HTMLElement} */ (within.closest(".rb-version"));
  const form = /** @type {HTMLFormElement} */ (version.querySelector(".rb-roll"));
  return {
    target: form.dataset.target ?? "",
    modifier: /** @type {HTMLInputElement | null} */ (form.elements.namedItem("modifier")),
    given: /** @type {HTMLInputElement | null} */ (form.elements.namedItem("given")),
    result: /** @type {HTMLElement} */ (version.querySelector(".rb-result")),
    rows: [.../** @type {NodeListOf<HTMLElement>} */ (version.querySelectorAll("[data-row]"))],
  };
};

/**
 * @param {HTMLElement[]} rows
 * @param {string} [id]
 */
function mark(rows, id) {
  for (const row of rows) {
    row.classList.toggle("rb-rolled", row.dataset.row === id);
    row.ariaCurrent = row.dataset.row === id ? "true" : null;
  }
}

on("submit", ".rb-roll", async (form, event) => {
  event.preventDefault();
  const { target, modifier, given, result, rows } = partsOf(form);
  const rolling = roll({ target, modifier: modifier?.value ?? "", given: given?.value.trim() ?? "" });
  render(<Result rolling={rolling} />, result);
  const steps = await rolling.catch(() => []);
  mark(rows, steps.at(-1)?.row);
  if (given && steps.length) given.value = "";
});

on("input", ".rb-roll [name=modifier]", async (input) => {
  const { target, modifier, rows } = partsOf(input);
  // Half-typed text is not yet a mistake; a roll says what is wrong with it.
  const odds = await ask("odds", { target, modifier: modifier?.value }).catch(() => ({ outcomes: [] }));
  for (const { row: id, percent, ways, of } of odds.outcomes) {
    for (const cell of rows.filter((row) => row.dataset.row === id).map((row) => row.lastElementChild)) {
      cell?.replaceChildren(
        `${percent} `,
        Object.assign(document.createElement("small"), { textContent: `${ways}/${of}` }),
      );
    }
  }
});

on("click", ".rb-roll [data-step]", (button) => {
  const { modifier } = partsOf(button);
  const value = (Number(modifier?.value.replace("−", "-")) || 0) + Number(button.dataset.step);
  if (modifier) modifier.value = value > 0 ? `+${value}` : String(value || "");
  modifier?.dispatchEvent(new Event("input", { bubbles: true }));
});

on("click", "[data-dice]", ({ dataset }) => toast(<Result rolling={roll({ target: dataset.dice ?? "" })} titled />));

// A result belongs to the rules that it was rolled under.
onChoice(() => {
  for (const shown of document.querySelectorAll(".rb-version .rb-result:not(:empty)")) {
    render(null, shown);
    mark(partsOf(shown).rows);
  }
});

on("pointerover", "[data-dice],[data-tray],.rb-roll", warmUp);
if (document.querySelector(".rb-roll")) lull().then(warmUp);
