/** The search box and its hits: a combobox whose popup is a grid, since a hit may hold a Roll button. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { warmUp } from "../engine.js";
import { lull } from "../patience.js";
import { roll } from "../rolling/log.js";
import { Result } from "../rolling/Result.jsx";
import { closeSheets } from "../sheet.jsx";
import { HitLink } from "./HitLink.jsx";
import { useHits } from "./hits.js";

const LONGEST_QUERY = 300;
const ARROWS = new Map([
  ["ArrowDown", 1],
  ["ArrowUp", -1],
]);

let lastQuery = "";

export function Search() {
  const [query, setQuery] = useState(lastQuery);
  const [selected, setSelected] = useState(0);
  const [opening, setOpening] = useState(false);
  const [rolled, setRolled] = useState(/** @type {{id?: string, rolling?: ReturnType<typeof roll>}} */ ({}));
  const answer = useHits(query);
  const { hits } = answer;
  const busy = answer.query !== query;
  const grid = useRef(/** @type {HTMLDivElement | null} */ (null));
  const selectedRow = () => grid.current?.children[selected];

  useLayoutEffect(() => void selectedRow()?.scrollIntoView({ block: "nearest" }), [selected, query]);
  const mayRoll = hits.some((hit) => hit.rollable);
  useLayoutEffect(() => void (mayRoll && lull().then(warmUp)), [mayRoll]);
  // Enter may come before the hits do.
  useLayoutEffect(() => {
    if (!opening || busy) return;
    setOpening(false);
    selectedRow()?.querySelector("a")?.click();
  }, [opening, busy]);

  /** @param {string} text */
  function type(text) {
    setQuery((lastQuery = text));
    setSelected(0);
    setOpening(false);
    setRolled({});
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const step = ARROWS.get(event.key);
    if (event.isComposing) return;
    if (step && hits.length) {
      setSelected((now) => (now + step + hits.length) % hits.length);
      /** @type {HTMLElement} */ (event.currentTarget).querySelector("input")?.focus();
    } else if (event.key === "Enter" && event.target instanceof HTMLInputElement) setOpening(true);
    else return;
    event.preventDefault();
  }

  return (
    <div class="rb-search" role="search" onKeyDown={press}>
      <input
        type="text"
        inputMode="search"
        role="combobox"
        aria-label="Search"
        aria-haspopup="grid"
        aria-autocomplete="list"
        aria-controls="_hits"
        aria-expanded={hits.length > 0}
        aria-activedescendant={hits[selected] && `_hit-${selected}`}
        placeholder="A name, an abbreviation or a question"
        value={query}
        maxLength={LONGEST_QUERY}
        enterKeyHint="go"
        autoComplete="off"
        autoCapitalize="off"
        spellcheck={false}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <p class={answer.failed ? "rb-error" : "rb-aside"} aria-live="polite">
        {busy && !answer.query && query ? "Searching…" : tally(answer)}
      </p>
      <div ref={grid} id="_hits" class="rb-search-hits" role="grid" aria-label="Results" aria-busy={busy}>
        {hits.map((hit, at) => (
          <div role="row" aria-selected={at === selected}>
            <div role="gridcell" id={`_hit-${at}`}>
              <HitLink hit={hit} tabIndex={at === selected ? 0 : -1} onClick={leave} />
            </div>
            {hit.rollable && (
              <>
                <div role="gridcell">
                  <button
                    type="button"
                    class="rb-button rb-primary"
                    aria-label={`Roll ${hit.name}`}
                    tabIndex={at === selected ? 0 : -1}
                    onClick={() => setRolled({ id: hit.id, rolling: roll({ target: hit.id }) })}
                  >
                    Roll
                  </button>
                </div>
                <div role="gridcell" class="rb-hit-result">
                  <div class="rb-result" role="status">
                    {rolled.id === hit.id && rolled.rolling && <Result rolling={rolled.rolling} />}
                  </div>
                </div>
              </>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}

/**
 * The dialog closes before the link is followed, so that focus ends on the hit and Back finds the page as it was.
 * @param {MouseEvent} event
 */
function leave({ ctrlKey, metaKey, shiftKey }) {
  if (!ctrlKey && !metaKey && !shiftKey) closeSheets();
}

/** @param {import("./hits.js").Answer} answer */
function tally({ query, hits, failed }) {
  if (failed) return "Search could not load. Check your signal, or reload.";
  if (!query?.trim()) return "";
  if (!hits.length) return "Nothing found. Try fewer or other words.";
  return hits.length > 1 ? `${hits.length} results` : "1 result";
}
