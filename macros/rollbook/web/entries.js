/** Finds entries that live on other pages. */
import { loadData, root } from "./site.js";

/**
 * @param {string} id An entry's or a row's, perhaps a former one.
 * @returns {Promise<{id: string, entry: string, page: string} | undefined>} `page` is from the site's root.
 */
export async function locate(id) {
  /** @type {{pages: Record<string, string[]>, former: Record<string, string>}} */
  const { pages, former } = await loadData("homes");
  const now = (Object.hasOwn(former, id) && former[id]) || id;
  const [entry = ""] = now.split("--");
  const page = Object.keys(pages).find((path) => pages[path]?.includes(entry));
  return page ? { id: now, entry, page } : undefined;
}

/**
 * @param {string} id
 * @returns {Promise<HTMLElement | undefined>} A copy of its entry, in all its versions, with a linked row marked.
 */
export async function fetchEntry(id) {
  const home = await locate(id);
  if (!home) return undefined;
  const entries = await loadData(`entries/${decodeURIComponent(home.page).replace(/\.html$/, "")}`);
  const holder = document.createElement("template");
  holder.innerHTML = entries[home.entry].replaceAll(
    '="rollbook:/',
    `="${root.replaceAll("&", "&amp;").replaceAll("$", "%24")}`,
  );
  for (const row of holder.content.querySelectorAll(`[data-row="${CSS.escape(home.id)}"]`))
    row.classList.add("rb-target");
  const copy = document.createElement("div");
  copy.append(holder.content);
  return copy;
}

/** @param {Element} element Whether the settings show it, even if it is folded away. */
export function isInForce(element) {
  for (let part = element.closest(CONDITIONAL); part; part = part.parentElement?.closest(CONDITIONAL) ?? null) {
    if (getComputedStyle(part).display === "none") return false;
  }
  return true;
}

const CONDITIONAL = "[data-editions],[data-on],[data-off],[data-some]";
