"""`rollbook new`, and the schema that its projects are wired to."""

import json
import os
import re
import subprocess
from pathlib import Path
from typing import Any

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from conftest import Scratch
from rollbook.source.files import SCHEMA_FILE, Layer, packaged_games
from rollbook.source.loader import load
from rollbook.source.schema import schema_text


@pytest.fixture(scope="module")
def example(tmp_path_factory: pytest.TempPathFactory) -> Scratch:
    scratch = Scratch(tmp_path_factory.mktemp("new") / "Café: club")
    scratch.succeed("new", ".")
    scratch.build()
    return scratch


@pytest.fixture(scope="module")
def club(tmp_path_factory: pytest.TempPathFactory) -> Scratch:
    scratch = Scratch(tmp_path_factory.mktemp("club"))
    scratch.succeed("new", ".", "--game", "necromunda")
    return scratch


def as_an_editor_reads(text: str) -> Any:
    """An editor types each value by YAML's rules, and takes every key for a string."""
    return json.loads(json.dumps(YAML(typ="safe").load(text), default=str))


def schema_errors(text: str) -> list[str]:
    return [error.message for error in Draft7Validator(json.loads(schema_text())).iter_errors(as_an_editor_reads(text))]


def test_the_example_game_has_its_own_dice_and_name(example: Scratch) -> None:
    assert example.json("roll", "marsh-crossing", "--dice", "12")["result"] == "Firm ground"
    assert example.json("odds", "satchel-contents")["outcomes"][-1]["probability"] == "1/100"
    assert [outcome["probability"] for outcome in example.json("odds", "ferry-fare")["outcomes"]] == [
        "5/27",
        "17/27",
        "5/27",
    ]
    assert "Café: club" in example.read("site/index.html")


def test_the_example_game_has_nothing_of_the_packaged_one(example: Scratch) -> None:
    assert not [
        name for name, content in example.files().items() if re.search(b"(?i)necromunda|games workshop", content)
    ]


def test_a_club_gets_official_results_until_it_switches_its_rules_on(club: Scratch) -> None:
    official = load(packaged_games()["necromunda"].root)
    project = load(club.root)
    assert project.faults + project.warnings == []
    ours, theirs = project.book.under(), official.book.under()
    assert all(ours.entry(target) == theirs.entry(target) for target in official.records)
    assert project.book.under(house=["club"]).entry("fighter-lasting-injury")["rows"][-1]["name"] == "Left for Dead"
    assert ours.entry("hold-the-lift")["kind"] == "scenario"


@pytest.mark.parametrize("present", ["mkdocs.yml", "data/mine.yaml"])
def test_a_folder_that_has_a_project_is_refused(tmp_path: Path, present: str) -> None:
    scratch = Scratch(tmp_path)
    scratch.write({present: "mine"})
    assert scratch.run("new", ".").code == 1
    assert scratch.files() == {present: b"mine"}


def test_other_files_in_the_folder_stay(tmp_path: Path) -> None:
    scratch = Scratch(tmp_path)
    scratch.write({".gitignore": "mine"})
    scratch.succeed("new", ".")
    assert scratch.read(".gitignore") == "mine"


def test_each_data_file_points_at_the_schema(example: Scratch, club: Scratch) -> None:
    for scratch in (example, club):
        for file in Layer(scratch.root).data():
            assert (file.path.parent / file.read().split("$schema=")[1].split("\n")[0]).samefile(
                scratch.root / SCHEMA_FILE
            )


def test_a_build_brings_an_old_schema_up_to_date(example: Scratch) -> None:
    example.write({SCHEMA_FILE: "{}"})
    example.succeed("build")
    assert example.read(SCHEMA_FILE) == schema_text()


def test_the_schema_accepts_all_real_data(example: Scratch, club: Scratch) -> None:
    Draft7Validator.check_schema(json.loads(schema_text()))
    layers = [Layer(example.root), Layer(club.root), *packaged_games().values()]
    errors = {file.name: schema_errors(file.read()) for layer in layers for file in layer.data()}
    assert len(errors) > 50
    assert {name: found for name, found in errors.items() if found} == {}


@pytest.mark.parametrize(
    "mistake",
    [
        "entires: []",
        "entries: {name: A}",
        "entries: [{name: A, sumary: B}]",
        "entries: [{name: A, rows: {1: {nme: B}}}]",
        "entries: [{name: A, rows: {1: {then: {dice: D6}}}}]",
        "entries: [{name: A, source: {confidence: sure}}]",
        "entries: [{name: A, modifiers: {x: {value: lots}}}]",
        "entries: [{name: A, changes: {b: {valeus: {}}}}]",
        "sets: {club: {summary: No name}}",
    ],
)
def test_the_schema_rejects_mistakes(mistake: str) -> None:
    assert schema_errors(mistake)


@pytest.mark.parametrize(
    ("wheels", "address", "installed"),
    [
        (
            ["rollbook-0.9.0-py3-none-any.whl", "rollbook-0.10.0-py3-none-any.whl"],
            "",
            "./rollbook-0.10.0-py3-none-any.whl",
        ),
        ([], "git+https://example.org/rollbook", "git+https://example.org/rollbook"),
        ([], "", None),
    ],
)
def test_the_workflow_installs_the_newest_wheel_or_a_git_address(
    example: Scratch, tmp_path: Path, wheels: list[str], address: str, installed: str | None
) -> None:
    steps = as_an_editor_reads(example.read(".github/workflows/pages.yml"))["jobs"]["publish"]["steps"]
    script = next(step["run"] for step in steps if step.get("name") == "Install Rollbook")
    Scratch(tmp_path).write(dict.fromkeys(wheels, ""))
    command = ["bash", "-ec", f'python() {{ echo "$@"; }}\n{script}']
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | {"ROLLBOOK": address}, capture_output=True, text=True)
    assert (done.stdout if done.returncode == 0 else None) == (installed and f"-m pip install {installed}\n")
