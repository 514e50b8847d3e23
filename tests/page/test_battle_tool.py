"""Battle set-up and the list of scenarios, from file:// on a phone."""

from playwright.sync_api import expect
from test_accessibility import violations
from test_injuries_tool import tap, throw
from test_settings import switch


def sheet(page):
    return page.locator(".rb-findings").filter(visible=True)


def expect_one_screen(page):
    """The sheet and its buttons are all in sight, clear of the header and the bar."""
    box, buttons = sheet(page).bounding_box(), page.get_by_role("button", name="Undo").bounding_box()
    bar = page.get_by_role("button", name="Dice", exact=True).bounding_box()
    assert box["y"] >= page.get_by_role("banner").bounding_box()["height"]
    assert buttons["y"] + buttons["height"] <= bar["y"]
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_battle_on_physical_dice_from_scenario_to_rewards(visit, real_site):
    page = visit(real_site / "tools/battle.html", phone=True)
    page.get_by_label("My dice").check()
    tap(page, "Dominion", "Roll on the table")
    throw(page, 3, 4)
    tap(page, "Smash & Grab")
    throw(page, 1)
    expect(sheet(page)).to_contain_text("Defender chooses 3 and draws 1 at random.")
    tap(page, "Undo")
    throw(page, 5)
    tap(page, "Sector Mechanicus", "None")
    expect(page.get_by_text("Ready to play")).to_be_in_viewport()
    expect(sheet(page)).to_contain_text("Defender chooses 3 and draws 5 at random.")
    expect_one_screen(page)
    page.evaluate("scrollTo(0, 0)")  # axe counts a button half-scrolled under the header as too small.
    assert violations(page) == []

    tap(page, "Roll rewards", "2")
    throw(page, 4, 6)
    page.get_by_label("My dice").uncheck()
    tap(page, "Roll D3")
    expect(sheet(page)).to_contain_text("A gang that bottled")
    expect(sheet(page)).to_contain_text("Defender, per unopened casket (×2): 100 credits")
    expect_one_screen(page)


def test_a_shared_link_reproduces_the_rolls_and_the_house_rules(visit, real_site):
    page = visit(real_site / "tools/battle.html", phone=True)
    switch(page, "Goonhammer", "Community")
    page.get_by_label("My dice").check()
    tap(page, "Uprising", "Insurrection", "Roll on the table")
    throw(page, 1, 1)
    page.get_by_label("My dice").uncheck()
    tap(page, "Blood Rites", "Zone Mortalis", "Badzone and Pitch Black", "Chaos")
    expect(page.get_by_role("button", name="Next round")).to_be_visible()
    for words in ("Blood Rites", "Barricades", "Visibility", "from round 1"):
        expect(sheet(page)).to_contain_text(words)
    page.evaluate("() => { navigator.clipboard.writeText = async (text) => { window.copied = text } }")
    tap(page, "Share")

    opponent = visit(page.evaluate("copied"), phone=True)
    expect(sheet(opponent)).to_have_text(sheet(page).text_content())
    expect(opponent.get_by_text("House rules in use")).to_contain_text("Steadier barricades")


def test_the_list_leads_to_a_card_and_the_card_to_its_set_up(visit, real_site):
    page = visit(real_site / "scenarios/index.html", phone=True)
    page.get_by_role("combobox", name="Campaigns").select_option("Outlander")
    expect(page.get_by_text("Showing 6 of 37")).to_be_visible()
    page.goto(page.get_by_role("article").get_by_role("link", name="Gunk Tank").evaluate("link => link.href"))
    page.get_by_role("link", name="Set it up").tap()
    tap(page, "No campaign")
    expect(sheet(page)).to_contain_text("Gunk Tank")
    expect(sheet(page)).to_contain_text("Each gang draws 7 at random.")


def test_n26_rolls_its_generator(visit, real_site):
    page = visit(f"{(real_site / 'tools/battle.html').as_uri()}?edition=n26", phone=True)
    page.get_by_label("My dice").check()
    throw(page, 6)
    expect(sheet(page)).to_have_text("Scenario deploymentChance Encounter")
