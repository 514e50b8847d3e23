// What search knows of everyday English. A game's own terms belong in its data, as aliases.

import { stemmer } from "stemmer";
import { plain } from "./spelling.js";

/** @param {string} text */
const words = (text) => text.trim().split(/\s+/).map(plain);

/** Words that frame a question. They count for little, but are never dropped: any of them may be part of a name. */
export const FILLERS = new Set(
  words(`a about am an and any are as at be been being by can cant could did do does doesnt dont explain for from get
    gets getting go going got happen happens has have how i if im in into is it its me mean meaning means much many my need needs
    of on or rule rules should so someone take takes that the their them then there they this to use using was what
    whats when where which while who why will with work works would you your more`),
);

/** Words that say which side of a thing is wanted rather than which thing. They count for less than their rarity says. */
export const ASPECTS = new Set(
  words(`action chart check cost costs list mod mods modifier modifiers penalty price profile range roll rolls stat stats
    table test`),
);

/** A line for each set of words that may stand for one another: irregular forms, then near synonyms. */
const KIN = `
  shoot shot
  fall fell fallen
  hide hid hidden
  throw threw thrown
  break broke broken
  fight fought
  flee fled
  stand stood
  choose chose chosen pick select
  win won winner victory
  lose lost loser
  knife knives
  die dice
  die died dies dead death killed kill
  buy bought purchase
  sell sold
  cost price
  see seen sight vision visibility
  sight site
  hire recruit
  high height
  melee combat
  heal cure recover
  repair fix mend
  carry hold
  jump leap
  distance range far
  big large heavy
  remove discard drop
  random roll
  terrain ground scenery
  turn round
  before pre
  after post
  hurt injury injured
  gun weapon
  gear equipment kit wargear shopping
  table chart
  test check
  modifier mod bonus penalty
  maximum max limit cap many
  minimum min
  characteristic stat
  sequence order steps
  start begin
  create make build found
  scenario mission
  battle game
  reward prize payout
  money cash income
  dark darkness
  friend friendly
  enemy opponent
  leader boss
`;

/** @type {Map<string, string[]>} */
const kin = new Map();
for (const line of KIN.trim().split("\n").map(words)) {
  for (const word of line) kin.set(stemmer(word), [...synonyms(word), ...line.filter((other) => other !== word)]);
}

/** @param {string} word */
export function synonyms(word) {
  return kin.get(stemmer(word)) ?? (word.endsWith("men") ? [word.replace(/men$/, "man")] : []);
}
