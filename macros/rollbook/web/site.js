/** Where the site is, and the data files that its build wrote. */
import { urgent } from "./patience.js";
import { loadScript } from "./runtime/scripts.js";

export const site = rollbookSite;

/** The site's top folder, ending in a slash. */
export const root = new URL("../../", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

export const assets = `${root}assets/rollbook/`;

/** @type {Map<string, Promise<any>>} */
const loading = new Map();

/**
 * @param {string} name As given to `data_script`.
 * @returns {Promise<any>}
 */
export function loadData(name) {
  const path = name.split("/").map(encodeURIComponent).join("/");
  const pending = loading.get(name) ?? urgent(loadScript(`${assets}${path}.js`)).then(() => rollbookData.get(name));
  loading.set(name, pending);
  // The signal may be back by the next try.
  pending.catch(() => loading.delete(name));
  return pending;
}
