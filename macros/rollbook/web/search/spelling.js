// Which written words count as the same. The index's words and the reader's both pass through here, and only here.

/** Letters that Unicode does not take apart into a plain letter and an accent, and signs read as letters. */
const PLAIN_LETTERS = new Map(
  Object.entries({ "&": "and", "×": "x", ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i" }),
);

/** British spellings, each with the American one that it becomes. Neither need be a real word. */
const SPELLINGS = /** @type {[RegExp, string][]} */ ([
  [/(?<=..)our/, "or"],
  [/(?<=..[iy])s(?=e|ing|ation|able)/, "z"],
  [/(?<=.[bt])re(?=s?$)|(?<=euv)re/, "er"],
  [/(?<=...en)ce/, "se"],
  [/(?<=...)ll/, "l"],
  [/(?<=.)[ao]e(?=..)/, "e"],
  [/(?<=..og)ue/, ""],
  [/^grey/, "gray"],
  [/^tyre/, "tire"],
  [/sulph/, "sulf"],
  [/(?<=m)ould/, "old"],
]);
const ANY_SPELLING = new RegExp(SPELLINGS.map(([british]) => british.source).join("|"));

const NUMBERS = new Map("zero one two three four five six".split(" ").map((word, number) => [word, `${number}`]));

/**
 * A word without its case, accents and apostrophes, in one spelling.
 * @param {string} word
 */
export function plain(word) {
  let result = word.toLowerCase();
  if (/[^a-z0-9]/.test(result)) {
    result = result
      .replace(/['`´‘’\u02bc\u00ad]/g, "")
      .normalize("NFKD")
      .replace(/[\u0300-\u036f]/g, "")
      .replace(/[^a-z0-9]/g, (letter) => PLAIN_LETTERS.get(letter) ?? letter);
  }
  if (ANY_SPELLING.test(result)) {
    for (const [british, american] of SPELLINGS) result = result.replace(british, american);
  }
  return NUMBERS.get(result) ?? result;
}
