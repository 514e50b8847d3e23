"""Battle set-up gives the right scenario, crews, tactics, events and rewards, from the real data."""

import re
from pathlib import Path

import pytest

from rollbook.source.loader import load
from rollbook_dice import procedures, text
from rollbook_dice.overlays import Body
from rollbook_dice.roller import Roller
from rollbook_dice.rulebook import Rulebook

USUAL = {"times": "2", "fighters": "2", "happened": "yes"}


def play(book: Rulebook, rules: str = "n23", target: str = "battle-setup", **given: str) -> Body:
    """`rules` is an edition, then any house rules. `given` holds each step's answers in turn, parted by spaces.

    Past those, every die shows its highest face, and a question takes its `USUAL` answer or its default.
    The result also has `asked`: each turn that was put, by its name.
    """
    edition, *house = rules.split()
    ruleset = book.under(edition, house)
    waiting = {name: [answer.replace("_", " ") for answer in answers.split()] for name, answers in given.items()}
    answers: list[list[str]] = []
    asked = {}
    while turn := (played := procedures.play(ruleset, Roller(0), target, answers=answers))["pending"]:
        assert played["problem"] is None
        asked[turn["name"]] = turn
        usual = USUAL.get(turn["name"], turn.get("default"))
        highest = ",".join(str(die["faces"][-1]) for die in turn.get("dice", ()))
        answers.append([turn["name"], (waiting.get(turn["name"]) or [usual or highest]).pop(0)])
    assert not any(waiting.values()), "some answers were never asked for"
    return played | {"asked": asked}


def lines(played: Body, label: str) -> list[str]:
    return [text.plain(line) for group in played["sheet"] if group["label"] == label for line in group["lines"]]


def picks(played: Body, label: str) -> str:
    """Each side's picks, as chosen+drawn."""
    found = [
        re.match(r"(?:\w+ gang|Attacker|Defender)(?: chooses (\w+))?(?:(?: and)? draws (\d+))?", line)
        for line in lines(played, label)
    ]
    return " ".join(f"{side[1] or 0}+{side[2] or 0}" for side in found if side and any(side.groups()))


def gains(played: Body, unit: str) -> str:
    return " ".join(re.findall(rf"(-?\d+(?:, \d+)*) {unit}", "\n".join(lines(played, "Rewards"))))


def offered(played: Body) -> list[str]:
    turn = played["asked"].get("scenario")
    return [option["value"] for option in turn["options"]] if turn else [played["state"]["scenario"]]


# Two figures are the attacker's and the defender's, or those of two gangs that each rolled.
SET_UPS = {
    "border-dispute": ("3+3 3+3", "0+1"),
    "smash-and-grab": ("8+0 3+6", "2+0"),
    "the-trap": ("6+0", "2+0"),
    "fuel-hunt": ("10+0 10+0", "2+0"),
    "settlement-raid-core": ("6+0 2+3", "2+0"),
    "cargo-run": ("3+5", "2+0"),
    "rescue-mission": ("10+0 0+5", "3+0 0+2"),
    "stand-off-scenario": ("10+0", "2+0"),
    "tunnel-skirmish": ("6+0", "2+0"),
    "marauders": ("6+0 0+5", "2+0 0+2"),
    "sneak-attack": ("any+0 0+5", "3+0 0+2"),
    "sabotage-scenario": ("any+0 0+5", "3+0 0+2"),
    "looters": ("10+0 0+7", "2+0 0+2"),
    "ambush-scenario": ("any+0 0+8", "2+0 0+2"),
    "breakdown": ("8+0 0+5", "2+0"),
    "wasteland-encounter": ("0+4 0+4", "a+0"),  # "chooses a number that our sources lack"
    "settlement-showdown": ("10+0", "2+0"),
    "the-beast": ("10+0", "2+0"),
    "incoming-storm": ("10+0", "2+0"),
    "bone-road-death-race": ("6+0", "2+0"),
    "settlement-raid-outcast": ("10+0 0+10", "2+0"),
    "market-mayhem": ("10+0 0+10", "2+0"),
    "stealth-attack": ("10+0 0+5", "2+0"),
    "gunk-tank-scenario": ("0+7", "2+0"),
    "mining-expedition": ("10+0", "2+0"),
    "the-big-score": ("10+0", "2+0"),
    "show-of-force": ("10+0 0+8", "2+0"),
    "hit-and-run-scenario": ("10+0 0+10", "2+0"),
    "search-and-destroy": ("10+0 0+6", "2+0"),
    "meat-harvest": ("0+5 0+5", "2+0"),
    "scavenge-scenario": ("10+0 10+0", "2+0"),
    "public-execution": ("10+0 0+10", "2+0"),
    "takeover": ("10+0 0+10", "2+0"),
    "blood-rites": ("10+0 0+6", "2+0"),
    "fighter-down": ("0+5 0+5", "2+0 0+2"),
    "the-gauntlet": ("10+0 0+7", "2+0 0+2"),
    "righteous-crusade": ("10+0 0+10", "2+0"),
}
# Scenario, outcome, then the credits, XP and reputation of each line in turn.
REWARDS = [
    ("border-dispute", "neither", "60 60", "3", "-1"),
    ("border-dispute", "one", "60 30", "3, 3 3", "3 -3 -1"),
    ("border-dispute", "both", "30 30", "3, 3", "-1"),
    ("smash-and-grab", "", "120", "3", "3 -1"),
    ("the-trap", "win", "60 30", "3", "3 -1"),
    ("the-trap", "draw", "60 60", "", "-1"),
    ("fuel-hunt", "", "60 60", "1", "3 -1"),
    ("settlement-raid-core", "win", "60 15", "1", "2"),
    ("settlement-raid-core", "draw", "30 30", "", ""),
    ("cargo-run", "", "240", "1", "3 -1"),
    ("rescue-mission", "attacker", "", "3, 3 1 3", "2 -1 -1"),
    ("rescue-mission", "draw", "", "3, 3 1", "2 -1 -1"),
    ("stand-off-scenario", "win", "60 15", "1 1", "2 1 -1"),
    ("stand-off-scenario", "draw", "30 30", "1", "1 -1"),
    ("tunnel-skirmish", "win", "120 15", "1 1", "2 1 -1"),
    ("tunnel-skirmish", "draw", "60 60", "1", "1 -1"),
    ("marauders", "win", "60 15", "1 1", "2 1 -1"),
    ("marauders", "draw", "30 30", "1", "1 -1"),
    ("sneak-attack", "defiled", "60 30", "3 1 1", "2 -2 1 -1"),
    ("sneak-attack", "intact", "30 60", "1 1", "1 -1"),
    ("sabotage-scenario", "destroyed", "60", "1 1 1 1", "3 -1 1 -1"),
    ("sabotage-scenario", "intact", "60", "1 1", "1 -1"),
    ("looters", "none", "", "1", "-2 1 1"),
    ("looters", "some", "60", "1 1", "2 1 1"),
    ("looters", "all", "60", "1 1", "2 -2 1"),
    ("ambush-scenario", "attacker", "", "1 1 1", "1 -1"),
    ("ambush-scenario", "defender", "", "1 1 1", "2 -1"),
    ("breakdown", "", "60", "1 1", "3 1"),
    ("wasteland-encounter", "win", "30", "1", "3 1"),
    ("wasteland-encounter", "draw", "15 15", "1", "1"),
    ("settlement-showdown", "win", "120 30", "3 1", "3 1"),
    ("settlement-showdown", "draw", "30 30", "1", "1"),
    ("the-beast", "win", "30", "1 1", "3 1"),
    ("incoming-storm", "win", "", "3 1 1", "3 1"),
    ("bone-road-death-race", "win", "240", "3 1", "3 -1"),
    ("settlement-raid-outcast", "", "60 60", "1 1", "3 -1"),
    ("market-mayhem", "attacker", "240", "6 1", "3 -1"),
    ("market-mayhem", "defender", "180", "6 1", "3 -1"),
    ("stealth-attack", "assassination", "120", "6 1", "1 -1"),
    ("stealth-attack", "sabotage", "120", "1", "3 -1"),
    ("stealth-attack", "ransack", "120", "1", "1 -1"),
    ("stealth-attack", "defender", "60", "1", "-1"),
    ("gunk-tank-scenario", "", "120 120", "1 1", "-1"),
    ("mining-expedition", "", "240 240", "1 1", "-1"),
    ("the-big-score", "win", "240 240", "1", "3 -1"),
    ("show-of-force", "win", "120", "1 1", "3 -1"),
    ("hit-and-run-scenario", "draw", "120", "1 1", "-1"),
    ("search-and-destroy", "win", "60 120", "1 3, 3 1", "3 -1"),
    ("meat-harvest", "win", "60 120", "1", "3 -1"),
    ("scavenge-scenario", "win", "60 60", "1", "3 -1"),
    ("public-execution", "attacker", "120", "1 1", "3 -1"),
    ("public-execution", "defender", "60", "1 1", "3 -1"),
    ("public-execution", "draw", "", "1 1", "-1"),
    ("takeover", "attacker", "120", "1 1", "3 -1"),
    ("takeover", "defender", "120 120", "1 1", "3 -1"),
    ("blood-rites", "", "", "1 1", "3 -1"),
    ("fighter-down", "escaped", "", "1", "3 -1"),
    ("fighter-down", "taken", "", "1 1", "1 -1"),
    ("the-gauntlet", "attacker", "10 20 40 240", "3, 3 1 1", "3 1"),
    ("the-gauntlet", "defender", "10 20 40 240", "1 1", "1 1"),
    ("righteous-crusade", "", "120 60", "1 1", "3 -1"),
]
# Each row's scenarios, for every total that gives it. "any" is a free pick.
TABLES = {
    ("n23", "dominion", ""): {
        (2, 3, 10, 11, 12): "any",
        (4, 5): "border-dispute fuel-hunt",
        (6, 7): "smash-and-grab settlement-raid-core",
        (8, 9): "the-trap cargo-run",
    },
    ("n18", "dominion", ""): {
        (2, 3, 10, 11, 12): "any",
        (4, 5): "border-dispute marauders",
        (6, 7): "stand-off-scenario tunnel-skirmish",
        (8, 9): "sabotage-scenario sneak-attack",
    },
    ("n18", "law-and-misrule", ""): {
        (2, 3, 10, 11, 12): "any",
        (4, 5): "looters the-trap",
        (6, 7): "ambush-scenario marauders",
        (8, 9): "border-dispute smash-and-grab",
    },
    ("n23", "uprising-scenario", "Insurrection"): {
        (2, 3, 10, 11, 12): "any",
        (4, 5): "meat-harvest scavenge-scenario",
        (6, 7): "hit-and-run-scenario show-of-force",
        (8, 9): "search-and-destroy",
    },
    **{
        (f"{edition} goonhammer", "uprising-scenario", "Damnation"): {
            (2, 3, 4, 5): "meat-harvest blood-rites search-and-destroy",
            (6, 7): "takeover sabotage-scenario border-dispute",
            (8, 9): "stand-off-scenario the-trap ambush-scenario",
            (10, 11, 12): "any",
        }
        for edition in ("n18", "n23")
    },
    ("n23", "outlander", "Development"): {
        (2, 3, 10, 11, 12): "any",
        (4, 5): "gunk-tank-scenario",
        (6, 7): "mining-expedition",
        (8, 9): "the-big-score",
    },
    ("n18", "outlander", "Expansion"): {
        (4, 5): "settlement-raid-outcast",
        (6, 7): "market-mayhem",
        (8, 9): "stealth-attack",
    },
    ("n23", "ash-wastes-near", ""): {
        (1, 6): "any",
        (2,): "looters",
        (3,): "settlement-raid-core",
        (4,): "settlement-showdown",
        (5,): "bone-road-death-race",
    },
    ("n23", "ash-wastes-deep", ""): {
        (1, 6): "any",
        (2,): "fuel-hunt",
        (3,): "breakdown",
        (4,): "rescue-mission",
        (5,): "cargo-run",
    },
    ("n18", "ash-wastes-wild", ""): {
        (1, 6): "any",
        (2,): "the-beast",
        (3,): "incoming-storm",
        (4,): "ambush-scenario",
        (5,): "wasteland-encounter",
    },
}


@pytest.mark.parametrize("edition", ["n18", "n23"])
def test_every_scenario_is_offered_under_a_name_of_its_own(real_book: Rulebook, edition: str) -> None:
    played = play(real_book, edition, campaign="none")
    assert set(offered(played)) == set(SET_UPS) == {scenario for scenario, *_ in REWARDS}
    assert len({option["label"] for option in played["asked"]["scenario"]["options"]}) == 37


@pytest.mark.parametrize(("rules", "campaign", "phase"), TABLES)
def test_each_total_of_a_campaign_table_offers_its_scenarios(
    real_book: Rulebook, rules: str, campaign: str, phase: str
) -> None:
    for totals, scenarios in TABLES[rules, campaign, phase].items():
        for total in totals:
            dice = str(total) if "wastes" in campaign else f"{total // 2},{total - total // 2}"
            played = play(real_book, rules, campaign=campaign, phase=phase, result=dice)
            assert set(offered(played)) == set(SET_UPS if scenarios == "any" else scenarios.split()), total


def test_a_scenario_names_each_campaign_whose_table_leads_to_it(real_book: Rulebook) -> None:
    rules = real_book.under("n23", [])
    for (settings, table, _), rows in TABLES.items():
        for scenario in {*" ".join(rows.values()).split()} - {"any"} if "goonhammer" not in settings else ():
            assert rules.value(f"{table}.campaign") in rules.value(f"{scenario}.campaigns"), scenario


@pytest.mark.parametrize("scenario", SET_UPS)
def test_crews_and_tactics(real_book: Rulebook, scenario: str) -> None:
    played = play(real_book, campaign="none", scenario=scenario)
    assert (picks(played, "Crews"), picks(played, "Tactics")) == SET_UPS[scenario]
    assert lines(played, "Rewards") == []


def test_each_gang_rolls_its_own_crew(real_book: Rulebook) -> None:
    assert lines(play(real_book, campaign="none", scenario="border-dispute", chosen="1 2"), "Crews") == [
        "First gang chooses 1 and draws 3 at random.",
        "Second gang chooses 2 and draws 3 at random.",
        "Each gang is reinforced by D3 each End phase from round 1.",
    ]


def test_more_tiles_mean_larger_crews(real_book: Rulebook) -> None:
    assert picks(play(real_book, campaign="none", scenario="tunnel-skirmish", tiles="6"), "Crews") == "10+0"


def test_goonhammers_underdog_picks_a_role(real_book: Rulebook) -> None:
    played = play(real_book, "n23 goonhammer", campaign="uprising-scenario", result="6,6", scenario="takeover")
    assert lines(played, "Attacker") == ["As the lower-ranked player chooses."]
    assert [text.plain(note) for note in played["notes"]] == ["House rules in use: Goonhammer's Uprising scenarios."]


@pytest.mark.parametrize(
    ("rules", "terrain", "die", "barricades"),
    [
        ("n18", "Zone_Mortalis", "1", ["Barricades: 1."]),
        ("n18 community", "Zone_Mortalis", "1", ["Barricades: 4."]),
        ("n23 steadier-barricades", "Zone_Mortalis", "3", ["Barricades: 6."]),
        ("n23", "Zone_Mortalis", "", []),
        ("n18 community", "Sector_Mechanicus", "", []),
    ],
)
def test_barricades(real_book: Rulebook, rules: str, terrain: str, die: str, barricades: list[str]) -> None:
    played = play(real_book, rules, campaign="none", scenario="takeover", terrain=terrain, barricades=die)
    assert lines(played, "Battlefield")[1:] == barricades


def test_a_scenarios_own_set_up_rolls_are_made(real_book: Rulebook) -> None:
    assert "Fuel caches: 7." in lines(
        play(real_book, campaign="none", scenario="fuel-hunt", scattered="3,4"), "Battlefield"
    )
    assert lines(play(real_book, campaign="none", scenario="marauders", objective="2"), "Objective")[0].startswith(
        "Scrag."
    )


@pytest.mark.parametrize(
    ("rules", "scenario", "dark"), [("n23", "takeover", True), ("n18", "takeover", False), ("n23", "the-beast", False)]
)
def test_pitch_black_is_offered_in_the_2023_underhive(
    real_book: Rulebook, rules: str, scenario: str, dark: bool
) -> None:
    options = play(real_book, rules, campaign="none", scenario=scenario)["asked"]["extras"]["options"]
    assert ("Pitch Black" in [option["label"] for option in options]) == dark


@pytest.mark.parametrize(("holder", "effect"), [("Order", "Head Hunters"), ("Chaos", "Dark Dreams")])
def test_the_side_with_ascendancy_has_its_table_rolled(real_book: Rulebook, holder: str, effect: str) -> None:
    played = play(real_book, campaign="uprising-scenario", holder=holder, effect="2")
    assert lines(played, "Uprising")[0].startswith(effect)


def test_n26_rolls_its_generator(real_book: Rulebook) -> None:
    played = play(real_book, "n26", result="1 2 3 4")
    assert [lines(played, f"Scenario {part}") for part in ("deployment", "objective", "side job", "crew")] == [
        ["Sniping Range"],
        ["Turf War"],
        ["Settle a Score"],
        ["Surprise Attack"],
    ]


@pytest.mark.parametrize(
    ("terrain", "rolls", "environment"),
    [("Zone_Mortalis", "2 3 4", "Dome Jungle"), ("Sector_Mechanicus", "3", "Sump Sea")],
)
def test_zone_mortalis_has_no_abyss_or_sea(real_book: Rulebook, terrain: str, rolls: str, environment: str) -> None:
    played = play(real_book, target="badzone-tracker", terrain=terrain, place=rolls)
    assert lines(played, "Badzone") == [environment]


@pytest.mark.parametrize(
    ("events", "discards", "rounds", "environment", "event"),
    [
        ("1,1", "", 0, "Dome Jungle", "Critter Swarm from round 1 (discard 5+)"),
        ("1,1", "4", 1, "Dome Jungle", "Critter Swarm from round 1 (discard 5+)"),
        ("1,1 2,1", "5", 1, "Dome Jungle", "Toxic Downpour from round 2 (discard 3+)"),
        ("1,1 3,1", "1 1", 3, "Dome Jungle", "Bad Air from round 4 (discard 4+)"),
        ("1,1 1,2", "6", 1, "Dome Jungle", "Shutdown from round 2, as Critter Swarm came up again (discard 4+)"),
        ("1,1 1,2 1,1", "6 4", 2, "Dome Jungle", "Critter Swarm from round 3 (discard 5+)"),
        (
            "2,1 2,2",
            "3",
            1,
            "Unstable Dome",
            "Hive Quake from round 2, as Toxic Downpour came up again (discard automatic)",
        ),
        ("2,1 2,2 3,1", "3", 2, "Unstable Dome", "Bad Air from round 3 (discard 4+)"),
    ],
    ids=["first", "kept", "discarded", "three rounds at most", "odd repeat", "after it", "even repeat", "one round"],
)
def test_events(real_book: Rulebook, events: str, discards: str, rounds: int, environment: str, event: str) -> None:
    given = {"place": "4", "rolled": events, "discard": discards, "progress": "next " * rounds}
    played = play(real_book, target="badzone-tracker", **given)
    assert (lines(played, "Badzone"), lines(played, "Event")) == ([environment], [event])
    assert sum(name == "discard" for name, _ in played["answers"]) == len(discards.split())


@pytest.mark.parametrize(("scenario", "outcome", "credits", "xp", "reputation"), REWARDS)
def test_rewards(real_book: Rulebook, scenario: str, outcome: str, credits: str, xp: str, reputation: str) -> None:
    played = play(real_book, target="scenario-rewards", scenario=scenario, outcome=outcome)
    assert [gains(played, unit) for unit in ("credits", "XP", "reputation")] == [credits, xp, reputation]
    assert [gains(played, unit) for unit in ("Power", "Salvage", "Sustenance", "Meat")] == [""] * 4


def test_rewards_take_the_set_ups_place_on_the_sheet(real_book: Rulebook) -> None:
    played = play(real_book, campaign="none", scenario="marauders", extras="badzone")
    assert [group["label"] for group in played["sheet"]] == ["Scenario", "Rewards"]


def test_a_reward_that_was_not_earned_is_left_out(real_book: Rulebook) -> None:
    played = play(real_book, target="scenario-rewards", scenario="fuel-hunt", times="0 3", total="1,2,3", happened="no")
    assert [line for line in lines(played, "Rewards") if "credits" in line] == ["Second gang (×3): 60 credits"]
    assert gains(played, "reputation") == "-1"


@pytest.mark.parametrize(
    ("scenario", "phase", "given", "materials"),
    [
        ("mining-expedition", "Development", {}, ["", "48 48", ""]),
        ("mining-expedition", "Expansion", {}, ["", "24 24", ""]),
        ("gunk-tank-scenario", "Development", {"unit": "Power Sustenance Power Power"}, ["12 24", "", "12"]),
        ("the-big-score", "Development", {"found": "1 2 3 3"}, ["12", "12", "24"]),
        ("settlement-raid-outcast", "Expansion", {"unit": "Salvage Salvage"}, ["", "12", ""]),
        ("market-mayhem", "Expansion", {"outcome": "attacker"}, ["6", "6", "6"]),
        ("market-mayhem", "Expansion", {"outcome": "defender"}, ["", "", ""]),
        ("stealth-attack", "Expansion", {"outcome": "assassination"}, ["3", "", "3"]),
        ("stealth-attack", "Expansion", {"outcome": "sabotage"}, ["", "6", ""]),
        ("stealth-attack", "Expansion", {"outcome": "ransack", "unit": "Sustenance"}, ["", "", "6"]),
    ],
)
def test_outlander_pays_materials_as_well_as_credits(
    real_book: Rulebook, scenario: str, phase: str, given: dict[str, str], materials: list[str]
) -> None:
    given = {"scenario": scenario, "afterwards": "rewards", **given}
    played = play(real_book, campaign="outlander", phase=phase, method="pick", **given)
    assert [gains(played, unit) for unit in ("Power", "Salvage", "Sustenance")] == materials
    outside = play(real_book, campaign="none", **given | {"unit": "", "found": ""})
    assert gains(played, "credits") == gains(outside, "credits") != ""


@pytest.mark.parametrize(
    ("scenario", "outcome", "expected"),
    [
        ("meat-harvest", "win", ["", "3 -1", "1 1", "1 1"]),
        ("meat-harvest", "draw", ["", "-1", "1 1", "1"]),
        ("public-execution", "attacker", ["", "3 -1", "1", "1"]),
        ("stand-off-scenario", "win", ["60 15", "2 1 -1", "", ""]),
    ],
)
def test_damnation_replaces_credits_where_the_scenario_says_how(
    real_book: Rulebook, scenario: str, outcome: str, expected: list[str]
) -> None:
    given = {"campaign": "uprising-scenario", "phase": "Damnation", "method": "pick", "afterwards": "rewards"}
    played = play(real_book, scenario=scenario, outcome=outcome, **given)
    assert [gains(played, unit) for unit in ("credits", "reputation", "Meat", "Scavenging")] == expected


def test_an_ancient_manufactorum_improves_rewards(real_book: Rulebook) -> None:
    given = {"campaign": "none", "extras": "badzone", "place": "1"}
    assert gains(play(real_book, scenario="smash-and-grab", amount="2 5 4 1", **given), "credits") == "90"
    assert gains(play(real_book, scenario="ambush-scenario", amount="3", **given), "credits") == "30"


def test_a_clubs_own_scenario_is_offered_and_played(tmp_path: Path) -> None:
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "club.yaml").write_text("""
format: 1
site: {extends: necromunda}
entries:
- {name: Bare bones, kind: scenario}
- name: Pub crawl
  kind: scenario
  values:
    crews: {attacker: {chosen: D6+1}, defender: {drawn: 4}}
    rewards: {winner: {to: Winner, credits: D6x5}}
""")
    club = load(tmp_path).book
    played = play(club, campaign="none", scenario="pub-crawl")
    assert picks(played, "Crews") == "7+0 0+4"
    assert gains(play(club, target="scenario-rewards", scenario="pub-crawl"), "credits") == "30"
    assert lines(play(club, target="scenario-rewards", scenario="bare-bones"), "Scenario") == ["Bare bones"]
    assert lines(play(club, campaign="none", scenario="bare-bones"), "Crews") == []
