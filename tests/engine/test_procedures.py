"""The steps of a procedure, and the faults that `check` finds in them, on tiny projects."""

from pathlib import Path

import pytest

from rollbook.source.checker import check
from rollbook.source.loader import load
from rollbook.source.project import Project
from rollbook_dice import procedures
from rollbook_dice.errors import RollError
from rollbook_dice.overlays import Body
from rollbook_dice.roller import Roller

DATA = """\
entries:
- id: weather
  dice: D6
  modifiers: {winter: {name: Winter, value: +2}, hills: {name: Each hill, value: +1, each: true}}
  rows:
    1-3: {name: Clear}
    4-5: {name: Fog, values: {sight: 12"}}
    6+: {name: Storm, text: "Lasts {rounds} rounds.", roll: {rounds: D3}}
- {id: double, values: {n: 0}, steps: [{set: {twice: n * 2}}]}
- id: trip
  values: {stock: {rope: 2, oil: 3}, need: 4+}
  steps:
"""
FIRST_STEP_LINE = DATA.count("\n") + 1


def project(folder: Path, steps: str) -> Project:
    (folder / "data").mkdir()
    (folder / "data/trip.yaml").write_text(DATA + "".join(f"  - {step}\n" for step in steps.split("; ")))
    loaded = load(folder)
    check(loaded)
    return loaded


def play(folder: Path, steps: str, answers: str = "", state: Body | None = None, auto: str = "") -> Body:
    loaded = project(folder, steps)
    assert loaded.faults == []
    given = [answer.split("=", 1) for answer in answers.split()]
    return procedures.play(loaded.book.under(), Roller(1), "trip", state, given, auto)


@pytest.mark.parametrize(
    ("steps", "answers", "x"),
    [
        ("{ask: x, prompt: Go}", "x=yes", True),
        ("{ask: x, prompt: Many, min: 2, max: 5}", "x=5", 5),
        ("{ask: x, prompt: Which, from: stock}", "x=oil", "oil"),
        ("{ask: x, prompt: Which, options: {only: The one}}", "", "only"),
        ('{ask: x, prompt: Which, from: "[]"}', "", None),
        ("{ask: x, prompt: Which, from: \"ids('procedure')\"}", "x=double", "double"),
        ("{roll: x, dice: 2D6x10, modifier: 5}", "x=3,4", 75),
        ("{roll: x, dice: D3+1, times: 2}", "x=1,3", 6),
        ("{roll: x, dice: D6, times: 0}", "", 0),
        ('{roll: x, dice: "{stock.oil}"}', "", 3),
        ("{roll: r, table: weather}; set: {x: r.sight + 1}", "r=2|winter=1", 13),
        ("{roll: r, table: weather, modifiers: {hills: 3}}; set: {x: r.rounds}", "r=3 rounds=2", 2),
        ("{roll: r, table: weather, reroll: \"['clear']\"}; set: {x: r.id}", "r=1 r=2 r=4", "fog"),
        ("{roll: r, table: weather, dice: D3+2}; set: {x: r.total}", "r=3", 5),
        ("{roll: r, dice: D6}; {if: r >= need, then: [{set: {x: 1}}], else: [{set: {x: 2}}]}", "r=3", 2),
        ("{repeat: 4, as: i, do: [{add: {x: i}}]}", "", 10),
        ('{repeat: stock, key: k, as: v, do: [{set: {"x.{k}": v + 1}}]}', "", {"rope": 3, "oil": 4}),
        ('{while: count(x) < 2, do: [{roll: r, dice: D6}, {add: {x: "[r]"}}]}', "r=6 r=1", [6, 1]),
        ('set: {x: "without([1, 2, 1], 1)"}', "", [2, 1]),
        ('set: {n: 1}; {run: double, with: {n: 4}}; set: {x: "[n, twice]"}', "", [1, 8]),
        ("set: {x: stock, x.oil: 0}; add: {x.oil: stock.oil}", "", {"rope": "2", "oil": 3}),
    ],
)
def test_steps(tmp_path: Path, steps: str, answers: str, x: object) -> None:
    played = play(tmp_path, steps, answers)
    assert (played["state"]["x"], played["pending"], len(played["answers"])) == (x, None, len(answers.split()))


def test_lines_gather_under_their_label_until_it_is_cleared(tmp_path: Path) -> None:
    steps = "{say: a, label: X}; {say: b, label: Y}; {say: c, label: X}; clear: [Y]; {say: d, label: Y}"
    assert procedures.as_text(play(tmp_path, steps)) == "X: a\nX: c\nY: d"


def test_its_own_dice_are_recorded_so_that_a_replay_and_an_undo_agree(tmp_path: Path) -> None:
    rules = project(tmp_path, "{repeat: 5, do: [{roll: r, dice: D100}, {say: '{r}'}]}").book.under()
    first = procedures.play(rules, Roller(1), "trip", auto="rolls")
    assert procedures.play(rules, Roller(2), "trip", auto="rolls") != first
    assert procedures.play(rules, Roller(2), "trip", answers=first["answers"]) == first
    undone = procedures.play(rules, Roller(2), "trip", answers=first["answers"][:-1])
    assert (undone["transcript"], undone["pending"]["notation"]) == (first["transcript"][:-1], "D100")


@pytest.mark.parametrize("step", ["{ask: x, prompt: Go}", "{roll: x, table: weather}"])
def test_rolling_on_stops_at_a_question_or_a_choice_of_modifiers(tmp_path: Path, step: str) -> None:
    played = play(tmp_path, f"{{roll: r, dice: D6}}; {step}", auto="rolls")
    assert (len(played["answers"]), played["pending"]["name"]) == (1, "x")


@pytest.mark.parametrize(("preset", "asked"), [("oil", False), ("gold", True)])
def test_only_a_valid_preset_answers_its_question(tmp_path: Path, preset: str, asked: bool) -> None:
    played = play(tmp_path, "{ask: x, prompt: Which, from: stock}", state={"x": preset})
    assert (played["pending"] is not None) == asked


@pytest.mark.parametrize(
    ("step", "answer", "problem"),
    [
        ("{roll: x, dice: D6}", "x=7", 'a D6 shows 1 to 6, not "7"'),
        ("{roll: x, dice: D6}", "y=3", "do not fit these rules"),
        ("{roll: x, table: weather}", "x=3|summer=1", 'no modifier "summer"'),
        ("{roll: x, table: weather}", "x=3|winter=2", "from 0 to 1 times"),
        ("{ask: x, prompt: Many, max: 5}", "x=6", "from 0 to 5"),
        ("{ask: x, prompt: Go}", "x=maybe", "which are yes, no"),
    ],
)
def test_a_bad_answer_is_explained_and_loses_no_earlier_one(
    tmp_path: Path, step: str, answer: str, problem: str
) -> None:
    played = play(tmp_path, f"{{roll: r, dice: D6}}; {step}", f"r=2 {answer}")
    assert problem in played["problem"]
    assert (played["answers"], played["pending"]["name"]) == ([["r", "2"]], "x")


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("{while: yes, do: [{set: {x: 1}}]}", "has not ended after"),
        ("{repeat: 999999999, do: [{set: {x: 1}}]}", "has not ended after"),
        ("{run: trip}", "more than 50 deep"),
        ("{roll: r, table: weather, reroll: \"['clear', 'fog', 'storm']\"}", "1,000 answers and rolls"),
        ("{roll: r, dice: D6, times: 101}", "the limit is 100 dice"),
    ],
)
def test_endless_procedures_are_refused(tmp_path: Path, steps: str, message: str) -> None:
    with pytest.raises(RollError, match=message):
        play(tmp_path, steps, auto="all")


def test_the_command_line_takes_defaults_and_the_first_physical_dice(tmp_path: Path) -> None:
    steps = (
        "{ask: n, prompt: 'Days?', max: 9, default: 2}; {roll: r, dice: 2D6, modifier: n}; {say: '{r}', label: Miles}"
    )
    played = procedures.roll(project(tmp_path, steps).book.under(), Roller(1), "trip", "4,6")
    assert (played["total"], played["dice"]) == (12, [4, 6])
    assert procedures.as_text(played) == "Days? 2\n2D6 (4, 6 +2): 12\n\nMiles: 12"


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{prompt: Go}", "exactly one of"),
        ("{say: Hi, set: {x: 1}}", "has set and say"),
        ("{say: Hi, dice: D6}", '"dice" does not go with "say"'),
        ("{roll: x}", "needs dice or table"),
        ("{ask: x, prompt: Go, from: stock, max: 3}", 'both "from" and "max"'),
        ("{ask: my-side, prompt: Go}", "cannot name a variable"),
        ("{if: 1 +, say: Hi}", "cannot read the formula"),
        ("{if: stok, say: Hi}", 'did you mean "stock"'),
        ("{say: '{stok.oil}'}", 'did you mean "stock"'),
        ("{set: {x: len(stock)}}", 'no function "len"'),
        ("{set: {x: entry('wether')}}", 'did you mean "weather"'),
        ("{set: {x: ids('tabel')}}", 'did you mean "table"'),
        ("{say: '[[weather--fogg]]'}", 'did you mean "weather--fog"'),
        ("{roll: x, dice: 2D}", "cannot read the dice"),
        ("{roll: x, table: double}", "double is not a table"),
        ("{roll: x, table: weather, modifiers: {hill: 1}}", 'did you mean "hills"'),
        ("{roll: x, table: weather, reroll: \"['fogg']\"}", 'did you mean "weather--fog"'),
        ("{repeat: 2, do: [{run: weather}]}", "has no steps to run"),
    ],
)
def test_check_names_the_fault_and_its_line(tmp_path: Path, step: str, message: str) -> None:
    (fault,) = project(tmp_path, f"set: {{n: 1}}; {step}").faults
    assert message in fault.message
    assert str(fault.place).startswith(f"data/trip.yaml:{FIRST_STEP_LINE + 1}:")
