"""The Injuries tool and the procedure widget, from file:// on a phone."""

from playwright.sync_api import expect
from test_accessibility import violations
from test_settings import switch


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).tap()


def throw(page, *faces):
    """Give physical dice, a tap for each."""
    for number, face in enumerate(faces, 1):
        die = page.get_by_role("group", name=f"Die {number}" if len(faces) > 1 else "D6", exact=True)
        die.get_by_role("button", name=str(face)).tap()


def result(page):
    return page.get_by_role("group", name="Result")


def test_two_taps_roll_an_injury_and_the_list_survives_a_reload(visit, real_site):
    page = visit(real_site / "tools/injuries.html", phone=True)
    tap(page, "Fighter", "Out of Action")
    first = page.get_by_role("region", name="Fighter 1").locator(".rb-turn").first
    expect(first).to_contain_text("Lasting Injury: ")
    rolled = first.text_content()
    page.reload()
    expect(first).to_have_text(rolled)
    tap(page, "New battle")
    expect(first).to_have_count(0)
    tap(page, "Put back")
    expect(first).to_have_text(rolled)


def test_a_card_remembers_its_injuries_and_an_undo_takes_one_back(visit, real_site):
    page = visit(real_site / "tools/injuries.html", phone=True)
    name = "<b>Grist</b> {x}"
    page.get_by_label("Injuries can mutate").select_option("No")
    tap(page, "Add a card")
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Start from a type").select_option("cutter")
    # A modal dialog is above everything, but axe goes by z-index and thinks that the bottom bar covers it.
    page.add_style_tag(content="dialog { z-index: 1000 }")
    assert violations(page) == []
    tap(page, "Save", name)
    page.get_by_label("My dice").check()
    tap(page, "Out of Action")
    throw(page, 4, 4)
    throw(page, 5)
    card = page.locator(".rb-card-summary")
    expect(result(page)).to_contain_text("BS 6+, was 5+.")
    expect(card).to_contain_text("BS 6+")
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    tap(page, "Undo")
    expect(card).to_contain_text("BS 5+")
    expect(card).not_to_contain_text("Eye Injury")
    throw(page, 1)
    expect(card).to_contain_text("Eye Injury")

    # A finished result stands when the edition changes: 44 is another row in N18.
    page.goto(f"{page.url}?edition=n18")
    expect(result(page)).to_contain_text("Eye Injury")
    tap(page, "New battle", "Dismiss", name, "Out of Action")
    throw(page, 5, 2)
    throw(page, 1)
    expect(result(page)).to_contain_text("BS stops at 6+")
    expect(card).to_contain_text("Eye Injury, Eye Injury")
    tap(page, f"Remove {name}")
    expect(card).not_to_contain_text("Eye Injury, Eye Injury")


def test_a_single_injury_roll_changes_the_text_and_the_dice(visit, real_site):
    page = visit(real_site / "aftermath/injuries.html", phone=True)
    table = page.locator("#fighter-lasting-injury")
    expect(table).to_contain_text("1 per Out of Action result", use_inner_text=True)
    switch(page, "A&A")
    expect(table).to_contain_text("1 per fighter", use_inner_text=True)
    page.goto((real_site / "tools/injuries.html").as_uri())
    tap(page, "Fighter")
    page.get_by_label("My dice").check()
    tap(page, "Several Out of Action results")
    throw(page, 2, 2)
    expect(result(page)).to_contain_text("1, at 1 per fighter.")

    switch(page, "A&A")
    tap(page, "Fighter", "Several Out of Action results")
    page.get_by_role("group", name="How many Out of Action results?").get_by_role("button", name="2").tap()
    throw(page, 2, 2)
    expect(page.get_by_role("region", name="Fighter 2").locator(".rb-turn")).to_have_count(1)
    throw(page, 3, 1)
    expect(result(page)).to_contain_text("Convalescence")


def test_terrifying_follows_the_toggles_and_its_address_replays_it(visit, real_site):
    page = visit(real_site / "aftermath/masks.html", phone=True)
    entry, player = page.locator("#terrifying"), page.get_by_role("group", name="Play Terrifying")

    def toggle(name):
        switch(page, name)
        player.scroll_into_view_if_needed()

    player.scroll_into_view_if_needed()
    tap(page, "Another ranged or melee attack, such as a Double action")
    expect(result(page)).to_contain_text("No test.")
    toggle("Necrodamus")
    expect(entry).to_contain_text("any ranged or melee attack against", use_inner_text=True)
    expect(player).to_contain_text("What is the attacker's Willpower?")
    toggle("A&A")
    expect(player).to_contain_text("Is the attacker in the wearer's vision arc?")
    tap(page, "Yes", "2")
    expect(result(page)).to_contain_text("Passed.")
    rolled = player.locator(".rb-turn").first.text_content()

    friend = visit(f"{page.url}&house=a-and-a,necrodamus", phone=True).get_by_role("group", name="Play Terrifying")
    friend.scroll_into_view_if_needed()
    expect(friend.locator(".rb-turn").first).to_have_text(rolled)


def test_whether_injuries_mutate_is_asked_once_a_battle(visit, real_site):
    page = visit(real_site / "tools/injuries.html", phone=True)

    def hobble():
        tap(page, "Fighter")
        page.get_by_label("My dice").check()
        tap(page, "Out of Action")
        throw(page, 4, 6)

    hobble()
    tap(page, "No")
    expect(result(page)).to_contain_text("M worse by 1")
    hobble()
    expect(page.get_by_role("region", name="Fighter 2")).to_contain_text("M worse by 1")
    tap(page, "New battle", "Dismiss")
    hobble()
    expect(page.get_by_role("group", name="Next step")).to_contain_text("Damnation phase")
