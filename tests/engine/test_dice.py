"""Notation, throws and exact odds."""

import itertools
from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook_dice.errors import RollError
from rollbook_dice.notation import parse
from rollbook_dice.odds import odds
from rollbook_dice.ranges import OPEN, describe, parse_range
from rollbook_dice.roller import Roller, physical_dice
from rollbook_dice.weights import total_weights


@pytest.mark.parametrize(
    ("text", "dice", "total"),
    [
        ("D3", "2", 2),
        ("d66", "4,6", 46),
        ("D66", "46", 46),
        ("D66+1", "1 2", 13),
        ("2D6x10", "3,4", 70),
        ("2d6 × 10", [3, 4], 70),
        ("10*(D6+1)", "2", 30),
        ("50+D6", "3", 53),
        ("D6–D3", "1,3", -2),
        ("-D3", "2", -2),
        ("D6+1x10", "2", 12),
        ("3D3 keep highest", "1,3,2", 3),
        ("3D3 keep-highest", "1,3,2", 3),
        ("4d6kh3", "1,6,2,5", 13),
        ("4D6 keep lowest 2", "1,6,2,5", 3),
        ("2D66kl", "6,1,1,6", 16),
        ("d%", "00", 100),
        ("D100", "07", 7),
        ("D10", "0", 10),
    ],
)
def test_physical_dice_give_the_total(text, dice, total):
    assert Roller(0).throw(parse(text), dice)["total"] == total


@pytest.mark.parametrize(
    ("text", "dice", "words"),
    [
        ("", None, "cannot read"),
        ("2D", None, "cannot read"),
        ("D6+", None, "at its end"),
        ("D6 D6", None, 'at "d6"'),
        ("(D6", None, "cannot read"),
        ("D0", None, "from 1 to 1,000 sides"),
        ("D1001", None, "from 1 to 1,000 sides"),
        ("0D6", None, "rolls no dice"),
        ("101D6", None, "limit is 100"),
        ("60D6+60D6", None, "limit is 100"),
        ("D6xD6", None, "dice by dice"),
        ("2D6kh3", None, "keeps 3 of 2"),
        ("D6x1000x1000x1000", None, "too large"),
        ("1+" * 200 + "1", None, "200 characters"),
        ("2D6", "3", "needs 2 dice"),
        ("D6", "7", "shows 1 to 6"),
        ("D66", "4,7", "shows 1 to 6"),
        ("D6", "²", "shows 1 to 6"),
    ],
)
def test_bad_dice_are_refused_with_the_reason(text, dice, words):
    with pytest.raises(RollError, match=words):
        Roller(0).throw(parse(text), dice)


@pytest.mark.parametrize("text", ["100D1000", "100D100kh50"])
def test_odds_past_the_limit_are_refused(text):
    with pytest.raises(RollError, match="too many outcomes"):
        total_weights(parse(text))


@st.composite
def pools(draw):
    """A term as Rollbook writes it, and as Icepool models it."""
    count, sides, factor = draw(st.integers(1, 3)), draw(st.sampled_from([2, 3, 4, 6])), draw(st.integers(1, 3))
    keep, end = draw(st.integers(1, count)), draw(st.sampled_from("hl"))
    pool = icepool.d(sides).pool(count)
    return f"{count}D{sides}k{end}{keep}x{factor}", (
        pool.highest(keep) if end == "h" else pool.lowest(keep)
    ).sum() * factor


@given(pools(), pools(), st.integers(-9, 9))
def test_odds_agree_with_icepool(first, second, constant):
    model = first[1] - second[1] + constant
    ways = total_weights(parse(f"{first[0]}-{second[0]}{constant:+}"))
    whole = sum(ways.values())
    assert {total: Fraction(n, whole) for total, n in ways.items()} == {t: model.probability(t) for t in model}


@pytest.mark.parametrize("text", ["D66", "2D6x10", "50+D6", "4D4kh2-D3", "2D66kl", "3D6kl2+D3x2"])
def test_odds_agree_with_every_possible_throw(text):
    dice = parse(text)
    throws = itertools.product(*([face.label for face in die.faces] for die in physical_dice(dice)))
    assert total_weights(dice) == Counter(Roller(0).throw(dice, throw)["total"] for throw in throws)


def test_named_dice_have_odds(real_book):
    def chances(target):
        return {each["result"]: each["probability"] for each in odds(real_book.under(), target)["outcomes"]}

    assert chances("injury-die") == {"Flesh Wound": "1/3", "Serious Injury": "1/2", "Out of Action": "1/6"}
    assert chances("2 Injury dice")["Flesh Wound, Out of Action"] == "1/9"
    firepower = 2 @ icepool.Die([1, 1, 1, 2, 2, 3])
    assert chances("2 firepower") == {total: str(firepower.probability(total)) for total in firepower}


def test_a_seed_repeats_and_the_dice_are_fair():
    def throws(seed):
        roller = Roller(seed)
        return [roller.throw(parse("D6"))["total"] for _ in range(6000)]

    assert throws(1) == throws(1) != throws(2)
    assert sorted(Counter(throws(1))) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in Counter(throws(1)).values())


@given(st.text("0123456789dDkhlx*+-–() %Fep,", max_size=14) | st.text(max_size=8), st.text("0123456, ²x", max_size=5))
def test_any_text_rolls_or_is_refused(real_book, text, given_dice):
    try:
        dice = real_book.under().dice(text)
        throw = Roller(1).throw(dice, given_dice)
    except RollError as error:
        refusal = str(error)
        assert refusal
    else:
        assert Roller(2).throw(dice, throw["dice"]) == throw


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("4", [(4, 4)]),
        ("12–26", [(12, 26)]),
        ("12 — 26", [(12, 26)]),
        ("2 to 5", [(2, 5)]),
        ("7+", [(7, OPEN)]),
        (">6", [(7, OPEN)]),
        ("7 or more", [(7, OPEN)]),
        ("1 or less", [(-OPEN, 1)]),
        ("≤ 1", [(-OPEN, 1)]),
        ("1, 3", [(1, 1), (3, 3)]),
        ("96-00", [(96, 100)]),
        ("00-05", [(1, 5), (100, 100)]),
        ("011", [(11, 11)]),
        ("−4 to −2", [(-4, -2)]),
        ("-4--2", [(-4, -2)]),
    ],
)
def test_ranges_mean_what_they_look_like(text, spans):
    assert parse_range(text) == spans


@given(st.text("0123456789-–+, <>=≤ortless.", max_size=10) | st.text(max_size=6))
def test_any_range_reads_back_or_is_refused(text):
    try:
        spans = parse_range(text)
    except RollError as error:
        refusal = str(error)
        assert "range" in refusal
    else:
        assert parse_range(describe(spans)) == spans
