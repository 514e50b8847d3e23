"""The attack tool's rules, form and playthrough, through the calls that the page makes."""

from collections import Counter
from fractions import Fraction
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook.source.loader import load
from rollbook_dice.api import call
from rollbook_dice.names import kebab
from rollbook_dice.odds import odds
from rollbook_dice.roller import Roller
from rollbook_dice.rulebook import Rulebook, Ruleset
from rollbook_dice.text import plain


def forecast(rules: Ruleset, query: str) -> Any:
    return call(rules, Roller(0), "attack.forecast", {"answers": dict(parse_qsl(query, keep_blank_values=True))})


def play(rules: Ruleset, query: str, throws: str = "", roll: str = "", seed: int = 0) -> Any:
    arguments = {"answers": dict(parse_qsl(query)), "throws": throws.split(), "roll": roll}
    return call(rules, Roller(seed), "attack.play", arguments)


def bars(page: Any, chart: str) -> dict[str, Fraction]:
    assert page["errors"] == []
    found = [bar for each in page["charts"] if each["id"] == chart for bar in each["bars"]]
    return {bar["name"]: Fraction(bar["probability"]) for bar in found}


def fields(page: Any) -> dict[str, Any]:
    return {field["name"]: field for section in page["form"] for field in section["fields"]}


def needs(page: Any, stage: str) -> str:
    return str(next(bar["note"] for bar in page["charts"][0]["bars"] if bar["name"] == stage).split(";")[0])


@pytest.fixture(scope="module")
def rules(real_book: Rulebook) -> Ruleset:
    return real_book.under("n23", [])


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("weapon=lasgun", "3+"),
        ("weapon=lasgun&range=long&cover=partial", "5+"),
        ("weapon=lasgun&range=long&prone=1", "5+"),
        ("weapon=lasgun&prone=1", "3+"),
        ("weapon=lasgun&aim=1&attacker-bs=2", "2+"),
        ("weapon=lasgun&blind-fire=1&engaged=1&twin-guns=1", "6+, then 4+"),
        ("weapon=frag-grenade&point=1", "6+"),
        ("weapon=smoke-grenade&point=1", "4+"),
        ("weapon=flamer&cover=full", "automatic"),
        ("weapon=stub-gun&mode=fight&attacker-a=3&charging=1", "4+"),
        ("weapon=sword&assist=2&interference=1&turn=1&two-weapons=1", "3+ on 2 dice"),
        ("weapon=sword&broken=1&unseen=1&turn=1", "impossible"),
        ("weapon=chain-glaive&two-weapons=1", "5+"),
        ("weapon=chain-glaive&range=long", "4+"),
        ("weapon=paired-heavy-chain-cleavers&attacker=butcher&charging=1", "2+ on 6 dice"),
        ("weapon=axe&traits=melee,digi", "4+ on 2 dice"),
    ],
)
def test_the_roll_to_hit(rules: Ruleset, query: str, wanted: str) -> None:
    assert needs(forecast(rules, query), "Hit") == wanted


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("weapon=fighting-knife", "4+"),
        ("weapon=fighting-knife&behind=1", "3+"),
        ("weapon=axe&attacker-s=5", "2+"),
        ("weapon=axe&traits=melee,lance&riding=1&target-t=5", "4+"),
        ("weapon=choke-gas-grenade&armour=hazard-suit", "3+"),
        ("weapon=choke-gas-grenade&armour=hazard-suit&respirator=1", "6+"),
        ("weapon=needle-rifle&armour=hazard-suit&respirator=1", "3+"),
        ("weapon=grav-gun&target-s=4", "5+"),
        ("weapon=smoke-grenade", "impossible"),
    ],
)
def test_the_roll_to_wound(rules: Ruleset, query: str, wanted: str) -> None:
    assert needs(forecast(rules, query), "Wound") == wanted


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("weapon=lasgun&cover=full", "no save"),
        ("weapon=flamer&cover=full", "armour save 6+"),
        ("weapon=frag-grenade&armour=flak-armour&cover=partial", "armour save 4+"),
        ("weapon=frag-grenade&extras=conversion-field&cover=partial", "field save 5+"),
        ("weapon=hand-flamer&armour=plate-mail&behind=1", "armour save 6+"),
        ("weapon=frag-grenade&armour=plate-mail&behind=1", "armour save 5+"),
        ("weapon=lasgun&armour=heavy-carapace", "armour save 3+"),
        ("weapon=lasgun&armour=heavy-carapace&prone=1", "armour save 4+"),
        ("weapon=lasgun&armour=heavy-carapace&behind=1", "armour save 4+"),
        ("weapon=meltagun&armour=armourweave", "armour save 6+"),
        ("weapon=meltagun&armour=reflec-shroud", "armour save 5+"),
        ("weapon=boltgun&armour=reflec-shroud", "armour save 6+"),
        ("weapon=boltgun&armour=hardened-layered-flak", "armour save 6+"),
        ("weapon=heavy-bolter&armour=hardened-layered-flak", "armour save 6+"),
        ("weapon=lasgun&armour=hardened-layered-flak", "armour save 5+"),
        ("weapon=lasgun&extras=armoured-undersuit", "armour save 6+"),
        ("weapon=lasgun&armour=mesh-armour&extras=armoured-undersuit,armoured-bodyglove", "armour save 4+"),
        ("weapon=lasgun&extras=ablative-overlay", "armour save 5+"),
        ("weapon=lasgun&armour=mesh-armour&extras=ablative-overlay&saves-made=1", "armour save 4+"),
        ("weapon=lasgun&extras=ablative-overlay&saves-made=2", "no save"),
        ("weapon=axe&armour=mesh-armour&extras=scrap-shield", "armour save 5+"),
        ("weapon=axe&armour=mesh-armour&extras=scrap-shield&reaction=1", "armour save 4+"),
        ("weapon=axe&armour=mesh-armour&shield=1", "armour save 3+"),
        ("weapon=lasgun&armour=mesh-armour&shield=1", "armour save 4+"),
        ("weapon=sword&armour=heavy-carapace&shield=1", "armour save 3+"),
        ("weapon=axe&armour=mesh-armour&shield=1&behind=1", "armour save 5+"),
        ("weapon=axe&traits=melee,shield-breaker&armour=mesh-armour&shield=1", "armour save 5+"),
        ("weapon=needle-rifle&extras=displacer-field", "no save"),
        ("weapon=web-gun&extras=refractor-field", "no save"),
        ("weapon=lasgun&target=cutter", "armour save 4+"),
        ("weapon=meltagun&target=butcher", "butcher mask save 6+"),
    ],
)
def test_the_save(rules: Ruleset, query: str, wanted: str) -> None:
    assert needs(forecast(rules, query), "Beat the save") == wanted


@pytest.mark.parametrize(
    ("query", "effect", "wanted"),
    [
        ("weapon=flamer", "Blaze", "1/2"),
        ("weapon=flamer&armour=hazard-suit", "Blaze", "0"),
        ("weapon=web-gun", "Webbed", "2/3"),
        ("weapon=lasgun", "Pinned", "2/3"),
        ("weapon=lasgun&engaged=1", "Pinned", "0"),
        ("weapon=choke-gas-grenade", "Pinned", "0"),
        ("weapon=stun-grenade", "Concussion", "1/2"),
        ("weapon=photon-flash-grenade&target-i=3", "Blind", "1/6"),
        ("traits=cursed", "Insane", "5/24"),
        ("weapon=subjugation-pattern-grenade-launcher&line=scare&range=long", "Broken", "13/54"),
        ("weapon=harpoon-launcher&target-s=4", "Dragged", "5/12"),
        ("weapon=shotgun&target-s=5", "Knockback", "1/3"),
        ("weapon=axe&attacker-a=2", "Disarmed", "11/36"),
        ("weapon=axe&parries=1", "Disarmed", "1/12"),
        ("weapon=flail&parries=1", "Entangled", "1/6"),
        ("weapon=plasma-gun&line=maximal", "Attacker goes Out of Action", "1/12"),
        ("weapon=heavy-bolter", "Ammo symbol rolled", "11/36"),
        ("weapon=hand-flamer&extras=refractor-field", "Field burns out", "1/36"),
    ],
)
def test_other_effects(rules: Ruleset, query: str, effect: str, wanted: str) -> None:
    assert bars(forecast(rules, query), "effects").get(effect, 0) == Fraction(wanted)


@pytest.mark.parametrize(
    ("query", "throws", "title", "lines"),
    [
        ("weapon=lasgun", "2", "No damage", []),
        ("weapon=bolt-pistol&target-w=3", "3 3", "Loses Wounds only", ["Wounds lost: 2, leaving 1", "Pinned"]),
        (
            "weapon=maul-club",
            "4 4 5 serious-injury serious-injury",
            "Seriously Injured",
            ["Wounds lost: 1, leaving 0", "Flesh Wounds gained: 1"],
        ),
        (
            "weapon=maul-club",
            "4 4 1 out-of-action out-of-action",
            "Out of Action",
            ["Wounds lost: 1, leaving 0", "Out of Action results: 2"],
        ),
        ("weapon=stiletto-knife&target-t=1", "4 1 flesh-wound", "Out of Action", []),
        (
            "weapon=stiletto-knife&traits=melee,toxin,haemophagic&attacker-a=2",
            "4 4 2 2 flesh-wound",
            "Flesh Wound",
            ["Flesh Wounds gained: 1"],
        ),
        (
            "weapon=unarmed-attacks&traits=melee,force&psyker=1&target-w=2",
            "6 4",
            "Out of Action",
            ["Wounds lost: 2, leaving 0", "Out of Action results: 1"],
        ),
        (
            "mode=fight&traits=hexagrammatic&target-psyker=1&target-w=3",
            "4 4",
            "Loses Wounds only",
            ["Wounds lost: 2, leaving 1"],
        ),
        (
            "mode=fight&attacker-a=3&target-w=3&extras=ablative-overlay",
            "4 4 4  4 5  4 5  4",
            "Loses Wounds only",
            ["Wounds lost: 2, leaving 1"],
        ),
        (
            "mode=fight&attacker-a=2&target-w=3&extras=refractor-field",
            "4 4  4 5 1  4",
            "Loses Wounds only",
            ["Wounds lost: 1, leaving 2", "Field burns out"],
        ),
    ],
)
def test_physical_dice_play_the_attack_out(
    rules: Ruleset, query: str, throws: str, title: str, lines: list[str]
) -> None:
    played = play(rules, query, throws)
    assert (played["throws"], played["ending"]) == (throws.split(), {"title": title, "lines": lines})


def test_playing_every_throw_gives_the_odds(rules: Ruleset) -> None:
    query = "weapon=bolt-pistol&armour=mesh-armour&attacker-bs=6&target-t=5"
    sides = {"flesh-wound": 2, "serious-injury": 3}
    endings: Counter[str] = Counter()
    waiting = [("", Fraction(1))]
    while waiting:
        throws, chance = waiting.pop()
        played = play(rules, query, throws)
        if "ending" in played:
            endings[played["ending"]["title"]] += chance
        for option in played.get("next", {}).get("options", ()):
            waiting.append((f"{throws} {option['value']}", chance * sides.get(option["value"], 1) / 6))
    assert endings == bars(forecast(rules, query), "endings")


def test_rolled_dice_replay(rules: Ruleset) -> None:
    query = "weapon=heavy-bolter&target=butcher"
    rolled = [play(rules, query, roll="all", seed=seed) for seed in range(10)]
    assert all(play(rules, query, " ".join(game["throws"])) == game for game in rolled)
    assert len({game["ending"]["title"] for game in rolled}) > 1
    assert len(play(rules, query, "6", roll="one")["throws"]) == 2


def test_a_throw_that_does_not_fit_is_dropped(rules: Ruleset) -> None:
    played = play(rules, "weapon=lasgun", "6 7 6")
    assert (played["throws"], played["next"]["title"]) == (["6"], "To wound")
    assert '"7"' in played["warning"]


@pytest.mark.parametrize("edition", ["n18", "n23", "n26"])
def test_every_stat_line_has_odds_and_accounts_for_its_traits(real_book: Rulebook, edition: str) -> None:
    rules = real_book.under(edition, real_book.header["sets"])
    for weapon in rules.of_kind("weapon"):
        for line in weapon.get("profiles", ()):
            page = forecast(rules, f"weapon={weapon['id']}&line={kebab(line.get('name', ''))}")
            assert sum(bars(page, "endings").values()) == 1, weapon["id"]
            assert not [field for field in fields(page).values() if "warning" in field], weapon["id"]
            named = {part["link"] for group in page["traits"] for part in group["names"] if "link" in part}
            assert named == {trait.split(" (")[0] for trait in line.get("traits", ())}


def test_a_fighter_gives_its_own_numbers_and_no_others(rules: Ruleset) -> None:
    for fighter in rules.of_kind("fighter"):
        stats = fighter["profiles"][0]["stats"]
        page = forecast(rules, f"weapon=lasgun&attacker={fighter['id']}&target={fighter['id']}")
        skill = fields(page)["attacker-bs"]
        assert skill["value"] == stats["BS"] if stats["BS"].endswith("+") else "error" in skill
        toughness = stats.get("T", "")
        assert (
            fields(page)["target-t"]["value"] == toughness
            if toughness.isdigit()
            else "warning" in fields(page)["target"]
        )


def test_traits_that_are_not_counted_are_named(real_book: Rulebook) -> None:
    def groups(edition: str, weapon: str) -> dict[str, str]:
        page = forecast(real_book.under(edition, []), f"weapon={weapon}")
        return {group["title"]: plain(group["names"]) for group in page["traits"]}

    wanted = {"Not counted": "Impale", "Counted": "Drag", "No effect on these odds": "Scarce"}
    assert groups("n23", "harpoon-launcher") == wanted
    assert groups("n26", "power-sword")["Not counted"] == "Power"


def test_a_weapon_known_only_by_name_gets_no_made_up_numbers(rules: Ruleset) -> None:
    page = forecast(rules, "weapon=eviscerator")
    assert [fields(page)[name]["value"] for name in ("str", "ap", "dmg")] == ["–"] * 3
    assert "no stat line for Eviscerator" in plain(page["cautions"][0])


def test_another_editions_numbers_are_labelled(real_book: Rulebook) -> None:
    page = forecast(real_book.under("n26", []), "weapon=boltgun")
    assert [plain(line) for line in page["cautions"]] == [
        "Our sources have no N26 version of these, so N23 is used: Boltgun, Rapid Fire.",
        "Our sources give no weapon's Lethality. Type it, and check the rest of the line.",
        "Our sources lack modifiers for the Ranged hit roll. Type any that apply.",
    ]
    assert "lethality" in fields(page)
    assert not {"dmg", "acc-short", "aim"} & fields(page).keys()
    assert forecast(real_book.under("n23", []), "weapon=boltgun")["cautions"] == []


@pytest.mark.parametrize(
    ("house", "query", "stage", "official", "changed"),
    [
        ("unwieldy-snap-shot", "weapon=heavy-stubber&snap-shot=1", "Hit", "4+", "5+"),
        ("masks-in-arc-only", "target=cutter&behind=1", "Beat the save", "armour save 5+", "armour save 6+"),
    ],
)
def test_packaged_house_rules(
    real_book: Rulebook, house: str, query: str, stage: str, official: str, changed: str
) -> None:
    assert needs(forecast(real_book.under("n23", []), query), stage) == official
    page = forecast(real_book.under("n23", [house]), query)
    assert needs(page, stage) == changed
    assert house in {part.get("link") for line in page["cautions"] for part in line}


def test_stray_shots_are_rarer_under_the_house_rule(real_book: Rulebook) -> None:
    def hit(house: list[str]) -> str:
        outcomes = odds(real_book.under("n23", house), "stray-shots")["outcomes"]
        return str(next(outcome["probability"] for outcome in outcomes if outcome["result"] == "Hit"))

    assert (hit([]), hit(["a-and-a"]), hit(["necrodamus"])) == ("1/2", "1/6", "1/6")


def club_rules(folder: Path, entries: str) -> Ruleset:
    (folder / "data").mkdir()
    start = "format: 1\nsite: {extends: necromunda}\nsets: {club: {name: Club}}\nentries:\n"
    (folder / "data/club.yaml").write_text(start + entries)
    return load(folder).book.under("n23", ["club"])


def test_a_clubs_own_rules_and_traits_change_the_odds(tmp_path: Path) -> None:
    entries = """
- {id: barbed, kind: trait, summary: Hurts more., values: {on_wound_roll: 5+, damage_bonus: +1}}
- id: club-shooting
  sets: [club]
  summary: Our changes.
  changes:
    cover: {values: {levels: {partial: {hit: -2}}}}
    to-wound: {values: {needs: {equal: {roll: 3+}}}}
    injury-die: {faces: [{name: Flesh Wound, count: 3}, {name: Out of Action, count: 1}]}
"""
    page = forecast(club_rules(tmp_path, entries), "traits=barbed&cover=partial&target-w=2")
    assert bars(page, "stages")["Wound"] == Fraction(1, 6) * Fraction(4, 6)
    assert bars(page, "endings")["Out of Action"] == Fraction(1, 6) * Fraction(2, 6) * Fraction(1, 4)


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ("cover: {replace: true, summary: Gone.}", 'Cover has no value "levels.open.name"'),
        ("to-wound: {replace: true, summary: Gone.}", 'Wound roll has no value "needs.equal.roll"'),
        ("rending: {values: {damage_bonus: D3}}", '"damage_bonus" of Rending must be a whole number from -20 to 20'),
        ("scattershot: {values: {wound_rolls: D6x1000}}", "Scattershot may give 20 wound rolls at most"),
        ("injury-die: {faces: [{name: Bruise, count: 6}]}", 'does not say what the result "Bruise" does'),
    ],
)
def test_a_house_rule_that_the_tool_cannot_follow_is_named(tmp_path: Path, change: str, error: str) -> None:
    rules = club_rules(tmp_path, f"- {{id: odd, sets: [club], summary: Odd., changes: {{{change}}}}}")
    assert error in forecast(rules, "traits=rending,scattershot")["errors"][0]


def test_a_modifier_that_stands_in_two_entries_agrees(rules: Ruleset) -> None:
    modifiers = [*rules.value("ranged-hit.modifiers").values(), *rules.value("close-combat-hit.modifiers").values()]
    twins = [modifier for modifier in modifiers if "same_as" in modifier]
    assert twins
    assert [rules.value(twin["same_as"]) for twin in twins] == [twin["value"] for twin in twins]


@pytest.mark.parametrize(
    ("query", "error"),
    [
        ("target-t=0", "Toughness must be a whole number from 1 to 20."),
        ("target-w=two", "Wounds left must be a whole number from 0 to 20."),
        ("dmg=11", "Damage must be a whole number from 0 to 10."),
        ("str=S*2", "Strength must be from 1 to 20, or like S+1, or a dash."),
        ("weapon=autogun&firepower=99", "Rapid Fire dice must be a whole number from 1 to 6."),
        (
            "mode=fight&attacker-a=10&charging=1&traits=paired,power,rapid-fire,scattershot&firepower=6",
            "This attack has too many outcomes for exact odds. Use fewer dice or traits.",
        ),
    ],
)
def test_numbers_past_a_limit_are_refused_and_the_form_stays(rules: Ruleset, query: str, error: str) -> None:
    page = forecast(rules, query)
    assert (page["errors"], "charts" in page) == ([error], False)
    assert dict(parse_qsl(query)).keys() <= fields(page).keys()


def test_numbers_read_as_players_type_them(rules: Ruleset) -> None:
    typed = forecast(rules, "str= s %2B 1&ap=−1&save=4%2B&field-save=-&attacker-bs= 3 &modifier=")
    assert typed["charts"] == forecast(rules, "str=4&ap=-1&save=4&attacker-bs=3")["charts"]


def test_an_unknown_choice_is_ignored_with_a_warning(rules: Ruleset) -> None:
    page = forecast(rules, "weapon=pea-shooter&traits=shock,nonsense")
    assert page["charts"] == forecast(rules, "traits=shock")["charts"]
    assert [name for name, field in fields(page).items() if "warning" in field] == ["weapon", "traits"]


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_any_answers_give_odds_or_an_error(real_book: Rulebook, data: st.DataObject) -> None:
    rules = real_book.under(data.draw(st.sampled_from(["n23", "n26"])), [])
    answers: dict[str, str] = {}
    page = forecast(rules, "")
    for _ in range(5):
        field = data.draw(st.sampled_from(list(fields(page).values())))
        offered = [option["value"] for option in field.get("options", ())] or ["0", "1", "2", "-1", ""]
        answers[field["name"]] = data.draw(st.sampled_from(offered) | st.text(max_size=4))
        page = call(rules, Roller(0), "attack.forecast", {"answers": answers})
        assert page["errors"] or sum(bars(page, "endings").values()) == 1
