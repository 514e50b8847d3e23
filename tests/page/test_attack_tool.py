"""The attack-odds tool on a phone, from file://."""

from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


def open_tool(visit, real_site, query="", **options):
    return visit(f"{(real_site / 'tools/attack.html').as_uri()}?{query}", phone=True, **options)


def address(page):
    return dict(parse_qsl(urlsplit(page.evaluate("location.href")).query))


def bar(page, chart, name):
    return page.get_by_role("table", name=chart).get_by_role("row", name=name)


def assert_fit_for_a_phone(page):
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.evaluate(AXE.read_text())
    # Axe cannot fetch style sheets from file://.
    assert page.evaluate("axe.run('.rb-attack', {preload: false})")["violations"] == []


def test_weighing_a_shot(visit, real_site):
    page = open_tool(visit, real_site)
    headline = page.get_by_role("status", name="Main chances")
    page.get_by_role("combobox", name="Weapon").select_option(label="Lasgun")
    expect(headline).to_contain_text("66.7% Hit")
    page.get_by_role("combobox", name="Target").select_option(label="Butcher")
    expect(page.get_by_label("Toughness")).to_have_value("4")
    page.get_by_label('Long, 24"').tap()
    page.get_by_label("Partial cover").tap()
    page.get_by_label("Show exact fractions").check()
    # 5+ to hit, 5+ to wound, and a 5+ save.
    expect(bar(page, "How far", "Beat the save")).to_contain_text("2/27")
    assert address(page) == {"weapon": "lasgun", "target": "butcher", "range": "long", "cover": "partial"}

    page.get_by_label("Toughness").tap()
    page.keyboard.type("99")
    expect(headline).to_have_text("Toughness must be a whole number from 1 to 20.")
    expect(page.get_by_role("table")).to_have_count(0)
    assert_fit_for_a_phone(page)
    page.get_by_role("button", name="Undo", exact=True).tap()
    expect(page.get_by_label("Toughness")).to_have_value("4")

    page.get_by_label("Add traits").select_option(label="Impale")
    expect(page.get_by_text("Not counted:").locator("..")).to_contain_text("Not counted: Impale.")
    expect(page.get_by_label("Add traits")).to_have_value("")
    page.get_by_role("button", name="Remove Impale").tap()
    page.get_by_label("AP", exact=True).fill("-3")
    page.get_by_role("combobox", name="Weapon").select_option(label="Boltgun")
    expect(page.get_by_label("AP", exact=True)).to_have_value("-1")
    assert address(page) == {"weapon": "boltgun", "target": "butcher", "cover": "partial"}
    page.get_by_role("button", name="Reset").tap()
    expect(headline).to_contain_text("50% Hit")
    assert address(page) == {}


def test_playing_it_out_with_physical_and_rolled_dice(visit, real_site):
    page = visit(real_site / "armoury/basic-weapons.html", phone=True, color_scheme="dark")
    page.locator("#lasgun").get_by_role("link", name="Weigh an attack").tap()
    page.get_by_role("combobox", name="Armour").select_option(label="Mesh armour")
    prompt, faces = page.locator(".rb-attack-prompt"), page.get_by_role("group", name="Your dice show")
    for asked, face in [("To hit: D6, needs 3+", "3"), ("To wound: D6, needs 4+", "4"), ("Armour save", "5")]:
        expect(prompt.locator("p")).to_contain_text(asked)
        faces.get_by_role("button", name=face).tap()
    expect(prompt).to_contain_text("No damage")
    page.get_by_role("button", name="Undo throw").tap()
    faces.get_by_role("button", name="4").tap()
    faces.get_by_role("button", name="Serious Injury").tap()
    expect(prompt).to_contain_text("Seriously Injured Wounds lost: 1, leaving 0.")
    assert address(page)["throws"] == "3,4,4,serious-injury"
    assert_fit_for_a_phone(page)

    page.get_by_role("button", name="Play again").tap()
    faces.get_by_role("button", name="6").tap()
    page.get_by_role("button", name="Roll the rest").tap()
    ending = page.locator(".rb-attack-ending").inner_text()
    page.reload()
    expect(page.locator(".rb-attack-ending")).to_have_text(ending, use_inner_text=True)
    page.get_by_role("button", name="Dice", exact=True).tap()
    expect(page.locator(".rb-log li")).to_have_count(3)


def test_the_odds_follow_the_edition_and_house_rules(visit, real_site):
    page = open_tool(visit, real_site, "weapon=heavy-stubber&snap-shot=1")
    headline = page.get_by_role("status", name="Main chances")
    expect(headline).to_contain_text("50% Hit")
    page.locator("[data-settings]").first.tap()
    page.get_by_label("A&A", exact=True).check()
    expect(headline).to_contain_text("33.3% Hit")
    page.get_by_role("radio", name="N26").check()
    page.keyboard.press("Escape")
    expect(page.get_by_label("Lethality")).to_have_value("1")
    expect(page.get_by_text("no N26 version")).to_contain_text("so N23 is used: Heavy stubber")
