/** Lets work that nobody has asked for yet give way to what the reader is waiting for. */

/** @type {Promise<unknown>[]} */
const waits = [];

/**
 * @template T
 * @param {Promise<T>} work Something that the reader is waiting for.
 */
export function urgent(work) {
  waits.push(work);
  return work;
}

/**
 * Settles once nothing urgent has been going on for this long.
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export async function lull(milliseconds = 250) {
  const known = waits.length;
  await Promise.allSettled(waits);
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  if (waits.length > known) await lull(milliseconds);
}
