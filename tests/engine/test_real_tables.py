"""Every outcome of every table of the packaged game, in each edition and under each set of house rules."""

import itertools
from collections import Counter
from fractions import Fraction

import pytest

from rollbook_dice import tables
from rollbook_dice.odds import odds
from rollbook_dice.roller import Roller, physical_dice

SETS = ["a-and-a", "necrodamus", "goonhammer", "community"]


@pytest.mark.parametrize("edition", ["n18", "n23", "n26"])
@pytest.mark.parametrize("house", [[], *([name] for name in SETS), SETS], ids="+".join)
def test_every_throw_lands_on_a_row_as_often_as_its_odds_say(real_book, edition, house):
    rules = real_book.under(edition, house)
    entries = [entry for kind in real_book.header["kinds"] for entry in rules.of_kind(kind)]
    rollable = [entry["id"] for entry in entries if entry.keys() & {"rows", "faces"}]
    assert len(rollable) > 60
    for target in rollable:
        dice = physical_dice(tables.target_of(rules, target)[1])
        landed = Counter()
        for seed, throw in enumerate(itertools.product(*([face.label for face in die.faces] for die in dice))):
            roller = Roller(seed)
            chain = tables.follow(rules, roller, tables.roll(rules, roller, target, given=throw))
            assert all(step["result"] and "{" not in step.get("text", "") for step in chain)
            landed[chain[0]["row"]] += 1
        stated = {each["row"]: Fraction(each["probability"]) for each in odds(rules, target)["outcomes"]}
        assert {row: Fraction(landed[row], landed.total()) for row in stated} == stated, target


@pytest.mark.parametrize(
    ("row", "edition", "house", "ways"),
    [
        ("fighter-lasting-injury--out-cold", "n18", [], 11),
        ("fighter-lasting-injury--grievous-injury", "n18", [], 11),
        ("fighter-lasting-injury--out-cold", "n23", [], 8),
        ("fighter-lasting-injury--out-cold", "n26", [], 6),
        ("uprising-scenario--6-7", "n23", [], 11),
        ("uprising-scenario--disruption", "n23", ["goonhammer"], 10),
    ],
)
def test_known_odds(real_book, row, edition, house, ways):
    outcomes = odds(real_book.under(edition, house), row.partition("--")[0])["outcomes"]
    assert {each["row"]: Fraction(each["probability"]) for each in outcomes}[row] == Fraction(ways, 36)


@pytest.mark.parametrize(
    ("target", "dice", "modifier", "result"),
    [
        ("vehicle-lasting-damage", "6", 0, "Damaged Frame"),
        ("vehicle-lasting-damage", "6", 1, "Write-off"),
        ("vehicle-lasting-damage", "1", -3, "Persistent Rattle"),
        ("capture", "5", -2, "Captured"),
        ("capture", "6", -4, "Escapes"),
        ("fighter-lasting-injury", "4,6", 1, "Spinal Injury"),
        ("fighter-lasting-injury", "5,1", -1, "Hobbled"),
        ("fighter-lasting-injury", "6,6", 5, "Memorable Death"),
    ],
)
def test_modifiers(real_book, target, dice, modifier, result):
    assert tables.roll(real_book.under(), Roller(1), target, given=dice, modifier=modifier)[0]["result"] == result


def test_multiple_injuries_rolls_again_past_barred_results(real_book):
    rules = real_book.under()
    barred = {"Captured", "Multiple Injuries", "Memorable Death", "Critical Injury", "Out Cold"}
    for seed in range(40):
        roller = Roller(seed)
        first, *rest = tables.follow(rules, roller, tables.roll(rules, roller, "fighter-lasting-injury", given="54"))
        assert sum(not step.get("rerolled") for step in rest) == first["rolls"][0]["total"]
        assert all((step["result"] in barred) == step.get("rerolled", False) for step in rest)
