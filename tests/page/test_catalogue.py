"""Lists that filter and sort, in the browser."""

import re

import pytest
from playwright.sync_api import expect

GEAR = """
editions:
  old: {name: Old rules, short: Old}
  new: {name: New rules, short: New}
sets:
  club: {name: Club}
kinds:
  tool: {name: Tool, plural: Tools}
entries:
- {name: Loud, summary: Wakes the guards.}
- {name: Sharp, summary: Cuts.}
- name: Sling
  kind: tool
  aliases: [catapult]
  values: {cost: 5, grade: Rare (10), grip: -1}
  profiles:
  - {name: Stone, stats: {Reach: 12", Power: -1}, traits: [loud (2)]}
  - {name: Bolt, stats: {Reach: 9", Power: +1}, traits: [loud (1), sharp], values: {cost: 8}}
- {name: Épée, kind: tool, editions: [old], values: {cost: 100}, profiles: [{stats: {Reach: –, Power: -2}}]}
- name: Axe
  kind: tool
  editions: [new]
  values: {cost: 20, grade: Rare (7), grip: +1}
  profiles: [{stats: {Reach: 1", Power: 0}, traits: [sharp]}]
- {name: Axe, kind: tool, editions: [old], values: {cost: 25}}
- {name: Cheap axes, sets: [club], changes: {axe: {values: {cost: 1}}}}
"""
LIST = """
{{ catalogue("tool", columns={"Cost": "{cost}", "Grade": "{grade}", "Grip": "{grip}"}, stats=["Reach", "Power"],
   filters=["Traits", "Grip"]) }}
"""
EVERY_NAME = ["Axe", "Épée", "Sling (Bolt)", "Sling (Stone)"]


@pytest.fixture
def tools(scratch):
    return scratch.write({"data/gear.yaml": GEAR, "content/tools.md": LIST}).build() / "tools.html"


def names(page):
    shown = page.locator("tbody th:visible").all_inner_texts()
    return [re.sub(r" (Old version|House rule)", "", name) for name in shown]


def test_a_column_sorts_by_its_numbers_with_empty_cells_last(tools, visit):
    page = visit(tools)
    assert names(page) == EVERY_NAME
    for heading, order in [
        ("Cost", ["Sling (Stone)", "Sling (Bolt)", "Axe", "Épée"]),
        ("Power", ["Épée", "Sling (Stone)", "Axe", "Sling (Bolt)"]),
        ("Grade", ["Axe", "Sling (Bolt)", "Sling (Stone)", "Épée"]),
        ("Reach", ["Axe", "Sling (Bolt)", "Sling (Stone)", "Épée"]),
        ("Reach", ["Sling (Stone)", "Sling (Bolt)", "Axe", "Épée"]),
    ]:
        page.get_by_role("button", name=heading).click()
        assert names(page) == order
    expect(page.get_by_role("columnheader", name="Reach")).to_have_attribute("aria-sort", "descending")


def test_filters_combine_on_a_phone_and_survive_in_the_address(tools, visit):
    page = visit(tools, phone=True)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for typed, found in [("EPEE", ["Épée"]), ("catapult bolt", ["Sling (Bolt)"]), ("nothing", []), ("", EVERY_NAME)]:
        page.get_by_label("Find").fill(typed)
        assert names(page) == found
    page.get_by_role("combobox", name="Grip").select_option(label="+1")
    assert names(page) == ["Axe"]
    page.get_by_role("combobox", name="Grip").select_option(label="-1")
    page.get_by_role("combobox", name="Traits").select_option(label="Loud")
    page.get_by_role("combobox", name="Sort by").select_option(label="Name, reversed")
    page.get_by_label("Find").fill("sling")

    shared = visit(page.url, phone=True)
    assert names(shared) == ["Sling (Stone)", "Sling (Bolt)"]
    expect(shared.get_by_text("Showing 2 of 4")).to_be_visible()
    shared.get_by_role("button", name="Show all").click()
    assert names(shared) == EVERY_NAME[::-1]
    assert shared.url == f"{tools.as_uri()}?sort=-name"


def test_the_list_follows_the_readers_settings(tools, visit):
    page = visit(f"{tools.as_uri()}?edition=old&only=traits:sharp,nonsense&sort=nonsense")
    assert names(page) == ["Sling (Bolt)"]
    page.get_by_role("button", name="Use mine").click()
    expect(page.get_by_text("Showing 2 of 4")).to_be_visible()
    assert names(page) == ["Axe", "Sling (Bolt)"]

    page = visit(f"{tools.as_uri()}?house=club&sort=cost")
    lines = page.locator("tbody tr:visible")
    expect(lines.first).to_have_text(re.compile(r"Axe\s+House rule\s+1\s"), use_inner_text=True)
    expect(lines.last).to_contain_text("Épée Old version", use_inner_text=True)


def test_with_no_script_the_default_rules_still_read(tools, visit):
    page = visit(tools, phone=True, java_script_enabled=False)
    assert names(page) == EVERY_NAME
    expect(page.locator("tbody tr:visible").first).to_contain_text("20")
    expect(page.get_by_label("Find")).to_be_hidden()


def test_two_lists_on_a_page_keep_their_own_state(scratch, visit):
    lists = '{{ catalogue("rule", name="rules") }}\n\n{{ catalogue("tool", {}, having="grade", name="tools") }}'
    site = scratch.write({"data/gear.yaml": GEAR, "content/index.md": lists}).build()
    page = visit(f"{(site / 'index.html').as_uri()}?rules-find=guards&tools-sort=-name")
    assert names(page) == ["Loud", "Sling", "Axe"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ('catalogue("tol")', 'unknown kind "tol"; did you mean "tool"?'),
        ('catalogue("tool", {"Cost": "{cots}"})', 'no entry has anything for the column "Cost"'),
        ('catalogue("tool", {"Cost": "{cost}"}, filters="Cots")', 'no column "Cots" to filter by'),
        ('catalogue("tool", ["cost"])', "columns are labels with their texts"),
    ],
)
def test_a_wrong_call_is_a_fault_at_its_line(scratch, call, message):
    outcome = scratch.write({"data/gear.yaml": GEAR, "content/tools.md": f"# Tools\n\n{{{{ {call} }}}}"}).run("check")
    assert outcome.code == 1
    assert re.search(rf"content/tools\.md:3\b.*{re.escape(message)}", outcome.err)
