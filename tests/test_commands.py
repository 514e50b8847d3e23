"""The commands: `roll` and `odds`, finding the project, and what they say of bad input."""

import json
import re

import pytest

from conftest import SETTINGS, Scratch
from rollbook.cli import main


@pytest.fixture
def anywhere(scratch):
    """A folder that is no project, so the packaged game is used."""
    (scratch.root / "mkdocs.yml").unlink()
    return scratch.run


def test_a_roll_shows_each_step(anywhere):
    words = ("roll", "fighter-lasting-injury", "--edition", "n18", "--dice", "6,1", "--seed", "3")
    rolled = json.loads(anywhere(*words, "--json").out)
    assert (rolled["total"], rolled["dice"], rolled["result"]) == (61, [6, 1], "Critical Injury")
    assert [step["target"] for step in rolled["steps"]][:2] == ["fighter-lasting-injury", "medical-escort"]
    assert anywhere(*words).out.startswith("Lasting Injury: D66 [6, 1] = 61: Critical Injury\n")
    assert anywhere(*words) == anywhere(*words)


def test_rolls_differ_without_a_seed(anywhere):
    assert anywhere("roll", "20D100").out != anywhere("roll", "20D100").out


def test_a_nameless_row_gives_its_text(anywhere):
    result = json.loads(anywhere("roll", "uprising-scenario", "--dice", "3,4", "--json").out)["result"]
    assert "Hit & Run" in result
    assert "Show of Force" in result


def test_odds_of_an_expression(anywhere):
    outcomes = json.loads(anywhere("odds", "2d6", "--modifier", "-1", "--json").out)["outcomes"]
    assert [(each["result"], each["probability"]) for each in outcomes][::5] == [(1, "1/36"), (6, "1/6"), (11, "1/36")]
    assert "7+  Write-off" in anywhere("odds", "vehicle-lasting-damage").out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["roll", "fighter-lasting-injry"], 'did you mean "fighter-lasting-injury"?'),
        (["roll", "n26-lasting-injury"], 'unknown id "n26-lasting-injury"; did you mean'),
        (["roll", "d66-names"], 'unknown id "d66-names"'),
        (["roll", "D6 keep highest 3"], "keeps 3 of 1"),
        (["roll", "D6+injry"], "cannot read the dice"),
        (["roll", "d20/2"], "cannot read the dice"),
        (["roll", "boltgun"], "Boltgun is not a table"),
        (["roll", "2D"], "cannot read the dice"),
        (["roll", "D6", "--edition", "n99"], "the editions are n18, n23, n26"),
        (["roll", "D6", "--house", "gonhammer"], 'did you mean "goonhammer"?'),
        (["roll", "D6", "--modifier", "x"], "not a whole number"),
        (["roll", "D66", "--dice", "7,1"], "shows 1 to 6"),
        (["odds", "injury-die", "--modifier", "1"], "takes no modifier"),
        (["build"], "there is no mkdocs.yml here"),
    ],
)
def test_bad_input_gets_a_message(anywhere, words, message):
    outcome = anywhere(*words)
    assert (outcome.code, outcome.out) == (1, "")
    assert message in outcome.err


def test_an_edit_is_rolled_at_once(scratch):
    for result in ("Rain", "Snow"):
        scratch.write({"data/x.yaml": f"entries:\n- {{id: sky, dice: D6, rows: {{1-6: {result}}}}}\n"})
        assert [scratch.json("roll", "sky")["result"] for _ in range(2)] == [result] * 2


def test_commands_find_the_project_from_its_data_folder(scratch):
    scratch.write({"data/x.yaml": "entries:\n- {id: sky, dice: D6, rows: {1-6: Rain}}\n"})
    scratch.root /= "data"
    assert "Rain" in scratch.run("roll", "sky").out


def test_the_settings_may_have_the_name_that_properdocs_asks_for(scratch):
    (scratch.root / "mkdocs.yml").rename(scratch.root / "properdocs.yml")
    assert (scratch.build() / "index.html").is_file()


def test_an_import_from_any_folder_of_a_new_project_adds_to_it(tmp_path):
    Scratch(tmp_path).succeed("new", ".")
    sheets = Scratch(tmp_path / "sheets" / "old").write({"sky.csv": "D2,Result\n1,Rain\n2,Snow"})
    sheets.succeed("import", "sky.csv")
    assert list(sheets.files()) == ["sky.csv"]
    assert Scratch(tmp_path).json("roll", "sky", "--dice", "2")["result"] == "Snow"


@pytest.mark.parametrize(
    ("files", "words", "start"),
    [
        ({"mkdocs.yml": SETTINGS + "copyright: Ours: all\n"}, [], "mkdocs.yml:5:16: cannot read this"),
        ({"mkdocs.yml": SETTINGS + "site_url: club.example\n"}, [], "mkdocs.yml:5: site_url: The URL isn't valid"),
        ({"mkdocs.yml": "site_name: Café".encode("cp1252")}, [], "mkdocs.yml: this is not plain UTF-8"),
        ({"content/ab.md": "[a](ab.md)\n\n[b](b.md)"}, ["--strict"], "warning: content/ab.md:3: this page contains"),
        ({"content/a.md": "# A\n\n[b](#gone)"}, ["--strict"], "warning: content/a.md:3: this page contains"),
        (
            {"content/a.md": "<div markdown>\n" * 999 + "</div>\n" * 999},
            [],
            "content/a.md: this page nests its blocks too deeply",
        ),
        ({"content/r/sky.md": "# Mine", "data/x.yaml": "entries: [{id: sky}]"}, [], "r/sky.html: Rollbook makes"),
        ({}, ["--zip", "content/all.zip"], "content/all.zip: each archive would hold"),
        ({}, ["--site-dir", "data/out"], "data/out: this is among the project's sources"),
    ],
)
def test_a_build_that_cannot_go_on_says_where(scratch, files, words, start):
    outcome = scratch.write(files).run("build", *words)
    assert outcome.code == 1
    assert outcome.err.removeprefix(f"{scratch.root}/").startswith(start)
    assert not scratch.site.exists()


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert re.fullmatch(r"rollbook \d+\.\d+\S*\n", capsys.readouterr().out)
