"""What an author types, and what Rollbook says when it is wrong."""

import json
import resource
import subprocess
import sys

import pytest

TABLE = "entries:\n- id: weather\n  dice: D6\n  rows:\n"


@pytest.mark.parametrize(
    ("yaml", "message"),
    [
        (TABLE + "    1-2: a\n    4-6: b\n", "6:5: weather has no row for 3 (the rows around it are 1-2 and 4-6)"),
        (TABLE + "    1-3: a\n    3-6: b\n", "6:5: weather has two rows for 3 (1-3 and 3-6)"),
        (TABLE + "    1-6: a\n    1-6: b\n", '6:5: "1-6" is given twice (also on line 5)'),
        (TABLE + "    6-1: a\n", '5:5: the range "6-1" runs backwards; did you mean 1-6?'),
        (TABLE.replace("D6", "D66") + "    1-6: a\n", "5:5: weather is a D66 table, which runs from 11 to 66"),
        (TABLE.replace("D6", "6D") + "    1-6: a\n", '3:3: cannot read the dice "6D"'),
        (TABLE + "    1-6: {nmae: a}\n", '5:11: unknown field "nmae"; did you mean "name"?'),
        (TABLE + "    1-6: {text: Rain, then sun}\n", '5:23: "then sun" has no value; if it belongs to the text'),
        (TABLE + "    1-6: roll #1\n", '5:10: "#1" would be dropped as a comment'),
        (TABLE + "    1-6: See [[wether]]\n", '5:5: unknown id "wether"; did you mean "weather"?'),
        (TABLE + "    1-6: See [[a1]] and [[b2]]\n", '5:5: unknown id "b2"'),
        (TABLE + "    1-6: [[wether]] first\n", "5:21: cannot read"),
        (TABLE + "    1-6: Lasts {rounds}\n", '5:5: no value is named "rounds"'),
        (TABLE + "    1-6: {then: wether}\n", '5:11: unknown id "wether"'),
        (TABLE + "    1-6: {then: weather}\n", "2:3: a roll on weather can never end"),
        (TABLE + "    1-6: {then: weather}\n    7+: Calm\n", "2:3: a roll on weather can never end"),
        (
            TABLE + "    1-5: {name: A}\n    6: {then: {table: weather, reroll: a}}\n",
            "2:3: a roll on weather can never end",
        ),
        (TABLE + "    1-6: {roll: {xp: lots}}\n", '5:18: cannot read the dice "lots"'),
        (TABLE + "\t1-6: a\n", "5:1: cannot read"),
        ("entries:\n- id: a\n- id: a\n", '3:3: the id "a" is also used at data/x.yaml:2:3'),
        ("entries:\n- {id: a, editions: n99}\n", '2:11: unknown edition "n99"'),
        ("entries:\n- {id: a, kind: tabel}\n", '2:11: unknown kind "tabel"; did you mean "table"?'),
        ("entries:\n- {id: a, source: {book: b}}\n", '2:11: unknown book "b"'),
        ("entries:\n- {id: a, summary: {x: y}}\n", '2:11: "summary" needs text'),
        ("entries:\n- summary: Nameless\n", "2:3: this entry needs an id or a name"),
        ("entries:\n- {id: a, changes: {b: {add: x}}}\n", '2:21: unknown id "b"'),
        ("format: 2\n", "1:1: this Rollbook reads format 1, not 2"),
        ("- name: a\n", '1:3: entries go in a list under a line "entries:"'),
        ("entries:\n- name:A\n", '2:3: put a space after the colon in "name:A"'),
        ("site:\n  colours: {light: #8a4b08}\n\nsections:\n  a: b\n", "2:12: cannot read"),
        ("title: a\n---\ntitle: b\n", "3:1: a second document starts here"),
        ("title: Café\n".encode("cp1252"), "1: this is not UTF-8 text"),
    ],
)
def test_a_data_fault_names_its_line_and_fix(scratch, yaml, message):
    outcome = scratch.write({"data/x.yaml": yaml}).run("check")
    assert outcome.code == 1
    assert f"data/x.yaml:{message}" in outcome.err


@pytest.mark.parametrize(
    ("markdown", "message"),
    [
        ("See [[wether]].", 'unknown id "wether"; did you mean "weather"?'),
        ('{{ entry("wether") }}', 'unknown id "wether"; did you mean "weather"?'),
        ('{{ entri("weather") }}', 'unknown name "entri"; did you mean "entry"?'),
        ('{{ entry("weather" }}', "unexpected"),
        ('{{ value("weather.wind") }}', 'weather has no value "wind"'),
        ('{% call house_rule("x") %}a{% endcall %}', 'unknown house rule "x"'),
        ('{% include "/etc/passwd" %}', "templates read no files"),
        ("{{ ''.__class__.__mro__ }}", "access to attribute '__class__' of 'str' object is unsafe"),
        ("{{ 'x' * 10**9 }}", "the result of * would be too large"),
        ("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "loops may take"),
        ("{% set r = range(90000) %}{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}", "loops may take"),
        ("{% set s = 'x' * 90000 %}{% for a in s %}{% for b in s %}{% endfor %}{% endfor %}", "loops may take"),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "a macro calls itself without end"),
    ],
)
def test_a_page_fault_names_its_line_past_front_matter_and_code(scratch, markdown, message):
    page = "---\ntitle: A\n---\n```\n{{ not jinja }} [[nor-this]]\n```\n## B {#b}\n" + markdown
    outcome = scratch.write({"data/x.yaml": TABLE + "    1-6: a\n", "content/a.md": page}).run("check")
    assert outcome.code == 1
    assert outcome.err.startswith(f"content/a.md:8: {message}")
    assert outcome.err.count("\n") == 1


def test_one_run_reports_every_fault_once(scratch):
    files = {
        "data/a.yaml": TABLE + "    1-2: {nmae: a}\n    4-6: See [[lost]] and [[unreadable]]\n",
        "data/b.yaml": "entries:\n- id: unreadable\n  text: a: b\n",
        "content/c.md": '{{ entry("x1") }}\n{{ entry("x2") }}\n[[x3]]\n',
        "macros/m.jinja": "{## note ##}\n{% macro m( %}",
    }
    places = [line.split(": ")[0] for line in scratch.write(files).run("check").err.splitlines()]
    assert places == [
        *("content/c.md:1", "content/c.md:2", "content/c.md:3"),
        *("data/a.yaml:5:11", "data/a.yaml:6:5", "data/a.yaml:6:5", "data/b.yaml:3:10", "macros/m.jinja:2"),
    ]


@pytest.mark.parametrize("typed", ["+1", "4+", '5"', "011", "no", "1e3", "12:30", "~", ">6", "2024-01-05", "!x", "é–ü"])
def test_a_value_is_the_text_that_was_typed(scratch, typed):
    yaml = f"title: é\nentries:\n- id: t\n  dice: d6\n  values:\n    v: {typed}\n  rows:\n    1–6: {{v}}\n"
    saved = b"\xef\xbb\xbf" + yaml.replace("\n", "\r\n").encode()
    assert json.loads(scratch.write({"data/x.yaml": saved}).run("roll", "t", "--json").out)["result"] == typed


def test_spaces_pasted_from_a_web_page_are_spaces(scratch):
    pasted = (TABLE + "    1-6: Rain\n").replace(" ", "\xa0")
    assert json.loads(scratch.write({"data/x.yaml": pasted}).run("roll", "weather", "--json").out)["result"] == "Rain"


def _laughs():
    lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}' if n else 'ha'] * 9)}]" for n in range(12)]
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("yaml", "words"),
    [
        (_laughs(), "aliases repeat more than the limit"),
        ("a: " + "[" * 200_000, "nested deeper than the limit of 50"),
        ("title: " + "x" * 5_000_001, "over the limit of 5 MB"),
        (TABLE.replace("D6", "100D1000") + "    1+: a\n", "too many outcomes"),
        (TABLE + "    1: a\n    2-6: {then: {table: weather, times: 50}}\n", "this chain of tables"),
    ],
    ids=["aliases", "nesting", "size", "odds", "chain"],
)
def test_input_past_a_limit_is_refused_within_a_cap_on_memory_and_time(scratch, yaml, words):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (400_000_000,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    command = [sys.executable, "-m", "rollbook", "roll", "weather", "--dice", "6"]
    done = subprocess.run(
        command, cwd=scratch.write({"data/x.yaml": yaml}).root, capture_output=True, text=True, preexec_fn=cap
    )
    assert done.returncode == 1
    assert words in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("name", "advice"), [("data/a.yaml.txt", "ends in .yaml"), ("data/a.csv", "import"), ("content/a.yaml", "to data/")]
)
def test_a_file_in_the_wrong_place_is_named(scratch, name, advice):
    warning = scratch.write({name: "title: A"}).run("check").err
    assert warning.startswith(f"warning: {name}: this file is not read")
    assert advice in warning
