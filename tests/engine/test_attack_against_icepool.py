"""The attack odds beside a second model, written in Icepool from the rules as a player reads them.

The model shares no code or data with the engine: its numbers are typed here.
"""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import Die, d6

from rollbook_dice.api import call
from rollbook_dice.roller import Roller
from rollbook_dice.rulebook import Rulebook

FIREPOWER = Die([1, 1, 1, 2, 2, 3])
INJURY = Die(["flesh"] * 2 + ["serious"] * 3 + ["out"])


@dataclass(frozen=True)
class Case:
    skill: int = 4
    modifier: int = 0
    strength: int = 3
    ap: int = 0
    damage: int = 1
    toughness: int = 3
    wounds: int = 1
    save: int = 7
    field: int = 7
    attacks: int = 0
    parries: int = 0
    firepower: int = 0
    traits: frozenset[str] = frozenset()


class Tally(NamedTuple):
    """Injury results are only counted here. What they add up to is worked out at the end."""

    damage: int = 0
    flesh: int = 0
    serious: int = 0
    out: int = 0
    furthest: int = 0


def each(die: Die, function: Any) -> Die:
    return die.map(lambda outcome: function(outcome), star=False)


def onward(tallies: Die, function: Any) -> Die:
    return each(tallies, lambda outcome: function(Tally(*outcome)))


def reach(tally: Tally, stage: int) -> Tally:
    return tally._replace(furthest=max(tally.furthest, stage))


def hit_die(case: Case) -> Die:
    """The natural roll of a hit, or 0."""
    if case.skill - case.modifier > 6 and not case.attacks:
        return each(d6, lambda first: hit_die(replace(case, modifier=0)) if first == 6 else 0)
    return each(d6, lambda roll: roll if roll > 1 and roll + case.modifier >= case.skill else 0)


def injure(case: Case, tally: Tally, dice: int) -> Die:
    if not dice:
        return Die([tally])
    faces = Die(["out"]) if case.traits & {"sever", "melta"} else INJURY

    def add(hand: tuple[str, ...]) -> Any:
        def counted(upgraded: int) -> Tally:
            return reach(tally, 4)._replace(
                flesh=tally.flesh + hand.count("flesh") - upgraded,
                serious=tally.serious + hand.count("serious") + upgraded,
                out=min(tally.out + hand.count("out"), 1),
            )

        if "pulverise" in case.traits and "flesh" in hand:
            return each(d6, lambda roll: counted(roll >= min(case.toughness, 6)))
        return counted(0)

    return each(faces.pool(dice).expand(), add)


def wound_needs(case: Case) -> int:
    strength, toughness = case.strength, case.toughness
    if case.traits & {"toxin", "gas"}:
        return min(toughness, 6)
    if "graviton-pulse" in case.traits:
        return 4  # Every target here has Strength 3.
    return (
        4 - (strength > toughness) - (strength >= 2 * toughness) + (strength < toughness) + (2 * strength <= toughness)
    )


@cache
def wound(case: Case, tally: Tally, hit_roll: int) -> Die:
    traits = case.traits
    is_powered = hit_roll == 6 and "power" in traits

    def after_wound(roll: int) -> Any:
        damage = case.damage + is_powered + (roll == 6 and "rending" in traits)
        damage += "knockback" in traits and hit_roll >= 3
        ap = case.ap * (2 if roll == 6 and "shred" in traits else 1)
        has_no_save = bool(traits & {"gas", "phase"}) or (roll == 6 and "seismic" in traits)
        has_no_armour = has_no_save or is_powered or "graviton-pulse" in traits
        field_roll = d6.lowest(2) if "shield-breaker" in traits else d6
        saves = [Die([False])]
        saves += [] if has_no_armour else [each(d6, lambda face: face > 1 and face + ap >= case.save)]
        saves += [] if has_no_save else [field_roll >= case.field]
        left = max(case.wounds - tally.damage, 1)
        if traits & {"toxin", "gas"}:
            unsaved = injure(case, reach(tally, 3), 1)
        else:
            hurt = reach(tally, 3)._replace(damage=min(tally.damage + damage, case.wounds))
            unsaved = injure(case, hurt, max(0, damage - left + 1))
        return each(max(saves, key=lambda save: save.probability(True)), lambda ok: reach(tally, 2) if ok else unsaved)

    if hit_roll == 6 and "shock" in traits:
        return Die([after_wound(0)])
    return each(d6, lambda roll: after_wound(roll) if roll >= wound_needs(case) else tally)


def repeat(start: Tally, times: int, function: Any) -> Die:
    tallies = Die([start])
    for _ in range(times):
        tallies = onward(tallies, function)
    return tallies


@cache
def one_hit(case: Case, tally: Tally, hit_roll: int) -> Die:
    tally = reach(tally, 1)
    tallies = Die([tally])
    if "rad-phage" in case.traits:
        tallies = each(d6, lambda roll: tally._replace(flesh=tally.flesh + (roll >= 4)))
    rolls = d6 if "scattershot" in case.traits else Die([1])
    return onward(tallies, lambda t: each(rolls, lambda count: repeat(t, count, lambda u: wound(case, u, hit_roll))))


def hit_hands(case: Case) -> Die:
    def parry(hand: tuple[int, ...]) -> Any:
        parried = min(case.parries, sum(roll > 0 for roll in hand))
        retried = "master-crafted" in case.traits and 0 in hand
        kept = tuple(sorted(hand))[retried : len(hand) - parried]
        if not parried + retried:
            return Die([kept])
        return each(hit_die(case).pool(parried + retried).expand(), lambda new: tuple(sorted((*kept, *new))))

    return each(hit_die(case).pool(case.attacks or 1).expand(), parry)


def model(case: Case) -> dict[str, Fraction]:
    def land(hand: tuple[int, ...]) -> Die:
        tallies = Die([Tally()])
        hits = case.firepower @ FIREPOWER if case.firepower else Die([1])
        for roll in filter(None, hand):
            tallies = onward(
                tallies, lambda t, roll=roll: each(hits, lambda n: repeat(t, n, lambda u: one_hit(case, u, roll)))
            )
        return tallies

    def ending(tally: Tally) -> str:
        if tally.out or tally.flesh + max(tally.serious - 1, 0) >= case.toughness:
            return "Out of Action"
        if tally.serious:
            return "Seriously Injured"
        return "Flesh Wound" if tally.flesh else "Loses Wounds only" if tally.damage else "No damage"

    tallies = each(hit_hands(case), land)
    odds = {}
    for stage, name in enumerate(["Hit", "Wound", "Beat the save", "Injury roll"], 1):
        odds[f"stages {name}"] = onward(tallies, lambda tally, stage=stage: tally.furthest >= stage).probability(True)
    for name, field in {"Serious Injury": "serious", "Out of Action": "out"}.items():
        odds[f"injuries {name}"] = onward(tallies, lambda tally, f=field: getattr(tally, f) > 0).probability(True)
    for chart, die in {"endings": onward(tallies, ending), "wounds": onward(tallies, lambda t: t.damage)}.items():
        odds |= {f"{chart} {outcome}": die.probability(outcome) for outcome in die}
    return {name: chance for name, chance in odds.items() if chance and (name, chance) != ("wounds 0", 1)}


def engine(real_book: Rulebook, answers: dict[str, Any], edition: str = "n23") -> dict[str, Fraction]:
    typed = {name: str(value) for name, value in answers.items()}
    page = call(real_book.under(edition, []), Roller(0), "attack.forecast", {"answers": typed})
    assert page["errors"] == []
    odds = {f"{c['id']} {bar['name']}": Fraction(bar["probability"]) for c in page["charts"] for bar in c["bars"]}
    skipped = ("effects", "injuries Flesh Wound", "injuries Injured")
    return {name: chance for name, chance in odds.items() if chance and not name.startswith(skipped)}


def having(*traits: str) -> frozenset[str]:
    return frozenset(traits)


REAL_WEAPONS = [
    ({"weapon": "lasgun", "range": "long", "cover": "full", "attacker-bs": 5}, Case(skill=5, modifier=-2)),
    (
        {"weapon": "boltgun", "armour": "mesh-armour", "target-w": 2, "cover": "partial"},
        Case(strength=4, ap=-1, damage=2, firepower=1, save=5, wounds=2),
    ),
    (
        {"weapon": "heavy-bolter", "target": "butcher", "aim": 1},
        Case(modifier=2, strength=5, ap=-2, damage=2, firepower=2, toughness=4, wounds=2, save=5, field=6),
    ),
    (
        {"weapon": "shotgun", "line": "scatter", "armour": "flak-armour"},
        Case(modifier=2, strength=2, save=6, traits=having("scattershot")),
    ),
    (
        {"weapon": "meltagun", "extras": "displacer-field", "target-w": 3},
        Case(modifier=1, strength=8, ap=-4, damage=3, field=4, wounds=3, traits=having("melta")),
    ),
    ({"weapon": "meltagun", "range": "long"}, Case(strength=8, ap=-4, damage=3)),
    (
        {"weapon": "needle-rifle", "armour": "light-carapace", "target-t": 4, "target-w": 2},
        Case(modifier=2, ap=-2, save=4, toughness=4, wounds=2, traits=having("toxin")),
    ),
    ({"weapon": "choke-gas-grenade", "armour": "light-carapace"}, Case(save=4, traits=having("gas"))),
    (
        {"weapon": "grav-gun", "armour": "heavy-carapace", "extras": "conversion-field"},
        Case(modifier=1, ap=-1, damage=2, save=3, field=5, traits=having("graviton-pulse")),
    ),
    (
        {"weapon": "concussion-carbine", "armour": "flak-armour", "cover": "partial", "blocked": 1},
        Case(ap=-1, save=4, traits=having("seismic", "knockback")),
    ),
    (
        {"weapon": "power-sword", "attacker-a": 2, "charging": 1, "armour": "light-carapace", "parries-power": 1},
        Case(strength=4, ap=-2, save=4, attacks=3, parries=1, traits=having("power")),
    ),
    (
        {"weapon": "paired-butchers-chain-cleavers", "charging": 1, "save": "3+", "target-w": 3},
        Case(strength=4, ap=-2, damage=2, save=3, wounds=3, attacks=4, traits=having("shred")),
    ),
    (
        {"weapon": "heavy-chain-cleaver", "attacker": "butcher", "target-w": 3},
        Case(skill=2, modifier=1, strength=6, ap=-2, damage=2, wounds=3, attacks=2, traits=having("sever")),
    ),
    (
        {"weapon": "shock-bite", "attacker-a": 2, "parries": 2, "target-t": 5},
        Case(ap=-1, toughness=5, attacks=2, parries=2, traits=having("shock", "rending")),
    ),
    ({"weapon": "pacifier-assault-claw"}, Case(ap=-1, damage=2, attacks=1, traits=having("pulverise"))),
    ({"weapon": "maul-club"}, Case(ap=1, damage=2, attacks=1)),
]


@pytest.mark.parametrize(("answers", "case"), REAL_WEAPONS, ids=[answers["weapon"] for answers, _ in REAL_WEAPONS])
def test_real_weapons(real_book: Rulebook, answers: dict[str, Any], case: Case) -> None:
    assert engine(real_book, answers) == model(case)


@st.composite
def cases(draw: st.DrawFn) -> Case:
    stackable = "power shock rending shred seismic phase sever pulverise rad-phage knockback shield-breaker"
    traits = draw(st.frozensets(st.sampled_from([*stackable.split(), "master-crafted"]), max_size=3))
    traits |= draw(st.frozensets(st.sampled_from(["toxin", "gas", "graviton-pulse"]), max_size=1))
    attacks, firepower = draw(st.sampled_from([(0, 0), (0, 1), (0, 2), (1, 0), (2, 0), (3, 0)]))
    return Case(
        skill=draw(st.integers(2, 6)),
        modifier=draw(st.integers(-3, 2)),
        strength=draw(st.integers(1, 10)),
        ap=draw(st.integers(-3, 1)),
        damage=draw(st.integers(1, 2)),
        toughness=draw(st.integers(1, 7)),
        wounds=draw(st.integers(0, 3)),
        save=draw(st.integers(2, 7)),
        field=draw(st.integers(4, 7)),
        attacks=attacks,
        parries=draw(st.integers(0, 2)) if attacks else 0,
        firepower=firepower,
        traits=traits,
    )


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(cases())
def test_typed_numbers(real_book: Rulebook, case: Case) -> None:
    answers = {
        "mode": "fight" if case.attacks else "shoot",
        **dict.fromkeys(["attacker-ws", "attacker-bs"], case.skill),
        **dict.fromkeys(["parries", "parries-power"], case.parries),
        "traits": ",".join(sorted(case.traits) + ["rapid-fire"] * bool(case.firepower)),
        **{"attacker-a": case.attacks, "modifier": case.modifier, "firepower": case.firepower, "blocked": 1},
        **{"str": case.strength, "ap": case.ap, "dmg": case.damage, "save": case.save, "field-save": case.field},
        **{"target-t": case.toughness, "target-w": case.wounds},
    }
    assert engine(real_book, answers) == model(case)


@pytest.mark.parametrize(("band", "bonus"), [("short", 1), ("long", 2)])
@pytest.mark.parametrize(("skill", "save", "lethality", "wounds"), [(3, 6, 1, 1), (9, 4, 3, 2), (1, 5, 2, 3)])
def test_the_2026_attack(
    real_book: Rulebook, band: str, bonus: int, skill: int, save: int, lethality: int, wounds: int
) -> None:
    hits = each(d6, lambda roll: FIREPOWER if roll == 6 or (roll > 1 and roll >= skill) else 0)
    fails_to_save = each(d6, lambda roll: roll <= 2 or roll + bonus - 1 < save)
    unsaved = hits @ ((d6 >= 3) & fails_to_save)
    injury_dice = each(unsaved, lambda count: max(count - wounds + 1, 0) * lethality)
    worst = each(injury_dice, lambda count: Die([1, 1, 2, 2, 2, 3]).highest(count) if count else 0)
    answers = {"weapon": "boltgun", "range": band, "cover": "partial", "attacker-bs": skill, "save": save}
    odds = engine(real_book, answers | {"lethality": lethality, "target-w": wounds}, "n26")
    assert odds["stages Beat the save"] == (unsaved > 0).probability(True)
    assert odds[f"wounds {wounds}"] == (unsaved >= wounds).probability(True)
    for grade, name in enumerate(["Injured", "Seriously Injured", "Out of Action"], 1):
        assert odds[f"endings {name}"] == worst.probability(grade)
