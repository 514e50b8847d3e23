/** What the pages and the service worker say to each other. */

/** Asks the active worker to replace any files that the browser has thrown away, and say whether it has them all. */
export const KEEP = "keep";
/** Asks a waiting worker to take over. */
export const SWITCH = "switch";

/**
 * Carries `{done, total}` for each file stored, or `{failure}` with an error's name.
 * @param {string} scope The site's address.
 */
export const progressChannel = (scope) => new BroadcastChannel(`rollbook offline ${scope}`);
