/** What the casualty tool keeps: remembered models, and the casualties of the battle in hand. */
import { collection } from "../store.js";

/** @typedef {{stats?: Record<string, number>, [field: string]: any}} Card What the procedure reads and changes. */
/** @typedef {{name: string, model: string, edition: string, card: Card, gone?: boolean}} Remembered */
/**
 * @typedef {object} Casualty
 * @property {string} name
 * @property {string} model
 * @property {string} [of] The remembered model's id.
 * @property {import("../procedure/play.js").Answers} answers
 * @property {{under: import("../settings/choice.js").Choice, state: {card?: Card}, after?: Card, learned?: Record<string, unknown>}} [settled]
 *   What it was finished under, so that no later setting or edit rewrites a result that is already on a card.
 */

/** @param {unknown} value */
const isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {unknown[]} values */
const areTexts = (values) => values.every((value) => typeof value === "string");

/** @type {import("../store.js").Collection<Remembered>} */
export const remembered = collection(
  "fighters",
  ({ name, model, edition, card }) =>
    areTexts([name, model, edition]) && isMapping(card) && isMapping(card.stats ?? {}),
);

/** @type {import("../store.js").Collection<Casualty>} */
export const casualties = collection(
  "casualties",
  ({ name, model, of = "", answers, settled }) =>
    areTexts([name, model, of]) &&
    answers.every((/** @type {unknown[]} */ answer) => answer.length === 2 && areTexts(answer)) &&
    (!settled || (isMapping(settled.state) && areTexts([settled.under.edition, ...settled.under.house]))),
);

/** Standing answers, by question. @type {import("../store.js").Collection<boolean>} */
export const switches = collection("casualty-switches", (value) => typeof value === "boolean");

/**
 * The switches as a casualty sees them: the reader's own, else what was answered for an earlier casualty of this battle.
 * @param {string} id
 */
export function standingAnswers(id) {
  const earlier = [...casualties.all()].filter(([other]) => other < id);
  return Object.assign({}, ...earlier.map(([, { settled }]) => settled?.learned), Object.fromEntries(switches.all()));
}

/** A result can be taken back only while the card is still as it left it. @param {Casualty} casualty */
export function canReopen({ of, settled }) {
  const card = of ? remembered.get(of)?.card : undefined;
  return !settled || !of || JSON.stringify(card) === JSON.stringify(settled.after);
}

/** @param {string | undefined} id @param {Card | undefined} card @param {boolean} gone */
export function writeCard(id, card, gone) {
  const model = id && remembered.get(id);
  if (id && model && card) remembered.put(id, { ...model, card, gone });
}
