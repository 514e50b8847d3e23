// The ways to read a query: as typed, with words joined or parted, and with short forms written out.

import { FILLERS } from "./english.js";
import { plain } from "./spelling.js";

const MOST_WORDS = 16;
const LONGEST_WORD = 40;
const MOST_READINGS = 12;

/**
 * @typedef {object} Reading
 * @property {string[]} words Plain words.
 * @property {number[]} shares For each word, how many typed words it stands for.
 * @property {number} trust 1 for the query as typed.
 * @typedef {{aliases: [string, string][], initials: [string, string][]}} ShortForms Each is a word and a name.
 */

export class QueryReader {
  #pattern;
  #aliases;
  #initials;
  #names;

  /**
   * @param {string} pattern Matches one word. The build cut the text with it.
   * @param {ShortForms} shortForms
   * @param {import("./concordance.js").Concordance} names
   */
  constructor(pattern, shortForms, names) {
    this.#pattern = new RegExp(pattern, "g");
    this.#aliases = byWord(shortForms.aliases);
    this.#initials = byWord(shortForms.initials);
    this.#names = names;
  }

  /**
   * @param {string} query
   * @returns {Reading[]}
   */
  readings(query) {
    const written = this.#cut(query);
    if (!written.length) return [];
    const words = written.map(plain);
    const shares = words.map(() => 1);
    const readings = [{ words, shares, trust: 1 }];
    /** @type {(start: number, count: number, others: string[], trust: number) => void} */
    const replace = (start, count, others, trust) => {
      readings.push({
        words: words.toSpliced(start, count, ...others),
        shares: shares.toSpliced(start, count, ...others.map(() => count / others.length)),
        trust,
      });
    };
    words.forEach((word, at) => {
      for (let end = at + 2; end <= Math.min(at + 4, words.length); end++) {
        const joined = plain(written.slice(at, end).join(""));
        if (this.#isWord(joined)) replace(at, end - at, [joined], 0.98);
        else if (end === at + 2 && this.#isMistypedJoin(word, words[at + 1])) replace(at, 2, [joined], 0.95);
      }
      const known = this.#names.has(word);
      const parts = this.#parts(written[at].toLowerCase());
      if (parts) replace(at, 1, parts, known ? 0.9 : 0.97);
      else if (!known) for (const halves of this.#mistypedParts(word)) replace(at, 1, halves, 0.85);
      // "I" may be an alias, but in a question it is not.
      if (FILLERS.has(word)) return;
      // Alone, an alias finds its entry as it is.
      const aliased = words.length > 1 ? (this.#aliases.get(word) ?? []) : [];
      for (const name of aliased.slice(0, 2)) replace(at, 1, this.#cut(name).map(plain), 0.88);
      const initialled = known && words.length === 1 ? [] : (this.#initials.get(word) ?? []);
      for (const name of initialled.slice(0, 3))
        replace(at, 1, this.#cut(name).map(plain), known || words.length === 1 ? 0.7 : 0.85);
    });
    return readings.toSorted((a, b) => b.trust - a.trust).slice(0, MOST_READINGS);
  }

  /** @param {string} text */
  #cut(text) {
    return (text.match(this.#pattern) ?? []).slice(0, MOST_WORDS).map((word) => word.slice(0, LONGEST_WORD));
  }

  /** @param {string} word */
  #isWord(word) {
    return [word, `${word}s`, word.replace(/s$/, "")].some((form) => this.#names.has(form));
  }

  /**
   * @param {string} first
   * @param {string} second
   */
  #isMistypedJoin(first, second) {
    return first.length > 2 && second.length > 2 && this.#names.nearlyHas(first + second);
  }

  /**
   * The ways to part `word` into a word of a name and a slip for one, or into the starts of two.
   * @param {string} word
   */
  #mistypedParts(word) {
    const names = this.#names;
    const found = [];
    for (let at = 3; at <= word.length - 3; at++) {
      const halves = [word.slice(0, at), word.slice(at)];
      const slipped = halves.some((half) => names.has(half)) && halves.every((half) => names.nearlyHas(half));
      if (slipped || halves.every((half) => half.length > 3 && names.completions(half, 1).size)) found.push(halves);
    }
    return found.slice(0, 2);
  }

  /**
   * The fewest words of names, two or more, that spell `word` when run together.
   * @param {string} word
   */
  #parts(word) {
    /** @type {(string[] | undefined)[]} The best way to spell the word's first so many letters. */
    const best = [[]];
    for (let end = 1; end <= word.length; end++) {
      for (let start = end === word.length ? 1 : 0; start < end; start++) {
        const before = best[start];
        if (!before || before.length + 1 >= (best[end]?.length ?? Infinity)) continue;
        const part = plain(word.slice(start, end));
        if (/^\d+$/.test(part) || (part.length > 1 && this.#isWord(part))) best[end] = [...before, part];
      }
    }
    return /^\d+$/.test(word) ? undefined : best[word.length];
  }
}

/** @param {[string, string][]} pairs */
function byWord(pairs) {
  /** @type {Map<string, string[]>} */
  const names = new Map();
  for (const [word, name] of pairs) {
    const key = plain(word);
    if (!names.get(key)?.push(name)) names.set(key, [name]);
  }
  return names;
}
