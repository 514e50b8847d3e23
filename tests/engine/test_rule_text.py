"""Placeholders, markup and formulas."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook_dice import text
from rollbook_dice.errors import RollError
from rollbook_dice.formulas import evaluate

SCOPE = {"n": "3", "crew": {"size": "D3+2"}, "traits": ["melee", "rapid-fire (1)", "shock"], "more": "{n} more"}


@pytest.mark.parametrize(
    ("written", "reads", "links", "dice"),
    [
        ("{n} or {more}, then {crew.size}.", "3 or 3 more, then D3+2.", [], ["D3+2"]),
        ("[[{traits:or}]]", "Melee, Rapid Fire (1) or Shock", ["melee", "rapid-fire", "shock"], []),
        ("[[Pinned|pins]] **for 2D6x10**", "pins for 2D6x10", ["pinned"], ["2D6x10"]),
        ("[[fighter-lasting-injury--out-cold]]", "Out Cold", ["fighter-lasting-injury--out-cold"], []),
        ('M+D3", 50+D6, but not S3 D1 or HD6', 'M+D3", 50+D6, but not S3 D1 or HD6', [], ["D3", "50+D6"]),
        (r"\{n} \[[x]] `{n} D6` {{ n }} <b>", "{n} [[x]] {n} D6 {{ n }} <b>", [], []),
        ("Blast (*) and 2 * 3 * 4", "Blast (*) and 2 * 3 * 4", [], []),
        ("[x](javascript:alert(1))", "[x](javascript:alert(1))", [], []),
    ],
)
def test_text(real_book, written, reads, links, dice):
    parts = text.parts(text.fill(written, SCOPE), real_book.under())
    assert text.plain(parts) == reads
    assert [part["link"] for part in parts if "link" in part] == links
    assert [part["text"] for part in parts if "dice" in part] == dice
    assert not any("url" in part for part in parts)


MARKUP = st.lists(st.sampled_from([*"[]{}*`\\|()!<n ", "[[", "]]", "**", "melee", "--", "D6"]), max_size=14).map(
    "".join
)


@given(MARKUP | st.text(max_size=20))
def test_escaped_text_reads_as_itself(real_book, words):
    assert text.plain(text.parts(text.fill(text.escape(words), SCOPE), real_book.under())) == words


@given(MARKUP)
def test_any_markup_links_only_to_what_exists_or_is_refused(real_book, written):
    try:
        parts = text.parts(text.fill(written, SCOPE), real_book.under())
    except RollError as error:
        refusal = str(error)
        assert refusal
    else:
        assert {part["link"] for part in parts if "link" in part} <= {"melee"}


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("need + 1", 5),
        ("reach / 2", 2.5),
        ("row.dead or row.absent", False),
        ("'b' in list and not 'c' in list", True),
        ("count([x for x in list if x != 'a']) if need > 3 else 0", 1),
    ],
)
def test_formulas(formula, value):
    names = {"need": "4+", "reach": '5"', "row": {"dead": "no"}, "list": ["a", "b"]}
    assert (evaluate(formula, names) or False) == value


@pytest.mark.parametrize(
    "formula", ["open('x')", "9**9**9", "'a' * 9", "(lambda: 1)()", "1 +", "1/0", "nothing", "-" * 999]
)
def test_formulas_refuse_what_they_do_not_have(formula):
    with pytest.raises(RollError):
        evaluate(formula, {})
