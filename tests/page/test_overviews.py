"""The pages that compare versions and gather gaps, and the home page."""

import pytest
from playwright.sync_api import expect

RULES = """
editions:
  old: {name: Old rules, short: Old}
  new: {name: New rules, short: New}
sets:
  north: {name: North}
  south: {name: South}
sections: {rules: Core rules}
missing: [The rules for snow.]
entries:
- name: Weather
  editions: [old]
  summary: Roll before the battle.
  source: {confidence: conflict, doubts: [One copy has <b>mist</b>.]}
  dice: D6
  rows: {1-3: {name: Clear}, 4-6: {name: Fog, text: 'Sight is {sight}".', values: {sight: 9}}}
- name: Weather
  editions: [new]
  summary: Roll before the battle.
  dice: D6
  rows: {1-3: {name: Clear}, 4-6: {name: Fog, text: 'Sight is {sight}".', values: {sight: 12}}}
- {name: Wade, summary: Cross a ford., source: {missing: [Its cost.]}}
- {name: Swim, summary: Cross a lake., source: {missing: [Its cost.], doubts: [The name is ours.]}}
- {name: Thick fog, sets: [north], editions: [new], changes: {weather--fog: {values: {sight: 6}}}}
- {name: Cold water, sets: [south], changes: {wade: {add: Lose a turn.}, swim: {add: Lose a turn.}}}
"""


@pytest.fixture
def page_with(scratch, visit):
    def open_page(call, query=""):
        site = scratch.write({"data/rules/land.yaml": RULES, "content/index.md": f"{{{{ {call} }}}}"}).build()
        return visit((site / "index.html").as_uri() + query, phone=True)

    return open_page


def texts(locator):
    return [" ".join(text.split()) for text in locator.all_inner_texts()]


def test_house_rules_stand_beside_the_official_rule_of_the_readers_edition(page_with):
    page = page_with("house_comparison()")
    assert texts(page.locator(".rb-entry h3:visible")) == ["Weather", "Wade, Swim"]
    assert texts(page.locator(".rb-sides > :visible")) == [
        'Official 4-6 Fog: Sight is 12".',
        'North 4-6 Fog: Sight is 6". From Thick fog.',
        "South As the official rule.",
        "Official Nothing more.",
        "North As the official rule.",
        "South Lose a turn. From Cold water.",
    ]


def test_a_set_that_leaves_an_edition_alone_says_so(page_with):
    page = page_with('house_comparison("north")', "?edition=old")
    expect(page.get_by_text("No changes in Old.")).to_be_visible()
    expect(page.locator(".rb-entry")).to_be_hidden()


def test_editions_are_compared_by_what_differs(page_with):
    page = page_with("edition_coverage() + edition_comparison()")
    assert texts(page.locator("tbody tr")) == ["Core rules 4 5"]
    page.locator(".rb-folds summary").click()
    assert texts(page.locator(".rb-sides > *")) == ['Old 4-6 Fog: Sight is 9".', 'New 4-6 Fog: Sight is 12".']


def test_gaps_are_gathered_and_a_shared_one_is_given_once(page_with):
    page = page_with("gaps()")
    for summary in page.locator(".rb-folds summary").all():
        summary.click()
    assert texts(page.locator(".rb-folds details")) == [
        "Sources conflict 1 Weather (Old): One copy has <b>mist</b>.",
        "Not known 2 The rules for snow. Wade, Swim: Its cost.",
        "Other doubts 1 Swim: The name is ours.",
    ]


def test_an_unknown_set_is_a_fault(scratch):
    files = {"data/land.yaml": RULES, "content/index.md": '{{ house_comparison("nroth") }}'}
    assert 'unknown house-rule set "nroth"; did you mean "north"?' in scratch.write(files).run("check").err


def test_the_real_site_compares_terrifying_under_both_sets(real_site, visit):
    page = visit(real_site / "house-rules/index.html", phone=True)
    card = page.locator(".rb-entry:visible", has=page.get_by_role("heading", name="Terrifying", exact=True))
    expect(card.locator(".rb-sides > *")).to_contain_text(["any direction", "vision arc", "any ranged or melee attack"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_home_page_has_every_tool_on_a_phones_first_screen(real_site, visit):
    page = visit(real_site / "index.html", phone=True)
    content = page.get_by_role("article")
    for tool in ("injuries", "battle", "attack", "founding"):
        expect(content.locator(f'a[href^="tools/{tool}.html"]').first).to_be_in_viewport(ratio=1)
    content.get_by_role("button", name="Search the rules").click()
    expect(page.get_by_role("dialog").get_by_role("combobox")).to_be_focused()
    page.keyboard.press("Escape")
    content.get_by_role("button", name="Dice tray").click()
    expect(page.get_by_role("dialog")).to_contain_text("Dice")
