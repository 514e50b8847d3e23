// Answers queries from the index that `site/search.py` writes, loading only the files that each one needs.

import { Concordance, QUALITY, include } from "./concordance.js";
import { ASPECTS, FILLERS } from "./english.js";
import { EXACTNESS, FIELD_WORTH, Labels, Leaderboard } from "./ranking.js";
import { QueryReader } from "./readings.js";

const MOST_HITS = 12;
/** Hits that fit less than this share as well as the best are noise. */
const LEAST_SHARE = 0.25;
/** A listing is a page that holds entries. */
const LEVEL_WORTH = { entry: 1, page: 0.93, row: 0.9, section: 0.9, listing: 0.82 };
const FILLER_WEIGHT = 0.3;
const ASPECT_SHARE = 0.6;
const OTHER_EDITION_WORTH = 0.85;
const HOUSE_RULE_OFF_WORTH = 0.85;
/** An index of no more files than this is fetched whole, so that no keystroke waits for the network. */
const SMALL_INDEX = 64;

/**
 * @typedef {{edition: string, houseRules: string[]}} Reader The reader's edition, and the house rules in force.
 * @typedef {[editions: string[], house: string]} BodyScope
 * @typedef {[level: keyof typeof LEVEL_WORTH, bodies: BodyScope[]]} Scope
 * @typedef {{concordance: Concordance, sizes: number[]}} FullText
 *
 * @typedef {object} Hit
 * @property {string} id Empty for a page or a section.
 * @property {string} url From the site's root.
 * @property {string} name
 * @property {string} kind
 * @property {string} parent
 * @property {string} summary
 * @property {boolean} rollable
 * @property {string[]} otherEditions The body's editions, where the reader's is not among them.
 * @property {string} houseRuleOff The house rule that it exists under, where that is not in force.
 */

export class Finder {
  #load;
  #root;
  #names;
  #labels;
  #queries;
  #editions;
  /** @type {FullText | undefined} */
  #text;

  /**
   * @param {any} root
   * @param {import("./concordance.js").LoadPart} load
   */
  constructor(root, load) {
    this.#load = load;
    this.#root = root;
    this.#names = new Concordance(root.concordance, load);
    this.#labels = new Labels(root);
    this.#editions = new Set(
      /** @type {Scope[]} */ (root.scopes).flatMap(([, bodies]) => bodies.flatMap(([ids]) => ids)),
    );
    this.#queries = new QueryReader(root.pattern, root.shortForms, this.#names);
  }

  /** Loads ahead what later queries will need. */
  async warm() {
    const files = [...this.#root.cards, ...this.#names.files, ...(await this.#fullText()).concordance.files];
    if (files.length <= SMALL_INDEX) await Promise.all(files.map(this.#load));
  }

  /**
   * Yields the hits, best first. An exact name is yielded early too, without waiting for the full text.
   * @param {string} query
   * @param {Reader} reader
   * @returns {AsyncGenerator<Hit[]>}
   */
  async *find(query, reader) {
    if (!this.#text) {
      // A failure is reported below, where the part is needed.
      this.#load(this.#root.text).catch(() => {});
      const exact = (await this.#rank(query, reader)).filter(({ exactness }) => exactness >= EXACTNESS.alias);
      if (exact.length) yield this.#hits(exact, reader);
    }
    yield this.#hits(await this.#rank(query, reader, await this.#fullText()), reader);
  }

  async #fullText() {
    const { concordance, sizes } = await this.#load(this.#root.text);
    return (this.#text ??= { concordance: new Concordance(concordance, this.#load), sizes });
  }

  /**
   * @param {string} query
   * @param {Reader} reader
   * @param {FullText} [text]
   */
  async #rank(query, reader, text) {
    const readings = this.#queries.readings(query);
    const unfinished = /\S$/.test(query) ? readings[0]?.words.at(-1) : undefined;
    const words = [...new Set(readings.flatMap((reading) => reading.words))];
    const gathered = await Promise.all(words.map((word) => this.#evidence(word, word === unfinished, text)));

    /** @type {Scope[]} */
    const scopes = this.#root.scopes;
    const worths = scopes.map(
      ([level, bodies]) => LEVEL_WORTH[level] * Math.max(...bodies.map((body) => bodyWorth(body, reader))),
    );
    const leaderboard = new Leaderboard(MOST_HITS);
    for (const { words: read, shares, trust } of readings) {
      const evidence = read.map((word, at) => {
        const found = gathered[words.indexOf(word)];
        return { ...found, weight: found.weight * shares[at] };
      });
      this.#labels.score(evidence, leaderboard, (subject, rawFit, rawExactness) => {
        const scope = this.#root.scopeNumbers[subject];
        const fit = rawFit * trust * worths[scope];
        // The page "Mutations" gives way to its entry "Mutation".
        const most = scopes[scope][0] === "listing" ? EXACTNESS.inflected : EXACTNESS.name;
        const exactness = trust > 0.95 ? Math.min(rawExactness, most) * trust : 0;
        leaderboard.enter(subject, fit, exactness);
      });
    }
    return leaderboard.places.filter(({ fit }) => fit >= leaderboard.places[0].fit * LEAST_SHARE);
  }

  /**
   * @param {string} word
   * @param {boolean} unfinished Whether the reader may still be typing it.
   * @param {FullText} [text]
   */
  async #evidence(word, unfinished, text) {
    const filler = FILLERS.has(word) || this.#editions.has(word);
    const inNames = this.#names.forms(word);
    const inText = text?.concordance.forms(word) ?? new Map();
    const named = inNames.size > 0;
    if (text) {
      const known = named || inText.size > 0;
      if (unfinished || (word.length > 2 && !filler && !/^\d/.test(word))) {
        include(inNames, this.#names.completions(word, 2000), unfinished ? 1 : 0.9);
      }
      if (!filler) include(inNames, this.#names.compounds(word), named ? 0.6 : 1);
      if (!known || !/[aeiouy]/.test(word)) include(inNames, this.#names.expansions(word));
      if (!known && word.length > 2) include(inText, text.concordance.completions(word, 20));
      // A slip can make another real word, so names are corrected even then, for less.
      if (!named && !filler) include(inNames, this.#names.corrections(word), known ? 0.6 : inText.size ? 0.8 : 1);
      if (!inText.size && !named && !filler) include(inText, text.concordance.corrections(word));
      if (!known && word.length > 3) include(inNames, this.#names.completions(word.slice(0, -1), 20), 0.85);
    }

    const evidence = this.#labels.noEvidence();
    const { inSubjects } = evidence;
    let count = 0;
    await Promise.all([
      this.#names.visit(inNames, (position, quality) => {
        if (quality >= QUALITY.typo) count++;
        this.#labels.record(evidence, position, quality);
      }),
      text?.concordance.visit(inText, (place, quality) => {
        if (quality >= QUALITY.typo) count++;
        const subject = Math.floor(place / FIELD_WORTH.length);
        // A word says less about a long text than about a short one.
        const worth = FIELD_WORTH[place % FIELD_WORTH.length] * (1 - text.sizes[subject] / 100);
        inSubjects[subject] = Math.max(inSubjects[subject], quality * worth);
      }),
    ]);
    // A word that had to be guessed at is no better evidence for being rare.
    const certainty = Math.max(0.4, ...inNames.values(), ...inText.values());
    const rarity = certainty * Math.log(2 + inSubjects.length / Math.max(count, 10));
    if (filler) evidence.weight = FILLER_WEIGHT;
    else if (/^\d+$/.test(word)) evidence.weight = Math.min(1, rarity);
    else evidence.weight = rarity * (ASPECTS.has(word) ? ASPECT_SHARE : 1);
    return evidence;
  }

  /**
   * @param {{subject: number}[]} ranked
   * @param {Reader} reader
   * @returns {Promise<Hit[]>}
   */
  #hits(ranked, reader) {
    const { cards, cardsPerShard, scopes, scopeNumbers } = this.#root;
    return Promise.all(
      ranked.map(async ({ subject }) => {
        const shard = await this.#load(cards[Math.floor(subject / cardsPerShard)]);
        const [, bodies] = /** @type {Scope} */ (scopes[scopeNumbers[subject]]);
        // Where a house rule in force changes the entry, the reader sees that body.
        const worths = bodies.map((body) => bodyWorth(body, reader) + (reader.houseRules.includes(body[1]) ? 0.01 : 0));
        const chosen = worths.indexOf(Math.max(...worths));
        const [id, url, name, kind, parent, summary, rollable] = shard[subject % cardsPerShard][chosen];
        const [editions, house] = bodies[chosen];
        const otherEditions = editions.includes(reader.edition) ? [] : editions;
        const houseRuleOff = reader.houseRules.includes(house) ? "" : house;
        return { id, url, name, kind, parent, summary, rollable, otherEditions, houseRuleOff };
      }),
    );
  }
}

/**
 * @param {BodyScope} body
 * @param {Reader} reader
 */
function bodyWorth([editions, house], reader) {
  const inEdition = !editions.length || editions.includes(reader.edition);
  return (
    (inEdition ? 1 : OTHER_EDITION_WORTH) * (!house || reader.houseRules.includes(house) ? 1 : HOUSE_RULE_OFF_WORTH)
  );
}
