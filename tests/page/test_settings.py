"""Editions and house rules in the page: the control, links that carry them, and which version shows."""

import random
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from rollbook.source.loader import load
from rollbook_dice.odds import odds

BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"
SHOWN_ROWS = """() => Object.fromEntries([...document.querySelectorAll('[data-entry][id]')].map(entry => [entry.id,
    [...entry.querySelectorAll('tr[data-row]')].filter(row => row.checkVisibility())
        .map(row => [row.id, row.querySelector('td > b')?.textContent, row.querySelector('small').textContent])]))"""


def switch(page, *names):
    page.get_by_role("button", name="Edition and house rules").click()
    for name in names:
        page.get_by_role("dialog").locator("label").filter(has_text=name).first.click()
    page.keyboard.press("Escape")


def test_a_toggle_changes_the_text_and_the_dice_together(visit, real_address):
    page = visit(f"{real_address}r/uprising-scenario.html", phone=True)
    table = page.locator("#uprising-scenario")
    for words in ("Meat Harvest or Scavenge", "Disruption"):
        expect(table.get_by_role("row").filter(has_text=words)).to_have_count(1)
        table.get_by_role("textbox", name="My dice").fill("2,2")
        table.get_by_role("button", name="Roll Uprising").click()
        expect(table.get_by_role("status")).to_contain_text(words)
        switch(page, "Goonhammer")
    expect(table).not_to_contain_text("House rule:", use_inner_text=True)


def test_a_changed_entry_names_its_rule_and_can_show_the_official_version(visit, real_site):
    page = visit(real_site / "r/fighter-lasting-injury.html")
    entry = page.locator("#fighter-lasting-injury")
    expect(entry).not_to_contain_text("Official version", use_inner_text=True)
    switch(page, "A&A")
    expect(entry).to_contain_text("House rule: Single injury roll (A&A)", use_inner_text=True)
    expect(entry).not_to_contain_text("per Out of Action result", use_inner_text=True)
    entry.get_by_text("Official version").filter(visible=True).click()
    expect(entry).to_contain_text("per Out of Action result", use_inner_text=True)


def test_one_rule_comes_out_of_a_set_and_the_rest_stay_on(visit, real_site):
    page = visit(real_site / "r/terrifying.html")
    switch(page, "A&A", "Necrodamus")
    notices = page.locator("#terrifying .rb-version > .rb-house").filter(visible=True)
    expect(notices).to_have_count(3)
    page.get_by_role("button", name="Edition and house rules").click()
    page.get_by_text("in A&A").click(force=True)
    page.get_by_role("checkbox", name="Terrifying ignores psychic").uncheck()
    expect(notices).to_contain_text(["Masks work", "any attack"])


@pytest.mark.parametrize("storage", [None, BLOCKED], ids=["storage", "no storage"])
def test_the_choice_follows_from_page_to_page_before_any_script_but_the_first(visit, real_site, storage):
    page = visit(real_site / "index.html", before=storage)
    switch(page, "N18", "Goonhammer")
    page.get_by_role("navigation", name="Site").get_by_text("Campaigns", exact=True).click()
    page.route("**/page.js", lambda route: route.fulfill(body=""))
    page.get_by_role("navigation", name="Site").get_by_role("link", name="Scenario tables").click()
    expect(page.locator("#uprising-scenario")).to_contain_text("Disruption", use_inner_text=True)
    expect(page.locator("#dominion")).to_contain_text("Tunnel Skirmish", use_inner_text=True)


def test_a_link_shows_its_row_under_its_settings_and_offers_to_keep_them(visit, real_address):
    page = visit(f"{real_address}index.html", phone=True)
    switch(page, "Goonhammer")
    summary = page.locator("[data-settings-summary]")
    link = f"{real_address}r/fighter-lasting-injury--out-cold.html?edition=n18&house="
    page.goto(link)
    row = page.locator("#fighter-lasting-injury--out-cold")
    expect(row).to_contain_text("12-26")
    expect(row).to_be_in_viewport()
    expect(row).to_have_class("rb-target")
    assert page.url.endswith("#fighter-lasting-injury--out-cold")
    expect(summary).to_have_text("N18")
    page.goto(f"{real_address}r/terrifying.html?edition=n26")
    expect(summary).to_have_text("N26 · Goonhammer")
    expect(page.locator("#terrifying")).to_contain_text("No N26 version is known", use_inner_text=True)
    page.get_by_role("button", name="Use mine").click()
    expect(summary).to_have_text("N23 · Goonhammer")
    page.goto(link)
    page.get_by_role("button", name="Keep these settings").click()
    page.goto(f"{real_address}index.html")
    expect(summary).to_have_text("N18")


def test_a_link_to_a_row_that_the_settings_lack_says_so(visit, real_site):
    page = visit(real_site / "r/uprising-scenario--disruption.html")
    expect(page.get_by_text("is not part of N23, no house rules")).to_be_visible()
    expect(page.locator("#uprising-scenario")).to_be_in_viewport()


def test_with_no_script_the_default_rules_read(visit, real_site):
    page = visit(real_site / "r/fighter-lasting-injury--out-cold.html", java_script_enabled=False)
    expect(page.locator("#fighter-lasting-injury--out-cold")).to_contain_text("15-26")
    expect(page.locator("#fighter-lasting-injury--out-cold")).to_be_visible()
    expect(page.locator("#fighter-lasting-injury").get_by_role("table")).to_have_count(1)


def test_any_address_leaves_a_working_page(visit, real_site):
    pieces = ["n18", "N26", "a-and-a", "__proto__", "constructor", '"]{}', "<img src=x>", ",", "~", "9" * 30, "%", " "]
    chance = random.Random(1)
    page = visit(real_site / "index.html")
    for _ in range(15):
        values = ["".join(chance.choices(pieces, k=chance.randint(0, 3))) for _ in range(5)]
        query = "&".join(
            f"{name}={quote(value)}" for name, value in zip(("edition", "house", "my", "pins"), values, strict=False)
        )
        page.goto(f"{(real_site / 'reader/pinned.html').as_uri()}?{query}#{values[4]}")
        expect(page.locator("[data-settings-summary]")).to_contain_text("N")
        expect(page.locator("article img")).to_have_count(0)


TANGLE = """
editions: {old: {name: Old}, mid: {name: Mid}, new: {name: New}}
sets: {a: {name: First}, b: {name: Second}}
entries:
- {id: sky, editions: old, dice: D6, rows: {1-3: {name: Clear}, 4-6: {name: Fog}}}
- {id: sky, editions: new, dice: 2D6, rows: {2-7: {name: Clear}, 8+: {name: Hail}}}
- {id: coin, faces: [{name: Low, value: 1}, {name: High, value: 2}]}
- {id: toss, dice: 2 coin, rows: {2: {name: Bad}, 3-4: {name: Good}}}
- {id: r1, sets: a, changes: {sky--clear: {name: Bright}}}
- {id: r2, sets: b, changes: {sky--clear: {name: Hot}, sky--hail: {name: Snow}}}
- {id: r3, sets: [a, b], editions: old, changes: {sky: {rows: {3-4: {name: Wind}}}}}
- {id: r4, sets: b, changes: {sky--wind: {name: Gale}}}
- {id: r5, sets: a, changes: {coin: {faces: [{name: Low, value: 1}, {name: High, value: 2, count: 3}]}}}
"""


def test_the_version_shown_is_the_one_that_the_engine_rolls(visit, scratch):
    site = scratch.write({"data/all.yaml": TANGLE}).build()
    book = load(scratch.root).book
    page = visit(site / "all.html")
    chance = random.Random(2)
    for edition in ["old", "mid", "new"] * 8:
        house = chance.sample(["r1", "r2", "r3", "r4", "r5"], k=chance.randint(0, 5))
        page.goto(f"{(site / 'all.html').as_uri()}?edition={edition}&house={','.join(house)}")
        shown = page.evaluate(SHOWN_ROWS)
        for table in ("sky", "coin", "toss"):
            rolled = odds(book.under(edition, house), table)["outcomes"]
            assert shown[table] == [[o["row"], o["result"], f"{o['ways']}/{o['of']}"] for o in rolled], (edition, house)
        overruled = "R2 overrides R1 here." in page.locator("#sky").inner_text()
        assert overruled == ({"r1", "r2"} <= set(house))
