"""The Founding check, from file:// on a phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
NAME = "<img src=x onerror=alert(1)> [[pinned]] {credits} Zoë"


@pytest.fixture
def page(visit, real_site):
    return visit(real_site / "tools/founding.html", phone=True)


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name).last.tap()


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")


def expect_balance(page, words):
    balance = page.locator(".rb-roster-bar [role=status]")
    expect(balance).to_contain_text(words)
    expect(balance).to_be_in_viewport(ratio=1)


def expect_accessible(page):
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate(
        "axe.run({preload: false}).then(({violations}) => violations.map((v) => [v.id, v.nodes[0].html]))"
    )
    assert found == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_founding_a_gang(page):
    tap(page, "Escher", "Add fighter", "Add Gang Queen")
    enter(page, "Name of fighter", NAME)
    tap(page, "Equip", "Add Stub gun", "Add Boltgun")
    expect(page.get_by_role("dialog")).to_contain_text("815 credits left")
    page.get_by_label("Go to section").select_option("Something else")
    expect(page.get_by_label("Item", exact=True)).to_be_in_viewport()
    expect_accessible(page)
    page.get_by_label("Item", exact=True).fill("Grapnel")
    enter(page, "Price", "25")
    page.get_by_label("Dumdum +5").tap()
    expect_balance(page, "785 credits left 1 broken limit")
    expect_accessible(page)

    tap(page, "Add fighter", "Add Sister", "Equip", "Add Flamer", "Done")
    sister = page.get_by_role("group", name="Sister")
    expect(sister).to_contain_text("Flamer: Specialist only.")
    expect(sister.get_by_role("link", name="Escher equipment list")).to_have_attribute("data-ref", "escher-equipment")
    tap(page, "Remove Flamer")
    expect_balance(page, "735 credits left No limit broken")
    tap(page, "Duplicate")
    expect_balance(page, "685 credits left")
    tap(page, "Undo")
    expect_balance(page, "735 credits left")

    enter(page, "Budget", "lots")
    expect(page.locator(".rb-toast")).to_contain_text('"lots" is not a whole number')
    expect(page.get_by_label("Budget")).to_have_value("1000")
    enter(page, "Budget", "250")
    expect_balance(page, "15 credits over")

    page.reload()
    expect_balance(page, "15 credits over")
    expect(page.get_by_role("group").first).to_contain_text(NAME)
    page.emulate_media(media="print")
    expect(page.get_by_role("group").first).to_contain_text("Stub gun (5) + Dumdum (5), Boltgun (55), Grapnel (25)")
    expect(page.locator(".rb-roster .rb-stats:visible")).to_have_count(2)
    expect(page.locator(".rb-roster :is(input, .rb-button):visible")).to_have_count(0)


def test_a_link_opens_beside_the_readers_own_gang(page):
    tap(page, "Goliath", "Add fighter", "Add Forge Tyrant")
    enter(page, "Price of Forge Tyrant", "100")
    expect_balance(page, "900 credits left")
    page.evaluate("() => { navigator.clipboard.writeText = async (text) => { window.copied = text } }")
    tap(page, "Copy link")
    link = page.evaluate("copied")
    tap(page, "Add fighter", "Add Bully")
    expect_balance(page, "865 credits left")

    page.goto(link.replace("edition=n23", "edition=n26"))
    expect_balance(page, "900 credits left")
    expect(page.get_by_role("group")).to_contain_text("100, list price 135")
    expect(page.get_by_text("taken from the 2023 core rules")).to_be_visible()
    tap(page, "Save a copy", "All gangs")
    expect(page.locator(".rb-roster-opener")).to_have_text(["Goliath 1 fighter", "Goliath 2 fighters"])
    tap(page, "Delete Goliath")
    expect(page.locator(".rb-roster-opener")).to_have_count(1)
    tap(page, "Undo")
    expect(page.locator(".rb-roster-opener")).to_have_count(2)

    page.goto(link.replace("roster=", "roster=x"))
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    expect_accessible(page)


def test_two_tabs_keep_each_others_changes(page):
    tap(page, "Orlock", "Add fighter", "Add Gunner")
    expect_balance(page, "955 credits left")
    other = page.context.new_page()
    other.goto(page.url)
    tap(other, "Add fighter", "Add Greenhorn")
    expect_balance(page, "920 credits left")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_a_double_tap_removes_one_fighter(page):
    tap(page, "Orlock", "Add fighter", "Add Gunner", "Add fighter", "Add Greenhorn", "Gunner")
    page.get_by_role("button", name="Remove", exact=True).evaluate("(button) => { button.click(); button.click() }")
    tap(page, "Add fighter", "Add Wrecker")
    expect(page.get_by_role("group").locator(".rb-roster-opener")).to_contain_text(["Greenhorn", "Wrecker"])


def test_work_survives_a_reload_with_storage_blocked(visit, real_site):
    blocked = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"
    page = visit(real_site / "tools/founding.html", phone=True, before=blocked)
    tap(page, "Corpse Grinder Cult", "Add fighter", "Add Butcher")
    expect_balance(page, "870 credits left")
    page.reload()
    expect(page.get_by_role("group")).to_contain_text("Comes with Butcher mask, Plate mail.")
