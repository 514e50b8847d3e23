// A list of words and the places where each stands: finds the words that a typed word may mean, and loads their places.

import SearchableMap from "minisearch/SearchableMap";
import { stemmer } from "stemmer";
import { synonyms } from "./english.js";
import { plain } from "./spelling.js";

/** How well a word in the index answers a typed one. */
export const QUALITY = {
  same: 1,
  inflected: 0.92,
  typo: 0.8,
  synonym: 0.75,
  derived: 0.68,
  prefix: 0.6,
  badTypo: 0.6,
  ending: 0.55,
};

/**
 * @typedef {(name: string) => Promise<any>} LoadPart
 * @typedef {Map<string, number>} Matches Plain words, each with its quality.
 * @typedef {{words: string[], shardLengths: number[], shards: (string | number[][])[]}} ConcordancePart
 */

export class Concordance {
  /** @type {SearchableMap<[shard: number, line: number][]>} Several written words may share a plain one. */
  #words = new SearchableMap();
  /** @type {string[] | undefined} */
  #list;
  #shards;
  #load;

  /**
   * @param {ConcordancePart} part
   * @param {LoadPart} load
   */
  constructor({ words, shardLengths, shards }, load) {
    this.#shards = shards;
    this.#load = load;
    let next = 0;
    shardLengths.forEach((length, shard) => {
      for (let line = 0; line < length; line++) this.#words.fetch(plain(words[next++]), () => []).push([shard, line]);
    });
  }

  get files() {
    return this.#shards.filter((shard) => typeof shard === "string");
  }

  /** @param {string} word */
  has(word) {
    return this.#words.has(word);
  }

  /**
   * The word itself, its other forms and its synonyms.
   * @param {string} word
   * @returns {Matches}
   */
  forms(word) {
    const matches = this.#family(word);
    for (const synonym of synonyms(word)) include(matches, this.#family(synonym), QUALITY.synonym);
    return matches;
  }

  /**
   * The words that start with `word`: the `most` shortest, and the less is left to type the better.
   * @param {string} word
   * @param {number} most
   * @returns {Matches}
   */
  completions(word, most) {
    const longer = [...this.#words.atPrefix(word).keys()].toSorted((a, b) => a.length - b.length).slice(0, most);
    return new Map(longer.map((found) => [found, QUALITY.prefix + (0.25 * word.length) / found.length]));
  }

  /**
   * The words that end with `word`, as "broadsword" does with "swords".
   * @param {string} word
   * @returns {Matches}
   */
  compounds(word) {
    const singular = word.replace(/s$/, "");
    if (singular.length < 4) return new Map();
    this.#list ??= [...this.#words.keys()];
    const longer = this.#list.filter((other) => other.endsWith(singular) && other.length > singular.length + 2);
    return new Map(longer.map((other) => [other, QUALITY.ending]));
  }

  /**
   * The words that `word` may be short for: its skeleton ("dmg" for "damage") or its pet name ("telly").
   * @param {string} word
   * @returns {Matches}
   */
  expansions(word) {
    const clipped = /^(.{2,}?([b-df-hj-np-tv-z]))\2?(y|ie)s?$/.exec(word)?.[1];
    if (clipped && word.length > 4) return this.completions(clipped, 20);
    if (!/^[a-z][b-df-hj-np-tv-z]{2,5}$/.test(word)) return new Map();
    const pattern = new RegExp(`^${[...word].join(".{0,3}")}e?s?$`);
    const found = [...this.#words.atPrefix(word[0]).keys()].filter((other) => pattern.test(other));
    return new Map(found.map((other) => [other, QUALITY.typo]));
  }

  /** @param {string} word Whether it is one slip from a word, or none. */
  nearlyHas(word) {
    return this.#slips(word).size > 0;
  }

  /**
   * The words that `word` may be a slip for, with their other forms.
   * @param {string} word
   * @returns {Matches}
   */
  corrections(word) {
    /** @type {Matches} */
    const matches = new Map();
    const slips = this.#slips(word, word.length < 6 ? 1 : 2);
    const fewest = Math.min(...slips.values());
    for (const [near, count] of slips) {
      if (count > Math.max(fewest, 1)) continue;
      // People seldom get the first letter wrong.
      const quality = (count > 1 ? QUALITY.badTypo : QUALITY.typo) * (near[0] === word[0] ? 1 : 0.85);
      include(matches, this.#family(near), quality);
    }
    if (word.length > 4) for (const swapped of swaps(word)) include(matches, this.completions(swapped, 5), 0.85);
    return matches;
  }

  /**
   * Calls `visit` for each place of each of the words.
   * @param {Matches} matches
   * @param {(place: number, quality: number) => void} visit
   */
  async visit(matches, visit) {
    const lines = [...matches].flatMap(([word, quality]) =>
      (this.#words.get(word) ?? []).map(async ([number, line]) => {
        const shard = this.#shards[number];
        const gaps = (typeof shard === "string" ? await this.#load(shard) : shard)[line];
        let place = 0;
        for (const gap of gaps) visit((place += gap), quality);
      }),
    );
    await Promise.all(lines);
  }

  /**
   * @param {string} word
   * @returns {Map<string, number>} The words at `most` so many slips from it, each with their number.
   */
  #slips(word, most = 1) {
    if (word.length < 3 || /\d/.test(word)) return new Map();
    const slips = new Map([...this.#words.fuzzyGet(word, most)].map(([near, [, count]]) => [near, count]));
    // Edit distance counts two swapped letters as two slips.
    for (const swapped of swaps(word)) if (this.has(swapped)) slips.set(swapped, 1);
    return slips;
  }

  /**
   * @param {string} word
   * @returns {Matches} The words that share its stem, or nearly: "injured" and "injury".
   */
  #family(word) {
    /** @type {Matches} */
    const matches = new Map();
    const stem = stemmer(word);
    // A stem may end in a letter that the word lacks: "fly" and "flies".
    for (const other of this.#words.atPrefix(stem.slice(0, Math.min(4, Math.max(2, stem.length - 1)))).keys()) {
      const otherStem = stemmer(other);
      const [short, long] = stem.length < otherStem.length ? [stem, otherStem] : [otherStem, stem];
      if (other === word) matches.set(other, QUALITY.same);
      else if (otherStem === stem) matches.set(other, QUALITY.inflected);
      else if (short.length >= 4 && long.startsWith(short) && ENDING.test(long.slice(short.length))) {
        matches.set(other, QUALITY.derived);
      }
    }
    return matches;
  }
}

/** @param {string} word */
function swaps(word) {
  const swap = (/** @type {number} */ at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2);
  return Array.from({ length: word.length - 1 }, (_, at) => swap(at)).filter((swapped) => swapped !== word);
}

/** What the stemmer leaves of endings that make one word from another. */
const ENDING = /^(.?er|[aeiy]|or|ment|ion|at|ag|ou|ness|li)$/;

/**
 * Adds `more` to `matches`, scaled by `factor`. A word keeps its best quality.
 * @param {Matches} matches
 * @param {Matches} more
 */
export function include(matches, more, factor = 1) {
  for (const [word, quality] of more) matches.set(word, Math.max(matches.get(word) ?? 0, quality * factor));
}
