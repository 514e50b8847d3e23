format: 1
title: Limits on characteristics
order: 60
entries:
- id: fighter-limits
  name: Fighter characteristic limits
  aliases: [fighter limits, maximum characteristics, minimum characteristics, stat caps, max stats, maximum Toughness, maximum Strength, maximum Wounds]
  editions: [n18]
  source: {book: n18-rules, confidence: one-source, missing: [The best values., The worst value for Attacks.]}
  summary: The worst that injuries can make a fighter's characteristics.
  text: "{target_numbers:and} are target numbers, so lower is better."
  values:
    target_numbers: [WS, BS, I, Ld, Cl, Wil, Int]
    limits:
      M: {worst: 1}
      WS: {worst: 6+}
      BS: {worst: 6+}
      S: {worst: 1}
      T: {worst: 1}
      W: {worst: 1}
      I: {worst: 6+}
      Ld: {worst: 12+}
      Cl: {worst: 12+}
      Wil: {worst: 12+}
      Int: {worst: 12+}
  grids:
  - {from: limits, columns: {Characteristic: "{key}", Worst: "{worst}"}}

- id: fighter-limits
  name: Fighter characteristic limits
  aliases: [fighter limits, maximum characteristics, minimum characteristics, stat caps, max stats, maximum Toughness, maximum Strength, maximum Wounds]
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
  summary: The worst and best that injuries and advancements can make a fighter's characteristics.
  text: "{target_numbers:and} are target numbers, so lower is better."
  values:
    target_numbers: [WS, BS, I, Ld, Cl, Wil, Int]
    limits:
      M: {worst: 1, best: 8}
      WS: {worst: 6+, best: 2+}
      BS: {worst: 6+, best: 2+}
      S: {worst: 1, best: 6}
      T: {worst: 1, best: 6}
      W: {worst: 1, best: 6}
      I: {worst: 6+, best: 2+}
      A: {worst: 1, best: 10}
      Ld: {worst: 10+, best: 3+}
      Cl: {worst: 10+, best: 3+}
      Wil: {worst: 10+, best: 3+}
      Int: {worst: 10+, best: 3+}
  grids:
  - {from: limits, columns: {Characteristic: "{key}", Worst: "{worst}", Best: "{best}"}}

- id: fighter-limits
  name: Fighter characteristic limits
  aliases: [fighter limits, maximum characteristics, minimum characteristics, stat caps, max stats, maximum Toughness, maximum Strength, maximum Wounds]
  editions: [n26]
  source: {book: n26-rules, confidence: one-source, missing: [Whether vehicles have limits of their own. The Injuries tool gives them these.]}
  summary: The worst and best that injuries and advancements can make a fighter's characteristics.
  text: "{target_numbers:and} are target numbers, so lower is better."
  values:
    target_numbers: [WS, BS, Sv]
    limits:
      M: {worst: 1, best: 12}
      WS: {worst: 6+, best: 2+}
      BS: {worst: 6+, best: 2+}
      S: {worst: 1, best: 10}
      T: {worst: 1, best: 10}
      W: {worst: 0, best: 10}
      I: {worst: 1, best: 10}
      A: {worst: 1, best: 10}
      Sv: {worst: 6+, best: 3+}
      Ld: {worst: 4, best: 10}
      Cl: {worst: 4, best: 10}
      Wil: {worst: 4, best: 10}
      Int: {worst: 4, best: 10}
  grids:
  - {from: limits, columns: {Characteristic: "{key}", Worst: "{worst}", Best: "{best}"}}

- id: vehicle-limits
  name: Vehicle characteristic limits
  aliases: [vehicle limits, vehicle maximums, vehicle minimums]
  editions: [n18]
  source: {book: n18-rules, confidence: one-source, missing: [The best values., The worst values for Movement and Wounds.]}
  summary: The worst that damage can make a vehicle's characteristics.
  text: "{target_numbers:and} are target numbers, so lower is better."
  values:
    target_numbers: [Sv, Hnd]
    limits:
      Front: {worst: 3}
      Side: {worst: 3}
      Rear: {worst: 3}
      Sv: {worst: 6+}
      Hnd: {worst: 10+}
  grids:
  - {from: limits, columns: {Characteristic: "{key}", Worst: "{worst}"}}

- id: vehicle-limits
  name: Vehicle characteristic limits
  aliases: [vehicle limits, vehicle maximums, vehicle minimums]
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
  summary: The worst and best that injuries and advancements can make a vehicle's characteristics.
  text: "{target_numbers:and} are target numbers, so lower is better."
  values:
    target_numbers: [Hnd, Sv, BS, Ld, Cl, Wil, Int]
    limits:
      M: {worst: 1, best: 12}
      Front: {worst: 3, best: 10}
      Side: {worst: 3, best: 10}
      Rear: {worst: 3, best: 10}
      HP: {worst: 1, best: 8}
      Hnd: {worst: 10+, best: 3+}
      Sv: {worst: 6+, best: 2+}
      BS: {worst: 6+, best: 2+}
      Ld: {worst: 10+, best: 3+}
      Cl: {worst: 10+, best: 3+}
      Wil: {worst: 10+, best: 3+}
      Int: {worst: 10+, best: 3+}
  grids:
  - {from: limits, columns: {Characteristic: "{key}", Worst: "{worst}", Best: "{best}"}}
