"""The roster engine, through the calls that the page makes."""

import base64
import json
import re
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook.source.checker import check
from rollbook.source.loader import load
from rollbook.source.project import Project
from rollbook_dice.api import call
from rollbook_dice.errors import RollError
from rollbook_dice.roller import Roller
from rollbook_dice.rulebook import Rulebook, Ruleset

ROOT = Path(__file__).parents[2]
MANUAL = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/rosters.md").read_text(encoding="utf-8"), re.DOTALL)
EXTENDS = "format: 1\nsite: {extends: necromunda}\n"


@pytest.fixture(scope="module")
def rules(real_book: Rulebook) -> Ruleset:
    return real_book.under("n23", [])


def project_of(folder: Path, **files: str) -> Project:
    (folder / "data").mkdir()
    for name, text in files.items():
        (folder / "data" / f"{name}.yaml").write_text(text, encoding="utf-8")
    project = load(folder)
    check(project)
    return project


def ask(rules: Ruleset, name: str, **arguments: Any) -> Any:
    return json.loads(json.dumps(call(rules, Roller(1), f"roster.{name}", arguments)))


def member(written: str) -> dict[str, Any]:
    """`sister/specialist flamer stub-gun+stub-gun-dumdum ?mount=60`: type, options, items, upgrades, typed prices."""
    head, *lines = written.split()
    kind, *options = head.split("/")
    items = []
    for line in lines:
        line, _, price = line.partition("=")
        offer, *upgrades = line.split("+")
        items.append(
            {"unlisted" if offer[0] == "?" else "offer": offer.lstrip("?"), "price": price, "upgrades": upgrades}
        )
    return {"type": kind, "options": options, "items": items}


def review(rules: Ruleset, group: str, members: str, setup: str = "gang-creation", **fields: Any) -> Any:
    roster = {"group": group, "members": [member(each) for each in members.split(",") if each], **fields}
    return ask(rules, "review", setup=setup, roster=roster)


def broken(result: Any) -> str:
    """The rules linked, with `?` after one that is unsettled."""
    return " ".join(notice["rule"]["id"] + "?" * notice["unsettled"] for notice in result["notices"])


@pytest.mark.parametrize(
    ("group", "members", "spent"),
    [
        ("escher", "gang-queen lasgun, sister lasgun lasgun", 125 + 5 + 50 + 10),
        ("delaque", "phantom/psyker lasgun", 85 + 30 + 15),
        ("orlock", "arms-master shotgun, gunner shotgun", 95 + 25 + 45 + 30),
        ("orlock", "gunner stub-gun+stub-gun-dumdum stub-gun", 45 + 5 + 5 + 5),
        ("orlock", "servitor servitor-heavy-bolter", 230 + 50),
        ("escher", "wyld-runner escher-cutter+twin-linked-plasma-gun", 45 + 85 + 110),
        ("palanite-enforcers", "patrolman/subjugator heavy-concussion-ram", 70 + 10 + 70),
        ("corpse-grinder-cult", "butcher paired-heavy-chain-cleavers", 130 + 130),
        ("goliath", "bully axe=0 ?wargear=35 ?weapon", 35 + 35),
    ],
)
def test_prices(rules: Ruleset, group: str, members: str, spent: int) -> None:
    result = review(rules, group, members)
    assert (result["spent"], result["left"]) == (spent, 1000 - spent)


@pytest.mark.parametrize(
    ("group", "members", "expected"),
    [
        ("escher", "gang-queen, sister", ""),
        ("escher", "sister", "standard-composition"),
        ("cawdor", "word-keeper, redemptor-priest, zealot, zealot", "standard-composition"),
        ("escher", "gang-queen, death-maiden, sister", "gang-fighters"),
        ("escher", "gang-queen, death-maiden, wyld-runner, little-sister, khimerix, hired-gun", ""),
        ("escher", "gang-queen, sister, phelynx", "gang-fighters?"),
        ("escher", "gang-queen, sister, sister, phelynx", ""),
        ("escher", "gang-queen, helion ?vehicle", "gang-fighters?"),
        ("escher", "gang-queen, sister, sister, helion", "vehicle-equipment"),
        ("escher", "gang-queen, sister flamer", "escher-equipment"),
        ("escher", "gang-queen, sister/specialist flamer", "specialist?"),
        ("escher", "gang-queen, little-sister boltgun", "escher-equipment"),
        ("goliath", "forge-tyrant, bruiser/specialist flamer", ""),
        ("goliath", "forge-tyrant, bruiser/specialist, bruiser/specialist", "specialist"),
        ("goliath", "forge-tyrant, bruiser shotgun+shotgun-inferno", "goliath-equipment"),
        ("goliath", "forge-tyrant heavy-bolter axe furnace-plates stub-gun, bully", "weapon-slots"),
        ("goliath", "forge-tyrant heavy-bolter stub-gun+stub-gun-dumdum furnace-plates, bully", ""),
        ("goliath", "forge-tyrant heavy-bolter axe frag-grenade, bully", "weapon-slots?"),
        ("goliath", "forge-tyrant ?large-weapon ?weapon ?mount, bully", "weapon-slots"),
        ("goliath", "forge-tyrant, road-thug ?vehicle stub-gun stub-gun stub-gun", "weapon-slots"),
        ("escher", "gang-queen escher-cutter+twin-linked-plasma-gun lasgun lasgun, sister", ""),
        ("escher", "gang-queen escher-cutter+twin-linked-plasma-gun lasgun lasgun lasgun, sister", "weapon-slots"),
        ("escher", "gang-queen escher-cutter, sister", "escher-cutter?"),
        ("van-saar", "prime, tek, tek, archeotek spider-rig digi-laser digi-laser digi-laser", ""),
        ("van-saar", "prime, tek, tek, archeotek digi-laser digi-laser digi-laser digi-laser", "van-saar-equipment"),
        ("van-saar", "prime, tek, tek, tek, cyberachnid, cyberachnid", "fighter-maximums?"),
        ("goliath", "forge-tyrant, bully, zerker, zerker", "fighter-maximums hangers-on-and-brutes?"),
        ("goliath", "forge-tyrant, bully, bully, bully, sumpkroc, sumpkroc", "fighter-maximums?"),
        ("goliath", "forge-tyrant, bully" + ", hanger-on" * 6, "hangers-on-and-brutes"),
        ("orlock", "road-captain, gunner, servitor servitor-heavy-bolter servitor-heavy-carapace", ""),
        ("orlock", "road-captain, gunner, servitor servitor-heavy-bolter servitor-heavy-flamer", "orlock-equipment"),
        ("palanite-enforcers", "captain, patrolman, patrolman", ""),
        ("palanite-enforcers", "captain, patrolman, patrolman/subjugator", "enforcer-composition"),
        ("palanite-enforcers", "captain/subjugator, patrolman, patrolman", "enforcer-composition"),
        ("palanite-enforcers", "captain/subjugator, patrolman/subjugator, patrolman/subjugator", ""),
        ("palanite-enforcers", "captain, sergeant, sergeant, patrolman, patrolman", "enforcer-composition"),
        ("palanite-enforcers", "captain, patrolman, patrolman, rookie", "enforcer-composition"),
        ("palanite-enforcers", "captain heavy-concussion-ram, patrolman, patrolman", "palanite-enforcers-equipment"),
        ("corpse-grinder-cult", "butcher, cutter, cutter, cutter", ""),
        ("corpse-grinder-cult", "butcher, cutter, cutter, cutter, cutter", "fighter-maximums"),
        ("corpse-grinder-cult", "butcher, skinner", "corpse-grinder-composition?"),
        ("corpse-grinder-cult", "butcher autopistol, initiate autopistol", "corpse-grinder-cult-equipment"),
        ("corpse-grinder-cult", "butcher ?wargear=870", ""),
        ("corpse-grinder-cult", "butcher ?wargear=871", "gang-creation"),
    ],
)
def test_limits(rules: Ruleset, group: str, members: str, expected: str) -> None:
    assert broken(review(rules, group, members)) == expected


def test_a_notice_gives_the_numbers_and_the_member(rules: Ruleset) -> None:
    (notice,) = review(rules, "goliath", "bully, forge-tyrant heavy-bolter heavy-stubber")["notices"]
    assert (notice["text"], notice["member"]) == ("Weapons fill 4 slots; the limit is 3.", 1)


@pytest.mark.parametrize(
    ("members", "used", "left"),
    [("road-captain", 0, 895), ("road-captain ?mount=50, gunner", 155, 955), ("iron-rider ?vehicle=500", 400, 865)],
)
def test_the_allowance_pays_only_for_what_it_covers(rules: Ruleset, members: str, used: int, left: int) -> None:
    result = review(rules, "orlock", members, allowance=True)
    assert (result["allowance"]["used"], result["left"]) == (used, left)


@pytest.mark.parametrize(
    ("typed", "budget"), [("", 1000), ("1250", 1250), (" 1,250 ", 1250), ("2 000", 2000), ("0", 0)]
)
def test_budget_as_typed(rules: Ruleset, typed: str, budget: int) -> None:
    assert review(rules, "escher", "", budget=typed)["budget"] == budget


@pytest.mark.parametrize("typed", ["-5", "12,5", "1.5", "lots", "²", "1000001", "9" * 100])
def test_a_bad_number_is_refused(rules: Ruleset, typed: str) -> None:
    with pytest.raises(RollError, match="not a whole number"):
        review(rules, "escher", "", budget=typed)


def test_offers_say_what_stands_in_the_way(rules: Ruleset) -> None:
    def refusals(group: str, buyer: str, *options: str) -> dict[str, str]:
        found = ask(rules, "offers", setup="gang-creation", group=group, buyer=buyer, options=options)
        return {offer["id"]: offer["refusal"] for section in found["sections"] for offer in section["offers"]}

    assert "boltgun" not in refusals("escher", "sister")
    assert refusals("escher", "sister")["flamer"] == "Specialist only"
    assert refusals("escher", "sister", "specialist")["flamer"] == ""
    assert refusals("palanite-enforcers", "captain", "subjugator")["sniper-rifle"] == "not with Subjugator"
    assert refusals("escher", "phelynx") == {}


def test_every_line_of_every_list_can_be_bought(rules: Ruleset) -> None:
    for group in ask(rules, "groups", setup="gang-creation")["groups"]:
        where, reached = {"setup": "gang-creation", "group": group["id"]}, set()
        for kind in ask(rules, "types", **where):
            sections = ask(rules, "offers", **where, buyer=kind["id"], options=[])["sections"]
            for keys in ([offer["id"] for offer in section["offers"]] for section in sections):
                (hired,) = review(rules, group["id"], " ".join([kind["id"], *keys]))["members"]
                reached |= {*keys, *(upgrade["id"] for item in hired["items"] for upgrade in item["upgrades"])}
        values = rules.entry(f"{group['id']}-equipment")["values"]
        assert reached == {key for lines in values.values() if isinstance(lines, dict) for key in lines}


def test_each_gangs_entry_names_the_fighters_that_it_can_hire(rules: Ruleset) -> None:
    for gang in rules.of_kind("gang"):
        types = ask(rules, "types", setup="gang-creation", group=gang["id"])
        assert gang["values"]["fighters"] == [kind["id"] for kind in types if kind["link"]]


def test_lines_that_the_data_has_lost_are_kept_and_reported(rules: Ruleset) -> None:
    result = review(rules, "escher", "gang-queen/gone retired=20 lasgun+lost, sister, bully")
    assert broken(result) == "escher escher-equipment escher-equipment escher gang-fighters?"
    assert [item["label"] for item in result["members"][0]["items"]] == ["retired", "Lasgun"]
    assert result["spent"] == 125 + 20 + 5 + 50


@pytest.mark.parametrize(("edition", "editions"), [("n23", ["2018–2022 rules"]), ("n18", ["2023 core rules"])])
def test_rules_from_another_edition_are_named(rules: Ruleset, edition: str, editions: list[str]) -> None:
    assert list(review(rules.book.under(edition, []), "delaque", "spyker")["borrowed"]) == editions


def test_the_manuals_gang_house_rule_and_limit(tmp_path: Path) -> None:
    gang, changes, limit, _ = MANUAL
    house = "sets: {club: {name: Club}}\nentries:\n- id: richer\n  sets: [club]\n" + re.sub(
        r"(?m)^(?=.)", "  ", changes
    )
    capped = gang.replace("limits: [gang-fighters]", "limits: [gang-fighters, champion-cap]") + limit
    project = project_of(tmp_path, club=EXTENDS + house, wardens=capped.replace("Ganger", "Champion"))
    assert project.faults == []
    official, club = project.book.under("n23", []), project.book.under("n23", ["club"])

    result = review(official, "drain-wardens", "sluice-boss flamer, wader flamer, wader autogun, wader")
    assert (result["spent"], broken(result)) == (485, "drain-warden-equipment champion-cap")
    assert review(official, "escher", "sister lasgun")["left"] == 945
    result = review(club, "escher", "sister lasgun")
    assert (result["left"], [rule["id"] for rule in result["house"]]) == (1190, ["richer"])


WARBANDS = f"""format: 1
kinds: {{warband: {{name: Warband}}, warrior: {{name: Warrior}}}}
entries:
{MANUAL[3]}
- id: reavers
  kind: warband
  values:
    equipment: smithy
    checks:
      size:
        need: count(members) >= 2
        say: Too few.
- {{id: raider, kind: warrior, values: {{warband: reavers, gold: 30}}}}
- {{id: spear}}
- id: smithy
  values:
    arms:
      spear: {{gold: 7, for: [raider]}}
  grids:
  - {{from: arms, columns: {{Item: "{{key}}"}}}}
"""


def test_another_game(tmp_path: Path) -> None:
    project = project_of(tmp_path, game=WARBANDS)
    assert project.faults == []
    result = review(project.book.under(), "reavers", "raider spear", setup="mustering")
    assert (result["left"], [notice["text"] for notice in result["notices"]]) == (463, ["Too few."])


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("count(members)", "count(member)", 'nothing is named "member"; did you mean "members"?'),
        ("Too few.", "Only {hired}.", 'no value is named "hired"'),
        ("say: Too few.", "wen: yes\n        say: Too few.", 'unknown key "wen"; did you mean "when"?'),
        ("for: [raider]", "for: [rader]", '"rader" is not a warrior; did you mean "raider"?'),
        ("for: [raider]", "with: veteran", '"veteran" is not an option'),
        ("for: [raider]", "on: speer", '"speer" is not a line of this list; did you mean "spear"?'),
        ("gold: 7", "gold: cheap", 'the price of "spear" in smithy needs a whole number'),
        ("gold: 30", "cost: 30", '"gold" in raider needs a whole number'),
        ("gold: 30", "gold: 30, options: [spear]", "cannot read these values"),
        ("warband: reavers", "warband: reaver", '"reaver" is not a warband; did you mean "reavers"?'),
    ],
)
def test_mistakes_in_data_are_found_at_their_line(tmp_path: Path, right: str, wrong: str, message: str) -> None:
    (fault,) = project_of(tmp_path, game=WARBANDS.replace(right, wrong)).faults
    assert message in fault.message
    assert fault.place is not None
    assert fault.place.line == WARBANDS[: WARBANDS.index(right)].count("\n") + 1


def link_to(raw: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(raw)).decode().rstrip("=") + "A"


@given(st.text(st.characters(), max_size=100))
def test_a_link_brings_back_the_roster_whatever_its_name(rules: Ruleset, name: str) -> None:
    result = review(rules, "escher", "sister/specialist stub-gun+stub-gun-dumdum=4", name=name)
    assert re.fullmatch(r"[\w-]+[A-Za-z0-9]", result["packed"], re.ASCII)
    assert ask(rules, "unpack", packed=result["packed"]) == result["roster"]


def test_a_link_cut_anywhere_is_refused(rules: Ruleset) -> None:
    packed = review(rules, "escher", "gang-queen boltgun, sister lasgun")["packed"]
    for length in range(len(packed)):
        with pytest.raises(RollError, match="cut short"):
            ask(rules, "unpack", packed=packed[:length])


@pytest.mark.parametrize(
    ("packed", "message"),
    [
        (link_to(b" " * 50_000_000), "damaged"),
        (link_to(b'{"name": "]]]\\"]]]", "extra": ' + b"[" * 20 + b"]" * 20 + b"}"), "damaged"),
        (link_to(b"9" * 10_000), "damaged"),
        (link_to(b'{"format": 2}'), "newer version"),
        (link_to(json.dumps({"members": [{}] * 101}).encode()), "100 lines at most"),
        (link_to(json.dumps({"name": "x" * 101}).encode()), "100 characters at most"),
        ("A" * 100_001, "too long"),
    ],
    ids=["bomb", "nesting", "number", "format", "members", "name", "length"],
)
def test_links_past_a_limit(rules: Ruleset, packed: str, message: str) -> None:
    with pytest.raises(RollError, match=message):
        ask(rules, "unpack", packed=packed)


_WORDS = st.text(max_size=5) | st.sampled_from(
    [
        "sister",
        "helion",
        "hanger-on",
        "specialist",
        "stub-gun",
        "stub-gun-dumdum",
        "escher-cutter",
        "mount",
        "12",
        "a--b",
    ]
)
_ANY = _WORDS | st.none() | st.booleans() | st.floats() | st.lists(st.integers(), max_size=1)
_PRICE = st.sampled_from(["", "0", "40"])
_ITEM = st.fixed_dictionaries(
    {}, optional={"offer": _WORDS, "unlisted": _WORDS, "price": _PRICE, "upgrades": st.lists(_WORDS, max_size=2)}
)
_MEMBER = st.fixed_dictionaries(
    {"type": _WORDS}, optional={"price": _PRICE, "options": st.lists(_WORDS, max_size=2), "items": st.lists(_ITEM)}
)


@given(st.lists(_MEMBER, max_size=4), st.booleans())
def test_any_well_formed_roster_adds_up(rules: Ruleset, members: list[Any], allowance: bool) -> None:
    roster = {"group": "escher", "members": members, "allowance": allowance}
    result = ask(rules, "review", setup="gang-creation", roster=roster)
    assert len(result["members"]) == len(members)
    assert result["left"] + result["spent"] == 1000 + (result["allowance"]["used"] if allowance else 0)


@given(st.text() | st.dictionaries(st.sampled_from(["group", "members", "budget", "format"]), _ANY).map(json.dumps))
def test_any_link_gives_a_roster_or_a_plain_refusal(rules: Ruleset, content: str) -> None:
    for packed in (content, link_to(content.encode())):
        with suppress(RollError):
            roster = ask(rules, "unpack", packed=packed)
            assert ask(rules, "review", setup="gang-creation", roster=roster)["roster"] == roster
