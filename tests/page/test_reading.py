"""Links, previews, quotes, pins and print."""

from playwright.sync_api import expect

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def copied(page, button, form):
    button.tap()
    page.get_by_role("dialog").get_by_role("button", name=form).tap()
    expect(page.get_by_role("status").filter(has_text="copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def test_a_row_is_copied_as_a_link_or_quote_with_the_settings(visit, real_site, serve):
    address = serve(real_site)
    page = visit(f"{address}r/fighter-lasting-injury.html?edition=n18&house=a-and-a", phone=True, **CLIPBOARD)
    button = page.locator("#fighter-lasting-injury--out-cold").get_by_role("button")
    link = f"{address}r/fighter-lasting-injury--out-cold.html?edition=n18&house=a-and-a"
    assert copied(page, button, "Copy link") == link
    assert copied(page, button, "Markdown").split("  \n") == [
        f"> **[Lasting Injury]({link})** (N18, house rules: A&A)",
        "> House rule: Single injury roll (A&A)",
        "> 12-26: Out Cold. No lasting effect.",
    ]
    whole = copied(page, page.get_by_role("button", name="Copy link or quote: Lasting Injury"), "BBCode")
    assert whole.startswith(f"[quote][url={link.replace('--out-cold', '')}][b]Lasting Injury[/b][/url]")
    assert "\nRolls: 1 per fighter\n" in whole
    assert "Convalescence" not in whole


def test_a_quote_says_what_each_further_column_is(visit, real_site):
    page = visit(real_site / "r/badzone-event.html", phone=True, **CLIPBOARD)
    quote = copied(page, page.locator("#badzone-event--howling-winds").get_by_role("button"), "BBCode")
    assert quote.endswith("; Discard 5+[/quote]")


def test_from_a_file_a_link_is_public_or_says_that_it_is_local(visit, scratch):
    scratch.write({"data/a.yaml": "entries: [{id: fog}]"})
    page = visit(scratch.build() / "a.html", phone=True, **CLIPBOARD)
    button = page.get_by_role("button", name="Copy link or quote")
    assert copied(page, button, "Copy link").startswith("file:")
    expect(page.get_by_text("The link is local")).to_be_visible()
    scratch.write(
        {"mkdocs.yml": (scratch.root / "mkdocs.yml").read_text() + "site_url: https://club.example/rules"}
    ).build()
    page.reload()
    assert copied(page, button, "Copy link") == "https://club.example/rules/r/fog.html?edition=standard&house="


def test_a_link_previews_by_hover_and_keyboard_and_back_returns_to_the_spot(visit, real_address):
    page = visit(f"{real_address}r/heavy-stubber.html?house=a-and-a")
    link = page.locator("#heavy-stubber").get_by_role("link", name="Unwieldy").first
    preview = page.get_by_role("dialog", name="Preview of Unwieldy")
    link.hover()
    expect(preview).to_contain_text("House rule:", use_inner_text=True)
    page.mouse.move(0, 0)
    expect(preview).to_be_hidden()
    page.keyboard.press("Tab")
    link.focus()
    expect(preview).to_be_visible()
    page.keyboard.press("ArrowDown")
    expect(preview).to_be_focused()
    page.keyboard.press("Escape")
    expect(link).to_be_focused()
    page.evaluate("scrollBy(0, -90)")
    spot = page.evaluate("scrollY")
    page.keyboard.press("Enter")
    expect(page.locator("#unwieldy")).to_contain_text("House rule:", use_inner_text=True)
    page.go_back()
    page.wait_for_function(f"document.readyState === 'complete' && scrollY === {spot}")


def test_a_tap_previews_in_place_and_a_long_preview_scrolls(visit, real_site):
    page = visit(real_site / "r/medical-escort.html", phone=True)
    page.locator('#medical-escort a[data-ref="fighter-lasting-injury"]').filter(visible=True).first.tap()
    sheet = page.get_by_role("dialog", name="Preview")
    sheet.get_by_role("button", name="Roll Lasting Injury").tap()
    expect(sheet.get_by_role("status").first).to_contain_text("=")
    assert sheet.evaluate("box => box.scrollHeight > box.clientHeight")
    sheet.get_by_role("link", name="Open its page").tap()
    expect(page.locator("#fighter-lasting-injury")).to_be_in_viewport()


def test_a_linked_entry_inside_a_tab_and_a_fold_is_revealed(visit, scratch):
    hidden = '=== "One"\n    First\n\n=== "Two"\n    ??? note "More"\n        {{ entry("fog") }}\n'
    site = scratch.write({"data/a.yaml": "entries: [{id: fog}]", "content/b.md": "Words\n\n" * 80 + hidden}).build()
    expect(visit(site / "r/fog.html").locator("#fog")).to_be_in_viewport()


def test_a_shared_name_lists_what_has_it(visit, real_site):
    page = visit(f"{(real_site / 'r/parry.html').as_uri()}?edition=n18")
    page.get_by_role("link", name="Parry (Skill)").click()
    expect(page.locator("#parry-skill")).to_be_in_viewport()
    expect(page.locator("[data-settings-summary]")).to_have_text("N18")


def test_pins_make_a_sheet_that_is_shared_and_printed(visit, real_site):
    page = visit(real_site / "r/boltgun.html", phone=True, **CLIPBOARD)
    page.get_by_role("button", name="Pin Boltgun").tap()
    page.goto(f"{(real_site / 'r/terrifying.html').as_uri()}?house=necrodamus")
    page.get_by_role("button", name="Pin Terrifying").tap()
    page.get_by_role("button", name="Keep these settings").tap()
    page.get_by_role("navigation", name="Shortcuts").get_by_role("link", name="Pinned").tap()
    page.get_by_role("button", name="Copy link to this sheet").tap()
    expect(page.get_by_text("Link copied")).to_be_visible()
    friend = visit(page.evaluate("navigator.clipboard.readText()"))
    expect(friend.locator("article").get_by_role("heading", level=2)).to_have_text(["Boltgun", "Terrifying"])
    friend.emulate_media(media="print")
    expect(friend.get_by_text("N23, house rules: Necrodamus", exact=True)).to_be_visible()
    expect(friend.get_by_role("banner")).to_be_hidden()


def test_text_from_data_stays_text(visit, scratch):
    bad = "<img src=x onerror=alert(1)> {{ 7*7 }} </script> \"'"
    typed = "'" + bad.replace("'", "''") + "'"
    data = f"""
    title: {typed}
    site: {{footer: {typed}}}
    sets: {{s: {{name: {typed}}}}}
    entries:
    - {{id: t, name: {typed}, summary: {typed}, dice: D6, rows: {{1-6: {{id: r, name: {typed}, text: {typed}}}}}}}
    - {{id: h, name: {typed}, sets: s, changes: {{t: {{add: {typed}, values: {{v: {typed}}}}}}}}}
    - {{id: v, values: {{v: {typed}}}}}
    """
    site = scratch.write({"data/a.yaml": data, "content/b.md": '[[t]] {{ value("v.v") }} {{ link("t--r") }}'}).build()
    page = visit(f"{(site / 'r/t.html').as_uri()}?house=s")
    page.get_by_role("button", name="Roll").click()
    expect(page.locator("#t").get_by_role("status")).to_contain_text(f"{bad}{bad}")
    expect(page).to_have_title(f"{bad} · Scratch")
    expect(page.locator("img[src=x]")).to_have_count(0)
    page.goto((site / "b.html").as_uri())
    expect(page.locator("article > p").last).to_have_text(f"{bad} {bad} {bad}")
