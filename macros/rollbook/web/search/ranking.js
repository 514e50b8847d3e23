// Scores subjects (entries, rows, pages and sections) against one reading of a query.

import { QUALITY } from "./concordance.js";

/** What a word is worth in a subject's kind or parent, in its summary, and in its text. In its name it is worth 1. */
export const FIELD_WORTH = [0.75, 0.55, 0.4];
/** What a word is worth in a name or alias other than the one being scored. */
const OTHER_LABEL_WORTH = 0.8;
/** A subject in which a word is worth this much counts as holding it. */
const WORTH_OF_HOLDING = 0.35;
/** What is added when the query holds the whole of a name. */
const WHOLE_NAME_BONUS = 0.45;
/** What is added when the query is a name, an alias, or either in another form, and nothing else. */
export const EXACTNESS = { name: 3, alias: 2.5, inflected: 1 };

/**
 * Where one word of the query was found.
 * @typedef {object} Evidence
 * @property {Float32Array} inLabels Its quality at each position in the run of names and aliases.
 * @property {Float32Array} inSubjects Its best worth in each subject.
 * @property {number} weight How much it says about what the reader wants.
 */

/** Every subject's labels (its names, then its aliases), laid end to end. */
export class Labels {
  /** @param {{nameCounts: number[], labelCounts: number[], labelLengths: number[]}} part */
  constructor({ nameCounts, labelCounts, labelLengths }) {
    this.nameCounts = nameCounts;
    this.firstLabels = runningTotals(labelCounts);
    this.firstPositions = runningTotals(labelLengths);
    this.subjectAt = new Uint32Array(this.firstPositions[labelLengths.length]);
    for (let subject = 0; subject < labelCounts.length; subject++) {
      const [first, next] = [this.firstLabels[subject], this.firstLabels[subject + 1]];
      this.subjectAt.fill(subject, this.firstPositions[first], this.firstPositions[next]);
    }
  }

  /** @returns {Evidence} */
  noEvidence() {
    const inLabels = new Float32Array(this.subjectAt.length);
    return { inLabels, inSubjects: new Float32Array(this.nameCounts.length), weight: 1 };
  }

  /**
   * @param {Evidence} evidence
   * @param {number} position
   * @param {number} quality
   */
  record({ inLabels, inSubjects }, position, quality) {
    const subject = this.subjectAt[position];
    inLabels[position] = Math.max(inLabels[position], quality);
    inSubjects[subject] = Math.max(inSubjects[subject], quality * OTHER_LABEL_WORTH);
  }

  /**
   * Calls `report` for each subject that holds any of the words and might reach the leaderboard.
   * @param {Evidence[]} words
   * @param {Leaderboard} leaderboard
   * @param {(subject: number, fit: number, exactness: number) => void} report `exactness` is 0 unless the words are
   *   one of the subject's labels, and then outweighs any `fit`.
   */
  score(words, leaderboard, report) {
    const totalWeight = words.reduce((sum, word) => sum + word.weight, 0);
    // This runs for every subject at every keystroke, so it allocates nothing and leaves early.
    for (let subject = 0; subject < this.nameCounts.length; subject++) {
      let worth = 0;
      let mayBeExact = true;
      for (let at = 0; at < words.length; at++) {
        const found = words[at].inSubjects[subject];
        worth += words[at].weight * found;
        mayBeExact &&= found > 0;
      }
      const bestShare = worth / totalWeight / OTHER_LABEL_WORTH;
      const bestFit = bestShare * (1 + WHOLE_NAME_BONUS);
      if (bestFit <= leaderboard.lowest && !(mayBeExact && bestShare > QUALITY.typo)) continue;

      let fit = 0;
      let exactness = 0;
      for (let label = this.firstLabels[subject]; label < this.firstLabels[subject + 1]; label++) {
        const isName = label - this.firstLabels[subject] < this.nameCounts[subject];
        fit = Math.max(fit, this.#fit(words, totalWeight, subject, label) * (isName ? 1 : 0.98));
        exactness = Math.max(exactness, this.#exactness(words, label, isName));
      }
      report(subject, fit, exactness);
    }
  }

  /**
   * How much of the query the subject answers, plus how much of this label the query says.
   * @param {Evidence[]} words
   * @param {number} totalWeight
   * @param {number} subject
   * @param {number} label
   */
  #fit(words, totalWeight, subject, label) {
    const start = this.firstPositions[label];
    const length = this.firstPositions[label + 1] - start;
    let held = 0;
    let answered = 0;
    let answeredByLabel = 0;
    let said = 0;
    let taken = 0;
    let previous = -1;
    for (const { inLabels, inSubjects, weight } of words) {
      let quality = 0;
      let found = -1;
      // `taken` has a bit for each word of the label, so that one word answers once.
      for (let at = 0; at < Math.min(length, 31); at++) {
        const here = inLabels[start + at] * (at === previous + 1 ? 1 : 0.97);
        if (here <= quality || taken & (1 << at)) continue;
        quality = here;
        found = at;
      }
      if (found >= 0) taken |= 1 << (previous = found);
      held += weight * Math.min(1, inSubjects[subject] / WORTH_OF_HOLDING);
      answered += weight * Math.max(quality, inSubjects[subject]);
      answeredByLabel += weight * quality;
      said += quality;
    }
    const saidShare = length && said / length;
    const whole = saidShare ** 1.5 * Math.sqrt(answeredByLabel / totalWeight);
    // A short name that is one word of a long query must not beat a subject that answers all of it.
    const share = answered / totalWeight;
    // Lacking a word is worse than holding it only in the text, unless the query names the subject in full.
    const completeness = Math.max(held / totalWeight, saidShare ** 1.5);
    return share * (1 + WHOLE_NAME_BONUS * whole) * completeness;
  }

  /**
   * @param {Evidence[]} words
   * @param {number} label
   * @param {boolean} isName
   */
  #exactness(words, label, isName) {
    const start = this.firstPositions[label];
    if (this.firstPositions[label + 1] - start !== words.length) return 0;
    const worst = Math.min(...words.map((word, at) => word.inLabels[start + at]));
    if (worst === QUALITY.same) return isName ? EXACTNESS.name : EXACTNESS.alias;
    return worst >= Math.fround(QUALITY.inflected) ? EXACTNESS.inflected : 0;
  }
}

/** The best few subjects so far. Of two equals, the one that came first stays ahead. */
export class Leaderboard {
  /** @type {{subject: number, score: number, fit: number, exactness: number}[]} */
  places = [];
  /** The score to beat. */
  lowest = 0;
  #size;

  /** @param {number} size */
  constructor(size) {
    this.#size = size;
  }

  /**
   * @param {number} subject
   * @param {number} fit
   * @param {number} exactness
   */
  enter(subject, fit, exactness) {
    const score = fit + exactness;
    if (score <= this.lowest || this.places.some((place) => place.subject === subject && place.score >= score)) return;
    const others = this.places.filter((place) => place.subject !== subject);
    this.places = [...others, { subject, score, fit, exactness }]
      .toSorted((a, b) => b.score - a.score)
      .slice(0, this.#size);
    this.lowest = this.places[this.#size - 1]?.score ?? 0;
  }
}

/** @param {number[]} counts */
function runningTotals(counts) {
  const totals = new Uint32Array(counts.length + 1);
  for (let at = 0; at < counts.length; at++) totals[at + 1] = totals[at] + counts[at];
  return totals;
}
