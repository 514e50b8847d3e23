/** Turns everything that a reader keeps into one file, and merges such a file back in. */

const FORMAT = 1;
export const LARGEST_FILE = 20_000_000;
const MOST_ITEMS = 20_000;
const KEY = /^[\w-]{1,50}:.{1,500}$/s;
const NOT_A_BACKUP = "This is not a Rollbook backup, or it is damaged.";

/** An error whose message is for the reader. */
export class BadBackup extends Error {}

/** @param {unknown} value @returns {value is Record<string, any>} */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(item: unknown) => boolean} */
const isItem = (item) => isRecord(item) && Number.isInteger(item.format);

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * @param {Map<string, string>} stored Each item's JSON, by `<collection>:<id>`.
 * @param {string} site
 */
export function writeBackup(stored, site) {
  const items = [...stored]
    .map(([key, text]) => [key, parse(text)])
    .filter(([key, item]) => KEY.test(key) && isItem(item));
  return JSON.stringify({ rollbook: "backup", format: FORMAT, site, items: Object.fromEntries(items) });
}

/**
 * @param {string} text
 * @returns {Map<string, string>} As `writeBackup` takes. A file is read whole or not at all.
 */
export function readBackup(text) {
  const backup = parse(text);
  if (backup?.rollbook !== "backup") throw new BadBackup(NOT_A_BACKUP);
  if (backup.format > FORMAT)
    throw new BadBackup("This backup is from a newer version of the site. Update the site first.");
  if (backup.format !== FORMAT || !isRecord(backup.items)) throw new BadBackup(NOT_A_BACKUP);
  const items = Object.entries(backup.items);
  if (items.length > MOST_ITEMS) throw new BadBackup(`This backup is over the limit of ${MOST_ITEMS} items.`);
  if (!items.every(([key, item]) => KEY.test(key) && isItem(item))) throw new BadBackup(NOT_A_BACKUP);
  try {
    return new Map(items.map(([key, item]) => [key, JSON.stringify(item)]));
  } catch {
    // It is nested deeper than the browser can follow.
    throw new BadBackup(NOT_A_BACKUP);
  }
}

/**
 * What to write so that the store has all that the backup has. A switch or a choice takes the backup's value.
 * A record, such as a roster, that differs from its namesake here is kept beside it.
 * @param {Map<string, string>} stored
 * @param {Map<string, string>} backup
 */
export function merge(stored, backup) {
  /** @type {Map<string, string>} */
  const writes = new Map();
  for (const [key, text] of backup) {
    let place = key;
    if (typeof parse(stored.get(key) ?? "")?.value === "object") {
      const isTaken = () => (stored.get(place) ?? (place === key ? text : backup.get(place)) ?? text) !== text;
      for (let copy = 2; isTaken(); copy++) place = `${key}~${copy}`;
    }
    if (stored.get(place) !== text) writes.set(place, text);
  }
  return writes;
}
