"""`rollbook import` on CSV and TSV files."""

import random
from pathlib import Path

import pytest

from conftest import Scratch

CLEAN = '2D6,Result,Effect\n2-6,Café,"Rest, then move"\n7-12,Fog,Sight is short\n'
TABLE_FILE = "data/tables/bad-weather.yaml"


def imported(folder: Path, content: str | bytes, name: str = "Bad Weather.csv") -> str:
    """The data file, less the comment that says where it came from."""
    scratch = Scratch(folder)
    scratch.write({name: content.encode() if isinstance(content, str) else content})
    scratch.succeed("import", name)
    return scratch.read(TABLE_FILE).partition("\n")[2]


def test_a_sheet_rolls_under_its_files_name(tmp_path: Path) -> None:
    imported(tmp_path, CLEAN)
    assert (
        Scratch(tmp_path).json("odds", "bad-weather")["outcomes"][0].items()
        >= {"result": "Café", "probability": "5/12"}.items()
    )
    assert "Rest, then move" in Scratch(tmp_path).json("roll", "bad-weather", "--dice", "1,2")["text"]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("-", "–").encode("cp1252"),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "2d6;Result;Effect\n2−6;Café;Rest, then move\n7—12;Fog;Sight is short",
        "sep=;\n2D6;Result;Effect;\n2-6;Café;Rest, then move;\n;;;\n7-12;Fog;Sight is short;\n;;;\n",
        "2 D6\tResult\tEffect\n'2-6\tCafé\tRest, then move\n\n7 - 12\tFog\tSight is short\n",
        '**2D6** , Result, Effect\n **2-6** , **Café** , "Rest, then move"\n7-12,  Fog  ,Sight is short\n',
        "Bad weather,,\n,,\n" + CLEAN,
        ',Roll 2D6,Result,Effect\n,2-6,Café,"Rest, then move"\n,7-12,Fog,Sight is short\n',
        'Effect,Result,2D6\n"Rest, then move",Café,2-6\nSight is short,Fog,7-12\n',
        'From,To,Result,Effect\n2,6,Café,"Rest, then move"\n7,12,Fog,Sight is short\n',
    ],
)
def test_files_as_people_save_them_give_the_clean_result(tmp_path: Path, content: str | bytes) -> None:
    assert imported(tmp_path / "é b", content, "Bad Weather.CSV") == imported(tmp_path / "clean", CLEAN)


def test_titles_notes_and_merged_cells_are_kept(tmp_path: Path) -> None:
    imported(
        tmp_path, "Roll at dawn\nD6,Result,Effect\n1-3,Clear,First line\n,,Second line\n4-6,Fog,\nRe-roll in winter\n"
    )
    scratch = Scratch(tmp_path)
    scratch.build()
    page = scratch.article("tables/bad-weather")
    assert all(words in page for words in ("Roll at dawn", "First line<br>Second line", "Re-roll in winter"))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"D6,Result\n1-3,a\n04-May,b\n6,c", ':3: this table has the date "04-May"'),
        (b"D6,Result\n1-3,a\n2027-04-06,b", ':3: this table has the date "2027-04-06"'),
        (b"D6,Result\n1-3,a\n46117,b", "looks like the number of a date"),
        (b"D66,Result\n1-3,a\n4-6,b", "its rows are those of a smaller die such as a D6"),
        (b"D6,Result\n11-36,a\n41-66,b", "its heading says D6, but its rows fit D66"),
        (b"D100,Result\n1-99,a\n0,b", "a spreadsheet shortens to 0"),
        (b"D6,Result\n1-3,a\n\n5-6,b", ":4: this table has no row for 4"),
        (b"Roll,Result\n1-3,a\n4+,b", "does not name its dice"),
        (b'D6,Result\n1-3,"a\n4-6,b', ":2: a cell starts with"),
        (b"D6,Result\n", "has no rows"),
        (b"", "is empty"),
        (b"PK\x03\x04" + bytes(range(256)), "is not plain text"),
        pytest.param(b"D6,Result\n1-6," + b"a" * 2_000_000, "the limit is 2 MB", id="large"),
        pytest.param(b"D6,Result\n1-6" + b",a" * 300, "the limit is 200", id="wide"),
    ],
)
def test_a_doubtful_sheet_is_left_out_with_its_cause(tmp_path: Path, content: bytes, message: str) -> None:
    scratch = Scratch(tmp_path)
    scratch.write({"bad.csv": content, "good.csv": CLEAN.encode()})
    answer = scratch.run("import", "bad.csv", "good.csv")
    assert answer.code == 1
    assert message in answer.err
    assert [name for name in scratch.files() if name.startswith(("data/", "content/tables"))] == [
        "data/tables/good.yaml"
    ]


def test_cells_stay_text(tmp_path: Path) -> None:
    cell = "{{ 7*7 }} <img src=x> [[nowhere]] {nothing} it's: #1 \\"
    scratch = Scratch(tmp_path)
    scratch.write({"dice.csv": f"D2,<i>Result</i>\n1,{cell}\n2,<b>", "prices.csv": f"Item,Damage\n{cell},D6\nAxe,2"})
    scratch.succeed("import", "dice.csv", "prices.csv")
    scratch.build()
    assert scratch.json("roll", "dice", "--dice", "1")["result"] == cell
    for page in (scratch.article("tables/dice"), scratch.article("tables/prices")):
        assert "7*7 }} &lt;img src=x&gt; [[nowhere]] {nothing}" in page
        assert "<i>" not in page


def test_any_sheet_is_refused_or_builds(tmp_path: Path) -> None:
    rng = random.Random(1)
    pieces = [*",;\t\n\"'*\\#&<>|`~?@%! ", "D2", "Roll", "1", "2", "1-2", "é", "**", "{x}", "[[y]]", ": ", "- ", "null"]
    starts = ["", "D2,", "D2,R\n1,x\n2,", "D2,R,E\n1,x\n2,"]
    scratch = Scratch(tmp_path)
    scratch.write({f"in/{n}.csv": rng.choice(starts) + "".join(rng.choices(pieces, k=6)) for n in range(120)})
    refused = scratch.run("import", "in").err.rpartition("Not imported: ")[2].count(".csv")
    made = [name for name in scratch.files() if name.startswith(("data/tables/", "content/tables/"))]
    assert len(made) == 120 - refused > 60
    scratch.build()


def test_importing_again_overwrites_nothing(tmp_path: Path) -> None:
    imported(tmp_path, CLEAN)
    scratch = Scratch(tmp_path)
    scratch.write({TABLE_FILE: scratch.read(TABLE_FILE).replace("Fog", "Mist")})
    assert "Nothing new" in scratch.succeed("import", "Bad Weather.csv").out
    scratch.write({"Bad Weather.csv": CLEAN.replace("Fog", "Hail")})
    before = scratch.files()
    answer = scratch.run("import", "Bad Weather.csv")
    assert (answer.code, scratch.files()) == (1, before)
    assert f"imported before as {TABLE_FILE}" in answer.err


def test_an_id_that_is_taken_gets_a_number(tmp_path: Path) -> None:
    scratch = Scratch(tmp_path)
    scratch.succeed("new", ".")
    scratch.write({"ferry fare.csv": CLEAN})
    assert 'this table is "ferry-fare-2"' in scratch.succeed("import", "ferry fare.csv").err
    assert scratch.json("roll", "ferry-fare-2", "--dice", "6,6")["result"] == "Fog"


@pytest.mark.parametrize(
    ("name", "message"),
    [("tables.xlsx", "save each sheet as CSV"), ("gone.csv", "no such file"), (".", "holds no Markdown")],
)
def test_nothing_to_import_makes_no_project(tmp_path: Path, name: str, message: str) -> None:
    scratch = Scratch(tmp_path)
    scratch.write({"tables.xlsx": b"PK"})
    answer = scratch.run("import", name)
    assert (answer.code, list(scratch.files())) == (1, ["tables.xlsx"])
    assert message in answer.err
