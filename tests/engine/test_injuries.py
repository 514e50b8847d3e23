"""The right card for the tricky injuries, from the real data."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook_dice import cards, procedures
from rollbook_dice.errors import RollError
from rollbook_dice.overlays import Body
from rollbook_dice.roller import Roller
from rollbook_dice.rulebook import Rulebook

INJURY, DAMAGE = "fighter-lasting-injury--", "vehicle-lasting-damage--"
PROFILE = {"M": 5, "WS": 4, "BS": 4, "S": 3, "T": 3, "Ld": 7, "Cl": 7, "Wil": 7, "Int": 7}


def play(book: Rulebook, rules: str, answers: str, state: Body, target: str = "resolve-injuries") -> Body:
    """`rules` is an edition, then any house rules. `answers` must be exactly those that are asked for."""
    edition, *house = rules.split()
    listed = [answer.split("=", 1) for answer in answers.split()]
    played = procedures.play(book.under(edition, house), Roller(0), target, state, listed)
    assert (played["problem"], len(played["answers"])) == (None, len(listed))
    return played


def sheet(played: Body) -> dict[str, list[str]]:
    assert played["pending"] is None
    return {g["label"]: ["".join(part["text"] for part in line) for line in g["lines"]] for g in played["sheet"]}


def fighter(**card: object) -> Body:
    return {"model": "fighter", "can_mutate": False, "card": {"stats": PROFILE, **card}}


def vehicle(*damage: str, **card: object) -> Body:
    return {"model": "vehicle", "card": {"injuries": [DAMAGE + row for row in damage], **card}}


@pytest.mark.parametrize(
    ("rules", "answers", "rolls"),
    [
        ("n18", "fate=several results=3", 3),
        ("n23", "fate=several results=2", 2),
        ("n23 necrodamus", "fate=several results=2", 2),
        ("n18 a-and-a", "fate=several", 1),
        ("n23 single-injury-roll", "fate=several", 1),
    ],
)
def test_the_text_and_the_number_of_rolls_agree(real_book: Rulebook, rules: str, answers: str, rolls: int) -> None:
    played = play(real_book, rules, answers + " result=2,2" * rolls, fighter())
    per = "fighter" if rolls == 1 else "Out of Action result"
    assert sheet(played)["Injury rolls"] == [f"{rolls}, at 1 per {per}."]
    assert real_book.under(rules.split()[0], rules.split()[1:]).value("fighter-lasting-injury.per") == per


@pytest.mark.parametrize(
    ("rules", "before", "answers", "after"),
    [
        ("n23", {"BS": 4}, "result=4,4", {"BS": 5}),
        ("n23", {"BS": 6}, "result=4,4", {"BS": 6}),
        ("n23", {"T": 3}, "result=5,2", {"T": 2}),
        ("n23", {"T": 1}, "result=5,2", {"T": 1}),
        ("n23", {"Cl": 4}, "result=1,2", {"Cl": 3}),
        ("n23", {"Cl": 3}, "result=1,2", {"Cl": 3}),
        ("n23", {"Int": 10, "Wil": 9}, "result=5,3", {"Int": 10, "Wil": 10}),
        ("n23", {"Int": 11, "Wil": 7}, "result=5,3", {"Int": 11, "Wil": 8}),
        ("n18", {"Int": 10, "Wil": 12}, "result=5,1", {"Int": 11, "Wil": 12}),
        ("n26", {"Ld": 7}, "result=5,6", {"Ld": 6}),
        ("n26", {"Ld": 4}, "result=5,6", {"Ld": 4}),
        ("n26", {"Ld": 7}, "result=1,6", {"Ld": 8}),
        ("n26", {"BS": 4}, "result=5,1", {"BS": 5}),
    ],
)
def test_stats_move_the_right_way_and_stop_at_their_limits(
    real_book: Rulebook, rules: str, before: Body, answers: str, after: Body
) -> None:
    played = play(real_book, rules, f"fate=out {answers}", fighter(stats=before))
    assert (played["state"]["card"]["stats"], played["pending"]) == (after, None)


DEAD = ["Dead. Remove from the roster."]
AVAILABLE = ["Available for the next battle."]
MUTANT = {"can_mutate": True}
CASES: dict[str, tuple[str, Body, str, Body]] = {
    "a profile that is not known": (
        "n23",
        {"model": "fighter"},
        "fate=out result=4,5 can_mutate=no",
        {"Profile": ["WS worse by 1, to a limit of 6+."]},
    ),
    "death ends the rolls": ("n23", fighter(), "fate=several results=3 result=6,6", {"Status": DEAD}),
    "Multiple Injuries re-rolls five results": (
        "n23",
        fighter(),
        "fate=out result=5,4 times=2 result=6,6 result=5,5 result=5,4 result=6,1 result=2,1 result=4,6 result=4,6",
        {"Status": ["Recovery"], "Profile": ["M 3, was 5."]},
    ),
    "deafened for the first time": ("n23", fighter(), "fate=out result=4,2", {"Profile": None, "Status": AVAILABLE}),
    "deafened again": (
        "n23",
        fighter(injuries=[INJURY + "partially-deafened"]),
        "fate=out result=4,2",
        {"Profile": ["Ld 8+, was 7+."]},
    ),
    "scars impress once": (
        "n23",
        fighter(),
        "fate=several results=2 result=1,2 result=1,2",
        {"Profile": ["Cl 6+, was 7+."], "Write down": ["Impressive Scars"]},
    ),
    "already Fearsome": ("n23", fighter(skills=["fearsome"]), "fate=out result=1,3", {"Write down": None}),
    "Lesson Learned": ("n23", fighter(), "fate=out result=1,1 xp=3", {"XP": ["+3"], "Status": ["Convalescence"]}),
    "surviving a Serious Injury": ("n23", fighter(), "fate=serious wound=3", {"Status": AVAILABLE}),
    "succumbing": ("n18", fighter(), "fate=serious wound=2 result=3,1", {"Status": ["Recovery"]}),
    "an unpaid Doc": ("n23", fighter(), "fate=out result=6,1 fee=3,4 pay=no", {"Status": DEAD, "Pay": None}),
    "the N18 Doc rolls 50+D6": (
        "n18",
        fighter(),
        "fate=out result=6,1 fee=3,4 pay=yes result=2 result=6",
        {"Profile": ["T 2, was 3."], "Pay": ["70 credits."]},
    ),
    "the N23 Doc re-rolls death, and Out Cold still means Recovery": (
        "n23",
        fighter(),
        "fate=out result=6,1 fee=1,1 pay=yes result=5 result=6,6 result=2,1",
        {"Status": ["Recovery"]},
    ),
    "the Doc uses the crew's own table": (
        "n23",
        {"model": "crew"},
        "result=6,1 fee=1,1 pay=yes result=2 result=5,5",
        {"Profile": ["BS worse by 1, to a limit of 6+."]},
    ),
    "paying the N26 Doc more": (
        "n26",
        fighter(),
        "fate=out result=6,3 pay=yes result=2|extra-payment=2",
        {"Status": ["Recovery"], "Pay": ["130 credits."]},
    ),
    "a loss spoils an escape": (
        "n23",
        fighter(),
        "fate=out result=5,5 result=5|lost=1",
        {"Status": ["Captured by the enemy gang."]},
    ),
    "a natural 6 escapes a web": (
        "n23",
        fighter(),
        "fate=webbed result=5 result=6|lost=1",
        {"Status": ["Convalescence"]},
    ),
    "a ransom": (
        "n26",
        fighter(),
        "fate=out result=6,1 result=3 ransom=4 pay=yes",
        {"Status": ["Recovery"], "Pay": ["40 credits."]},
    ),
    "a mask saves an eye": (
        "n23",
        fighter(mask="cutter-mask"),
        "fate=out result=4,4 save=6",
        {"Status": ["Recovery"], "Profile": None},
    ),
    "the Butcher's mask does not": (
        "n18",
        fighter(mask="butcher-mask"),
        "fate=out result=5,2",
        {"Profile": ["BS 5+, was 4+."]},
    ),
    "nor one struck from behind under A&A": (
        "n18 a-and-a",
        fighter(mask="cutter-mask"),
        "fate=out result=5,2 guarded=no",
        {"Profile": ["BS 5+, was 4+."]},
    ),
    "an earlier mutation adds 1 in N18": (
        "n18",
        fighter(mutations=["dark-madness"]) | MUTANT,
        "fate=out result=5,3 change=5",
        {"Write down": ["Disturbing Appendage"], "Profile": None},
    ),
    "but not in N23": (
        "n23",
        fighter(mutations=["dark-madness"]) | MUTANT,
        "fate=out result=4,5 change=5",
        {"Write down": ["Hand Injury"]},
    ),
    "a repeated mutation is exchanged": (
        "n23",
        fighter(mutations=["disturbing-appendage"]) | MUTANT,
        "fate=out result=4,5 change=6 mutation=warped-limbs",
        {"Write down": ["Warped Limbs"], "Profile": ["M 4, was 5."]},
    ),
    "as many mutations as Toughness": (
        "n23",
        fighter(mutations=["dark-madness", "twisted-flesh"]) | MUTANT,
        "fate=out result=4,5 change=6",
        {"Status": ["Becomes a Chaos Spawn. Remove from the roster."]},
    ),
    "rattles add up to a Write-off": (
        "n23",
        vehicle("persistent-rattle", "persistent-rattle"),
        "fate=wrecked result=5 repairs=no",
        {"Status": ["In Repair"]},
    ),
    "a rattle counts for the second roll": (
        "n18",
        vehicle(),
        "fate=rolled-over result=1 result=6 repairs=no",
        {"Status": ["In Repair"]},
    ),
    "N23 repairs round up to 5": (
        "n23",
        vehicle("loss-of-power", cost=130, stats={"M": 5}),
        "fate=repairs deal=6 mend=all",
        {"Pay": ["15 credits."], "Profile": ["M 6, was 5."], "Cross off": ["Loss of Power"]},
    ),
    "N26 repairs cost 50 each": (
        "n26",
        vehicle("busted-sights", "buckled-frame", "buckled-frame"),
        f"fate=repairs mend={DAMAGE}buckled-frame mend={DAMAGE}busted-sights mend=none",
        {"Pay": ["100 credits."], "Cross off": ["Buckled Frame", "Busted Sights"]},
    ),
    "Percussive Repair is free": (
        "n26",
        vehicle("busted-sights", stats={"BS": 5}),
        "fate=wrecked result=1,5",
        {"Pay": None, "Profile": ["BS 4+, was 5+."]},
    ),
}


@pytest.mark.parametrize(("rules", "state", "answers", "wanted"), CASES.values(), ids=CASES)
def test_what_to_write_on_the_card(real_book: Rulebook, rules: str, state: Body, answers: str, wanted: Body) -> None:
    written = sheet(play(real_book, rules, answers, state))
    assert {label: written.get(label) for label in wanted} == wanted


def test_a_repair_gives_back_only_what_the_damage_took(real_book: Rulebook) -> None:
    stats = {"Front": 5, "Side": 4, "Rear": 3}
    damaged = play(real_book, "n23", "fate=wrecked result=5", vehicle(stats=stats, cost=100))["state"]["card"]
    assert damaged["stats"] == {"Front": 4, "Side": 3, "Rear": 3}
    mended = play(real_book, "n23", "fate=repairs deal=1 mend=all", {"model": "vehicle", "card": damaged})["state"][
        "card"
    ]
    assert (mended["stats"], mended["injuries"]) == (stats, [DAMAGE + "persistent-rattle"])


def test_a_borrowed_table_is_named(real_book: Rulebook) -> None:
    (note,) = play(real_book, "n26", "result=2,2", {"model": "crew"})["notes"]
    assert (
        "".join(part["text"] for part in note) == "Borrowed from N23, as we have no N26 version: Crew Lasting Injury."
    )


@pytest.mark.parametrize(
    ("house", "answers", "verdict"),
    [
        ("", "attack=basic willpower=7 test=3,4", "Passed"),
        ("", "attack=basic willpower=7 test=3,3", "Failed"),
        ("", "attack=other", "No test"),
        ("", "attack=psychic tested=no", "No test"),
        ("a-and-a", "attack=psychic", "No test"),
        ("a-and-a", "attack=other", "No test"),
        ("a-and-a", "attack=basic in_arc=no", "No test"),
        ("a-and-a", "attack=basic in_arc=yes willpower=8 test=3,4", "Failed"),
        ("necrodamus", "attack=psychic", "No test"),
        ("necrodamus", "attack=other willpower=8 test=3,4", "Failed"),
        ("a-and-a necrodamus", "attack=psychic", "No test"),
        ("a-and-a necrodamus", "attack=other in_arc=no", "No test"),
        ("a-and-a necrodamus", "attack=other in_arc=yes willpower=8 test=4,4", "Passed"),
    ],
)
def test_terrifying_under_house_rules(real_book: Rulebook, house: str, answers: str, verdict: str) -> None:
    assert sheet(play(real_book, f"n23 {house}", answers, {}, "terrifying"))[""][0].startswith(verdict)


def test_a_card_starts_from_a_fighter_type(real_book: Rulebook) -> None:
    types = {kind["id"]: kind for kind in cards.types(real_book.under("n23", []), Roller(0), "resolve-injuries")}
    skinner = types["skinner"]["card"]
    assert (skinner["stats"]["WS"], skinner["mask"], skinner["skills"]) == (3, "skinner-mask", ["berserker"])
    crew = next(kind for kind in types.values() if kind["model"] == "crew")
    assert list(crew["card"]["stats"]) == ["BS", "Ld", "Cl", "Wil", "Int"]


def test_older_profiles_are_not_offered_in_n26(real_book: Rulebook) -> None:
    assert cards.types(real_book.under("n26", []), Roller(0), "resolve-injuries") == []


WORDS = st.sampled_from(
    ["", "out", "several", "wrecked", "repairs", "yes", "all", "2", "6", "4,4", "5,4", "6,1|lost=1"]
)
NAMES = st.sampled_from(["model", "fate", "results", "result", "times", "fee", "pay", "mask", "can_mutate", "mend"])
JUNK = st.recursive(st.none() | st.integers() | st.text(max_size=5) | WORDS, st.lists, max_leaves=3)
CARDS = st.dictionaries(st.sampled_from(["injuries", "mutations", "skills", "mask", "cost", "ignored"]), JUNK)


@settings(max_examples=50)
@given(
    st.sampled_from(["fighter", "vehicle"]), CARDS, JUNK, st.lists(st.tuples(NAMES, WORDS | st.text())), st.integers()
)
def test_any_card_and_answers_give_a_result_or_a_message(real_book, model, card, stat, answers, seed) -> None:
    """Cards come from imported files, and answers from addresses."""
    state = {"model": model, "can_mutate": True, "card": {**card, "stats": dict.fromkeys(PROFILE, stat)}}
    with suppress(RollError):
        played = procedures.play(real_book.under(), Roller(seed), "resolve-injuries", state, answers, "all")
        assert (played["pending"] is None) == (played["problem"] is None)
        json.dumps(played)
