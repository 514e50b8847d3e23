/** The evening's rolls. Each keeps what is needed to roll it again with the same result. */
import { ask, freshSeed } from "../engine.js";
import { current } from "../settings/choice.js";
import { collection, newId } from "../store.js";

/**
 * @typedef {object} Request
 * @property {string} target An id or a dice expression.
 * @property {string} [modifier]
 * @property {string} [given] Physical dice.
 * @property {string} [dice] In place of the table's own.
 * @property {string[]} [reroll]
 */

/**
 * @typedef {object} Logged
 * @property {number} time
 * @property {string} name
 * @property {string} result
 * @property {(number | string)[]} dice
 * @property {{request: Request, seed: number, choice: import("../settings/choice.js").Choice}} [replay]
 */

const LOG_LENGTH = 1000;

/** @type {import("../store.js").Collection<Logged>} */
export const log = collection(
  "log",
  ({ time, name, result, dice, replay }) =>
    Number.isFinite(time) &&
    [name, result].every((text) => typeof text === "string") &&
    Array.isArray(dice) &&
    (!replay || (typeof replay.request.target === "string" && Array.isArray(replay.choice.house))),
);

/** @param {Omit<Logged, "time">} rolled Tools note their rolls here too. */
export function note(rolled) {
  // The reader sees the result first.
  setTimeout(() => {
    log.put(newId(), { time: Date.now(), ...rolled });
    for (const id of [...log.all().keys()].slice(0, -LOG_LENGTH)) log.remove(id);
  });
}

/**
 * @param {Request} request
 * @returns {Promise<import("./Result.jsx").Step[]>}
 */
export async function roll(request) {
  const replay = { request, seed: freshSeed(), choice: current() };
  const steps = await ask("roll", request, { seed: replay.seed, ...replay.choice });
  const { name, result, dice } = steps.at(-1);
  note({ name, result, dice, replay });
  return steps;
}
