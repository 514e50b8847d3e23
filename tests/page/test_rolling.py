"""Rolling in the page: tables, dice in text, and the tray."""

import shutil

import pytest
from playwright.sync_api import expect

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def roll(table, name, dice="", modifier=""):
    table.get_by_role("textbox", name="My dice").first.fill(dice)
    table.get_by_role("textbox", name="Modifier").fill(modifier)
    table.get_by_role("button", name=f"Roll {name}").click()
    return table.get_by_role("status")


def test_a_roll_shows_its_dice_marks_its_row_and_offers_what_follows(visit, real_address):
    page = visit(f"{real_address}r/fighter-lasting-injury.html", phone=True)
    table = page.locator("#fighter-lasting-injury")
    result = roll(table, "Lasting Injury", "61")
    expect(result).to_contain_text("= 61 Critical Injury")
    expect(result.locator(".rb-face")).to_have_count(2)
    expect(table.locator("tr[aria-current]")).to_have_id("fighter-lasting-injury--critical-injury")
    result.get_by_role("textbox", name="My dice").fill("6")
    result.get_by_role("button", name="Next: roll Medical Escort").click()
    expect(result).to_contain_text("Full Recovery")
    expect(roll(table, "Lasting Injury", "7,1")).to_have_text('A D6 shows 1 to 6, not "7".')


def test_a_modifier_changes_the_result_and_the_odds(visit, real_site):
    table = visit(real_site / "r/vehicle-lasting-damage.html").locator("#vehicle-lasting-damage")
    write_off = table.locator("#vehicle-lasting-damage--write-off")
    expect(write_off).to_contain_text("0/6")
    table.get_by_role("button", name="Raise the modifier").click()
    expect(write_off).to_contain_text("16.7% 1/6")
    expect(roll(table, "", "6", "+1")).to_contain_text("= 7 Write-off")


def test_a_tap_before_python_is_ready_is_answered_and_fresh_visits_differ(visit, real_site):
    def first_roll():
        page = visit(real_site / "reader/pinned.html")
        page.get_by_role("button", name="Dice", exact=True).click()
        page.get_by_label("Dice or table").fill("12D100")
        page.keyboard.press("Enter")
        expect(page.locator(".rb-face")).to_have_count(12)
        return page.locator(".rb-faces").inner_text()

    assert first_roll() != first_roll()


def test_dice_in_running_text_roll_on_a_tap(visit, scratch):
    page = visit(scratch.write({"content/index.md": "# D6\n\nTake 50+D3 coins, not `2D6`."}).build() / "index.html")
    expect(page.locator("article .rb-dice")).to_have_text(["50+D3"])
    page.get_by_role("button", name="50+D3").click()
    expect(page.get_by_role("status").filter(has_text="= 5")).to_be_visible()


def test_the_page_says_so_when_python_cannot_start(visit, real_site, tmp_path):
    site = shutil.copytree(real_site, tmp_path / "site", ignore=shutil.ignore_patterns("pyodide", "r"))
    page = visit(site / "aftermath/injuries.html")
    expect(roll(page.locator("#fighter-lasting-injury"), "Lasting Injury")).to_contain_text("The dice could not start")
    assert all("ERR_FILE_NOT_FOUND" in complaint for complaint in page.complaints)
    page.complaints.clear()


def test_the_log_survives_a_reload_and_a_link_replays_a_roll(visit, real_site):
    page = visit(real_site / "index.html", phone=True, **CLIPBOARD)
    tray = page.get_by_role("dialog", name="Dice tray")
    page.get_by_role("navigation", name="Shortcuts").get_by_role("button", name="Dice").tap()
    tray.get_by_role("button", name="Injury die").tap()
    expect(tray.get_by_role("listitem")).to_have_count(1)
    for dice, words in (("9999D6", "too many dice"), ("8D100", "=")):
        tray.get_by_label("Dice or table").fill(dice)
        tray.get_by_role("button", name="Roll", exact=True).tap()
        expect(tray.get_by_role("status").first).to_contain_text(words)
    thrown = tray.locator(".rb-faces").inner_text()
    expect(tray.get_by_role("listitem")).to_have_count(2)
    page.reload()
    page.get_by_role("navigation", name="Shortcuts").get_by_role("button", name="Dice").tap()
    tray.get_by_role("button", name="Copy a link that replays 8D100").tap()
    expect(page.get_by_text("Link copied")).to_be_visible()
    friend = visit(page.evaluate("navigator.clipboard.readText()"))
    expect(friend.locator(".rb-faces")).to_have_text(thrown, use_inner_text=True)
    tray.get_by_role("button", name="Undo last").tap()
    expect(tray.get_by_role("listitem")).to_contain_text(["Injury die"])


@pytest.mark.parametrize("query", ["roll=D6", "roll=<b>x</b>&seed=1", "roll=D6&seed=1&modifier=%00", "roll=&seed=1"])
def test_a_damaged_replay_link_gets_a_message(visit, real_site, query):
    page = visit(f"{(real_site / 'index.html').as_uri()}?{query}")
    expect(page.locator(".rb-error")).to_be_visible()


def test_a_site_too_large_for_one_shard_rolls_across_shards(visit, scratch):
    filler = "".join(f"- {{id: filler-{n}, values: {{words: {'x' * 50_000}}}}}\n" for n in range(70))
    chain = "".join(
        f"- {{id: t{n}, dice: D6, rows: {{1-6: 'See [[filler-{n}]], [[filler-{n + 1}]]'}}}}\n" for n in range(3)
    )
    site = scratch.write({"data/a.yaml": f"entries:\n{filler}{chain}"}).build()
    assert len(list(site.glob("assets/rollbook/rules/*.js"))) == 3
    page = visit(site / "a.html")
    for n in range(3):
        expect(roll(page.locator(f"#t{n}"), f"T{n}")).to_contain_text(f"See Filler {n}, Filler {n + 1}")


def test_the_tray_suggests_a_table_and_keeps_its_answer_in_sight(visit, real_site):
    page = visit(real_site / "index.html", phone=True, viewport={"width": 360, "height": 420})
    page.get_by_role("button", name="Dice", exact=True).tap()
    page.get_by_label("Dice or table").fill("Lasting Injury")
    page.get_by_role("button", name="Roll", exact=True).tap()
    answer = page.get_by_role("dialog").get_by_text("try fighter-lasting-injury")
    expect(answer).to_be_in_viewport(ratio=1)
