/** Keeps a component in step with the hits for a query, under the reader's settings. */
import { useLayoutEffect, useState } from "preact/hooks";
import { useChoice } from "../hooks.js";
import { activeRules } from "../settings/choice.js";
import { loadData } from "../site.js";
import { Finder } from "./finder.js";

/** @type {Map<string, unknown>} */
const parts = new Map();
/** @type {Finder | undefined} */
let finder;

/** @param {string} name */
async function loadPart(name) {
  const text = await loadData(`search/${name}`);
  if (!parts.has(name)) parts.set(name, JSON.parse(text));
  return parts.get(name);
}

/**
 * @typedef {object} Answer
 * @property {string} [query] What the hits answer. The last hits stay until there are new ones.
 * @property {import("./finder.js").Hit[]} hits
 * @property {boolean} [failed] Whether a file of the index could not be loaded. The next query tries again.
 */

/**
 * @param {string} query
 * @returns {Answer}
 */
export function useHits(query) {
  const choice = useChoice();
  const [answer, setAnswer] = useState(/** @type {Answer} */ ({ hits: [] }));
  useLayoutEffect(() => {
    let wanted = true;
    async function find() {
      const names = await loadPart("names");
      if (!wanted) return;
      finder ??= new Finder(names, loadPart);
      for await (const hits of finder.find(query, { edition: choice.edition, houseRules: activeRules(choice) })) {
        if (!wanted) return;
        setAnswer({ query, hits });
        // These hits are drawn before the search goes on to better ones.
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      }
      // A file that fails here is asked for again by the query that needs it.
      finder.warm().catch(() => {});
    }
    find().catch(() => wanted && setAnswer({ query, hits: [], failed: true }));
    return () => void (wanted = false);
  }, [query, choice]);
  return answer;
}
