"""axe on every kind of page and dialog, in light and dark, and no sideways scroll on a small phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
PAGES = [
    *(
        "index",
        "aftermath/injuries",
        "armoury/pistols",
        "armoury/index",
        "gangs/goliath",
        "scenarios/fighter-down",
    ),
    *("house-rules/index", "house-rules/rules", "about/editions", "about/gaps", "reader/contents", "r/parry"),
    *("tools/injuries", "tools/battle", "tools/attack", "tools/founding", "reader/pinned"),
]


def violations(page):
    page.add_script_tag(path=AXE)
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    found = page.evaluate("tags => axe.run({runOnly: tags, resultTypes: ['violations'], preload: false})", tags)
    return [(each["id"], node["html"][:200]) for each in found["violations"] for node in each["nodes"][:3]]


@pytest.mark.parametrize("path", PAGES)
@pytest.mark.parametrize(("scheme", "phone"), [("light", True), ("dark", False)])
def test_each_kind_of_page(visit, real_site, path, scheme, phone):
    address = f"{(real_site / path).as_uri()}.html?house=a-and-a,goonhammer&pins=boltgun,dominion"
    page = visit(address, phone=phone, color_scheme=scheme)
    expect(page.locator(".rb-waiting").filter(visible=True)).to_have_count(0)
    assert violations(page) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_dialog(visit, real_site, scheme):
    page = visit(real_site / "r/medical-escort.html", phone=True, color_scheme=scheme)
    entry = page.locator("#medical-escort")
    entry.get_by_role("button", name="Roll Medical Escort").tap()
    expect(entry.locator(".rb-face").first).to_be_visible()
    openers = [
        "[data-menu]",
        "[data-tray]",
        "[data-settings]",
        "#medical-escort .rb-share",
        "#medical-escort [data-ref]",
    ]
    for opener in openers:
        page.locator(opener).filter(visible=True).first.tap()
        expect(page.get_by_role("dialog").locator("a, input, .rb-button").filter(visible=True).first).to_be_visible()
        assert violations(page) == [], opener
        page.keyboard.press("Escape")


def test_no_page_scrolls_sideways_on_a_small_phone(visit, real_site):
    page = visit(real_site / "index.html", phone=True, java_script_enabled=False)
    wide = []
    for path in sorted(set(real_site.rglob("*.html")) - set(real_site.glob("r/*")) - {real_site / "404.html"}):
        page.goto(path.as_uri())
        cards = "[document.documentElement, ...document.querySelectorAll('.rb-entry, .rb-scroll:not([tabindex])')]"
        if page.evaluate(f"{cards}.some(box => box.scrollWidth > Math.min(box.clientWidth, 360))"):
            wide.append(path.name)
    assert wide == []
