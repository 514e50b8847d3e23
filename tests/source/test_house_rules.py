"""Editions and house rules, as a club writes them."""

import json

import pytest

CLUB = """
site: {extends: necromunda}
sets:
  club: {name: Our club}
entries:
- id: kind-doc
  sets: [club]
  changes:
    fighter-lasting-injury--memorable-death: {name: Close Call, text: Lives.}
- id: short-nap
  sets: [club]
  changes:
    fighter-lasting-injury:
      rows: {15-16: {name: Winded}}
- id: three-rolls
  sets: [club]
  changes:
    fighter-lasting-injury: {values: {per: battle}}
"""


@pytest.fixture
def club(scratch):
    scratch.write({"data/club.yaml": CLUB})
    return lambda *words: json.loads(scratch.run(*words, "fighter-lasting-injury", "--json").out)


def test_a_rule_changes_its_row_only_while_it_is_on(club):
    assert club("roll", "--dice", "66")["result"] == "Memorable Death"
    assert club("roll", "--dice", "66", "--house", "club")["result"] == "Close Call"
    assert club("roll", "--dice", "66", "--house", "kind-doc", "--edition", "N18")["text"] == "Lives."


def test_new_rows_take_over_only_the_totals_that_they_cover(club):
    rows = [(row["range"], row["result"], row["probability"]) for row in club("odds", "--house", "club")["outcomes"]]
    assert rows[4:6] == [("15-16", "Winded", "1/18"), ("21-26", "Out Cold", "1/6")]


def test_the_later_set_wins_and_says_so(club):
    rolled = club("roll", "--house", "club,a-and-a")
    assert rolled["overruled"] == [{"rule": "single-injury-roll", "by": "three-rolls"}]


def test_a_club_sets_its_defaults_and_an_empty_list_turns_them_off(club, scratch):
    scratch.write({"data/club.yaml": CLUB.replace("necromunda}", "necromunda, edition: n18, house: club}")})
    assert (club("roll", "--dice", "66")["result"], club("roll")["edition"]) == ("Close Call", "n18")
    assert club("roll", "--dice", "66", "--house", "")["result"] == "Memorable Death"


def test_a_missing_edition_borrows_the_nearest_and_says_so(scratch):
    scratch.write({"data/club.yaml": CLUB})
    assert "No N26 version is known; this is the N23 one." in scratch.run("roll", "dominion", "--edition", "n26").out


def test_a_club_keeps_its_entry_when_the_package_has_the_same_id(scratch):
    scratch.write({"data/club.yaml": CLUB + "- {id: outlander, dice: D6, rows: {1-6: Ours}}\n"})
    assert json.loads(scratch.run("roll", "outlander", "--json").out)["result"] == "Ours"


def test_a_rule_that_leaves_a_gap_is_a_fault_at_the_rule(scratch):
    scratch.write({"data/club.yaml": CLUB.replace("rows: {15-16", "dice: D66\n      rows: {15-16")})
    assert "data/club.yaml:14:14: fighter-lasting-injury has no row for 11-14" in scratch.run("check").err
