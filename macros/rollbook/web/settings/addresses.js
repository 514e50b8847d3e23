/** Addresses that take the settings with them: for moving about the site, and for sharing. */
import { root, site } from "../site.js";
import { isSaved } from "../store.js";
import { CARRIED, carried, current, isVisiting, withParameters } from "./choice.js";

/** @param {import("./choice.js").Choice} choice */
const asParameters = ({ edition, house }) => ({ edition, house: house.join(",") });

/**
 * The address to go to for a page of this site.
 * @param {string} path From the site's root, or a whole address.
 * @param {boolean} visiting Whether a link's settings go along too.
 */
export function addressOf(path, visiting = true) {
  const url = new URL(path, root);
  const hasOwn = url.searchParams.has("edition") || url.searchParams.has("house");
  return withParameters(url.href, {
    ...(visiting && isVisiting() && !hasOwn && asParameters(current())),
    [CARRIED]: location.protocol === "file:" || !isSaved() ? carried() : null,
  });
}

/**
 * A link for someone else, which shows them what this reader sees.
 * @param {string} path From the site's root. Default: this page, with its parameters.
 * @param {Record<string, string | null>} parameters
 * @param {import("./choice.js").Choice} choice
 */
export function publicAddress(path = location.href.slice(root.length), parameters = {}, choice = current()) {
  const base = location.protocol === "file:" && site.public ? site.public : root;
  return withParameters(new URL(path, base).href, { ...asParameters(choice), ...parameters, [CARRIED]: null });
}

/** Whether `publicAddress` can only give an address on this device. */
export const linksAreLocal = location.protocol === "file:" && !site.public;
