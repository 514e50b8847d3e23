/** The edition and house rules in force: a link's, or else the reader's own, or else the site's. */
import { site } from "../site.js";
import { collection, isSaved } from "../store.js";

/**
 * @typedef {object} Choice
 * @property {string} edition
 * @property {string[]} house Sets and single rules, as in a link.
 */

/** The parameter that takes the reader's own choice from page to page where storage cannot. */
export const CARRIED = "my";
const HOUSE = "house.";
const KNOWN_HOUSE = [...Object.keys(site.sets), ...Object.keys(site.rules)];

/** `edition`, `theme`, `changed` (a time), and a flag for each `house.<id>`. @type {import("../store.js").Collection<any>} */
export const preferences = collection("settings", () => true);
const changes = new EventTarget();

/** @param {unknown} edition @returns {edition is string} */
const isEdition = (edition) => typeof edition === "string" && Object.hasOwn(site.editions, edition);

/** @param {string} list */
const words = (list) =>
  list
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);

/** @returns {Choice} */
export function own() {
  const saved = preferences.all();
  const edition = saved.get("edition");
  return {
    edition: isEdition(edition) ? edition : site.edition,
    house: KNOWN_HOUSE.filter((id) => saved.get(HOUSE + id) ?? site.house.includes(id)),
  };
}

/** @returns {Partial<Choice> & {unknown: string[]}} What the address asks for. */
export function linked() {
  const asked = new URLSearchParams(location.search);
  const edition = asked.get("edition")?.trim().toLowerCase();
  const house = words(asked.getAll("house").join(","));
  return {
    ...(isEdition(edition) && { edition }),
    ...(asked.has("house") && { house: KNOWN_HOUSE.filter((id) => house.includes(id)) }),
    unknown: [...(edition && !isEdition(edition) ? [edition] : []), ...house.filter((id) => !KNOWN_HOUSE.includes(id))],
  };
}

/** @returns {Choice} */
export function current() {
  const { edition, house } = { ...own(), ...linked() };
  return { edition, house };
}

/** @param {Choice} choice @returns {string[]} The single rules that it switches on. */
export function activeRules({ house }) {
  return Object.entries(site.rules)
    .filter(([id, rule]) => [id, ...rule.sets].some((name) => house.includes(name)))
    .map(([id]) => id);
}

/** Whether a link has the reader seeing other rules than their own. */
export function isVisiting() {
  const [theirs, mine] = [current(), own()].map((choice) => `${choice.edition} ${activeRules(choice)}`);
  return theirs !== mine;
}

/** @param {Partial<Choice>} choice Becomes the reader's own, in place of whatever the link said of it. */
export function choose(choice) {
  const before = own();
  if (choice.edition) preferences.put("edition", choice.edition);
  // Only what changed is written, so a change made in another tab stands.
  for (const id of choice.house ? KNOWN_HOUSE : []) {
    if (choice.house?.includes(id) !== before.house.includes(id))
      preferences.put(HOUSE + id, !before.house.includes(id));
  }
  preferences.put("changed", Date.now());
  leaveLink(Object.keys(choice));
}

/** @param {string[]} parameters */
export function leaveLink(parameters = ["edition", "house"]) {
  setParameters({
    ...Object.fromEntries(parameters.map((name) => [name, null])),
    [CARRIED]: isSaved() ? null : carried(),
  });
  changes.dispatchEvent(new Event("change"));
}

/**
 * Changes the address without a new step in the history, leaving other parameters alone.
 * @param {Record<string, string | null>} parameters `null` removes one.
 */
export function setParameters(parameters) {
  const address = withParameters(location.href, parameters);
  if (address !== location.href) history.replaceState(history.state, "", address);
}

/**
 * @param {string} address
 * @param {Record<string, string | null>} parameters
 */
export function withParameters(address, parameters) {
  const url = new URL(address);
  for (const [name, value] of Object.entries(parameters)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  url.search = url.search.replaceAll("%2C", ",").replaceAll("%7E", "~");
  return url.href;
}

/** @returns {string | null} The reader's own choice, with when they made it, if they have made one. */
export function carried() {
  const { edition, house } = own();
  const time = preferences.get("changed");
  return time ? [time, edition, house.join(","), preferences.get("theme") ?? ""].join("~") : null;
}

/** Firefox gives each file on a disk its own storage, and any browser may block it. */
function adoptCarried() {
  const [time, edition, house = "", theme] = new URLSearchParams(location.search).get(CARRIED)?.split("~") ?? [];
  // An address from the web must not replace saved settings, so there it counts only if there are none.
  const mine = Number(preferences.get("changed") ?? 0);
  if (isEdition(edition) && Number(time) > mine && (location.protocol === "file:" || !canSave())) {
    preferences.put("edition", edition);
    preferences.put("theme", theme);
    for (const id of KNOWN_HOUSE) preferences.put(HOUSE + id, words(house).includes(id));
    preferences.put("changed", Math.min(Number(time), Date.now()));
  }
  if (time && isSaved()) setParameters({ [CARRIED]: null });
}

function canSave() {
  preferences.put("probe", "x".repeat(1000));
  const saved = isSaved();
  if (saved) preferences.remove("probe");
  return saved;
}

/** @param {() => void} listener @returns {() => void} A function that stops it. */
export function onChoice(listener) {
  let last = JSON.stringify([current(), own()]);
  function check() {
    const now = JSON.stringify([current(), own()]);
    if (now === last) return;
    last = now;
    listener();
  }
  const stop = preferences.subscribe(check);
  changes.addEventListener("change", check);
  return () => {
    stop();
    changes.removeEventListener("change", check);
  };
}

/** @param {Choice} choice @returns {string[]} The names of its sets and single rules. */
export const houseNames = ({ house }) => house.map((id) => (site.sets[id] ?? site.rules[id])?.name ?? id);

/** @param {Choice} choice Such as "N23, with A&A". */
export function describe(choice) {
  const edition = Object.keys(site.editions).length > 1 ? `${site.editions[choice.edition]?.short}, ` : "";
  const names = houseNames(choice);
  return edition + (names.length ? `house rules: ${names.join(", ")}` : "no house rules");
}

adoptCarried();
