"""An attack's form, odds and small print, as the page shows them."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from rollbook_dice.attack.chances import Chances
from rollbook_dice.attack.form import Form
from rollbook_dice.attack.sequence import Attack
from rollbook_dice.attack.sources import Entry
from rollbook_dice.attack.steps import HIT, INJURY_ROLL, UNSAVED, WOUND
from rollbook_dice.errors import RollError
from rollbook_dice.odds import percent
from rollbook_dice.overlays import Body
from rollbook_dice.roller import Roller
from rollbook_dice.rulebook import Ruleset
from rollbook_dice.text import escape, parts

_STAGES = (HIT, WOUND, UNSAVED, INJURY_ROLL)


def forecast(rules: Ruleset, _roller: Roller, answers: Mapping[str, str]) -> Body:
    """The `form` always comes back, so that a player can mend any `errors`. With none, there are `charts` too."""
    form = Form(answers)
    try:
        attack = Attack(rules, form)
        charts = [] if form.errors else _charts(attack, Chances(rules, attack.opening, attack.start))
    except RollError as error:
        return {"form": form.layout(), "errors": [str(error)]}
    return {
        "form": form.layout(),
        "errors": form.errors,
        **({"charts": charts, "headline": _headline(attack, charts)} if charts else {}),
        "traits": _trait_groups(attack),
        "cautions": [parts(sentence, rules) for sentence in _cautions(attack)],
        "assumptions": [parts(sentence, rules) for sentence in attack.sources.assumptions],
    }


def _bar(name: str, chance: Fraction, note: str = "") -> Body:
    exact = f"{chance.numerator}/{chance.denominator}"
    return {"name": name, "probability": exact, "share": float(chance), "percent": percent(chance), "note": note}


def _charts(attack: Attack, chances: Chances) -> list[Body]:
    injury, needs = attack.injury, attack.needs()

    def at_least_once(event: str) -> Body:
        chance, average = chances.of(event), chances.averages.get(event, Fraction(0))
        notes = [needs.get(event), f"{float(average):.2f} on average" if average != chance else None]
        return _bar(event, chance, "; ".join(filter(None, notes))) | {"average": str(average)}

    endings = dict.fromkeys(injury.endings(), Fraction(0))
    losses = dict.fromkeys(range(attack.start.wounds + 1), Fraction(0))
    for target, chance in chances.endings.items():
        endings[injury.ending(attack.start, target)] += chance
        losses[attack.start.wounds - target.wounds] += chance
    others = sorted(event for event in chances.averages if event not in (*_STAGES, *injury.names))
    can_injure = INJURY_ROLL in chances.averages
    charts = {
        "stages": ("How far the attack gets", "The chance of at least one.", list(map(at_least_once, _STAGES))),
        "endings": (
            "How the target ends up",
            "The worst that happens. These add up to 100%.",
            [_bar(name, chance) for name, chance in endings.items() if chance],
        ),
        "effects": ("Other effects", "The chance of at least one.", [_bar(e, chances.of(e)) for e in others]),
        "injuries": (
            "Injury results",
            "The chance of at least one, before they combine.",
            list(map(at_least_once, injury.names)) if can_injure else [],
        ),
        "wounds": (
            "Wounds lost",
            f"{float(sum(lost * chance for lost, chance in losses.items())):.2f} on average.",
            [_bar(str(lost), chance) for lost, chance in losses.items() if chance] if losses[0] < 1 else [],
        ),
    }
    return [
        {"id": key, "title": title, "caption": caption, "bars": bars}
        for key, (title, caption, bars) in charts.items()
        if bars
    ]


def _headline(attack: Attack, charts: list[Body]) -> list[Body]:
    """The few figures that stay in view: the stages, then Out of Action or else what the weapon does instead."""
    bars = {chart["id"]: chart["bars"] for chart in charts}
    hit, wound, unsaved, _ = bars["stages"]
    if outs := [bar for bar in bars["endings"] if bar["name"] == attack.injury.out]:
        return [hit, wound, unsaved, *outs]
    if "wounds" in bars:
        return [hit, wound, unsaved, _bar(attack.injury.out, Fraction(0))]
    return [hit, *bars.get("effects", [wound])][:4]


def _trait_groups(attack: Attack) -> list[Body]:
    groups: dict[str, list[Entry]] = {"Not counted": [], "Counted": [], "No effect on these odds": []}
    for trait in attack.weapon.listed_traits:
        is_idle = trait.has("changes_odds") and not trait.is_on("changes_odds")
        group = "Counted" if trait in attack.weapon.traits else "No effect on these odds" if is_idle else "Not counted"
        groups[group].append(trait)
    rules = attack.sources.rules
    return [{"title": title, "names": parts(_links(traits), rules)} for title, traits in groups.items() if traits]


def _cautions(attack: Attack) -> list[str]:
    """Where the numbers are missing, or are not the official ones of the reader's edition."""
    rules, used = attack.sources.rules, attack.sources.used.values()
    editions = rules.book.header["editions"]
    sentences = []
    for edition, about in editions.items():
        if borrowed := [entry for entry in used if entry.body["borrowed"] and entry.body["edition"] == edition]:
            lacking, lending = escape(editions[rules.edition]["short"]), escape(about["short"])
            sentences.append(
                f"Our sources have no {lacking} version of these, so {lending} is used: {_links(borrowed)}."
            )
    for entry in used:
        if house := entry.body.get("house"):
            sentences.append(
                f"[[{entry.id}]] is changed by a house rule: {', '.join(f'[[{rule}]]' for rule in house)}."
            )
    return sentences + attack.sources.gaps


def _links(entries: Iterable[Entry]) -> str:
    return ", ".join(f"[[{entry.id}]]" for entry in entries)
