/**
 * What a reader keeps in the browser. Each item has a key of its own, `rollbook:<site>:<collection>:<id>`, so two tabs
 * never overwrite each other's work. Its value is `{"format": 1, "value": ...}`.
 */
import { root } from "./site.js";

export const FORMAT = 1;
const PREFIX = `rollbook:${encodeURIComponent(new URL(root).pathname)}:`;

/** What storage refused, kept for as long as this page is open. `null` is a removal. @type {Map<string, string | null>} */
const unsaved = new Map();
const changes = new EventTarget();
const TROUBLE = "trouble";

/** @returns {Map<string, string>} Each stored item of this site whose key, less the site, starts with `start`. */
function stored(start = "") {
  const found = new Map();
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX + start)) found.set(key.slice(PREFIX.length), localStorage.getItem(key));
    }
  } catch {
    // Storage is blocked. Saying so can wait until the reader tries to keep something.
  }
  for (const [key, text] of unsaved) {
    if (text === null) found.delete(key);
    else if (key.startsWith(start)) found.set(key, text);
  }
  return found;
}

/** @param {Iterable<[string, string | null]>} items Each key with its text, or `null` to remove it. */
function write(items) {
  let trouble;
  for (const [key, text] of items) {
    try {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    } catch (error) {
      unsaved.set(key, text);
      trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
    announce(key);
  }
  if (trouble) changes.dispatchEvent(new CustomEvent(TROUBLE, { detail: trouble }));
}

/** @type {Set<string>} */
const unannounced = new Set();

/** Listeners read a whole collection, so a run of writes is announced once. @param {string} key */
function announce(key) {
  const [name = ""] = key.split(":");
  if (unannounced.has(name)) return;
  unannounced.add(name);
  queueMicrotask(() => {
    unannounced.delete(name);
    changes.dispatchEvent(new Event(`changed:${name}`));
  });
}

window.addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && announce(key.slice(PREFIX.length)));

/**
 * @template T
 * @typedef {object} Collection
 * @property {() => Map<string, T>} all By id, in order of id.
 * @property {(id: string) => T | undefined} get
 * @property {(id: string, value: T) => void} put
 * @property {(id: string) => void} remove
 * @property {(listener: () => void) => () => void} subscribe Hears other tabs too. Gives a function that stops it.
 */

/**
 * @template T
 * @param {string} name
 * @param {(value: any) => boolean} isValid Items may come from an imported file. One that fails is passed over, not deleted.
 * @returns {Collection<T>}
 */
export function collection(name, isValid) {
  /** @param {string} start */
  function read(start) {
    /** @type {[string, T][]} */
    const items = [];
    for (const [key, text] of stored(`${name}:${start}`)) {
      try {
        const { format, value } = JSON.parse(text);
        if (format === FORMAT && isValid(value)) items.push([key.slice(name.length + 1), value]);
      } catch {
        // One damaged item must not hide the rest.
      }
    }
    return new Map(items.toSorted(([a], [b]) => (a < b ? -1 : 1)));
  }
  return {
    all: () => read(""),
    get: (id) => read(id).get(id),
    put: (id, value) => write([[`${name}:${id}`, JSON.stringify({ format: FORMAT, value })]]),
    remove: (id) => write([[`${name}:${id}`, null]]),
    subscribe(listener) {
      // A page that comes back from the history's cache missed what happened meanwhile.
      const returned = (/** @type {PageTransitionEvent} */ event) => event.persisted && listener();
      changes.addEventListener(`changed:${name}`, listener);
      addEventListener("pageshow", returned);
      return () => {
        changes.removeEventListener(`changed:${name}`, listener);
        removeEventListener("pageshow", returned);
      };
    },
  };
}

let lastTime = 0;

/** An id that sorts by time of making, and that no other tab will make. */
export function newId() {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return `${lastTime.toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;
}

/** Whether everything put so far reached storage. */
export const isSaved = () => unsaved.size === 0;

/** @param {(trouble: "full" | "blocked") => void} listener */
export function onTrouble(listener) {
  changes.addEventListener(TROUBLE, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** Every item as stored, by `<collection>:<id>`, and a way to put some back: for backups. */
export const raw = { all: () => stored(), put: write };
