"""What a reader keeps goes to one file and back, and survives other tabs and failing storage."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

RULES = {
    "data/rules.yaml": """
        editions: {old: {name: First}, new: {name: Second}}
        site: {edition: old}
        entries:
        - {id: loot, dice: D6, rows: {1-6: {name: A rope}}}
        - {id: swim, summary: Half speed.}
    """
}
BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"
FULL = """for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(`other ${key++}`, "x".repeat(size)) } catch { size /= 2 } }"""
STORED = "Object.fromEntries(Object.entries(localStorage))"


@pytest.fixture
def address(scratch, serve):
    return f"{serve(scratch.write(RULES).build())}rules.html"


def backup_of(items, **changes):
    return json.dumps({"rollbook": "backup", "format": 1, "items": items} | changes)


def item(value):
    return {"format": 1, "value": value}


def open_settings(page):
    page.get_by_role("button", name="Edition and house rules").click()


def export(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    return Path(download.value.path()).read_text(encoding="utf-8")


def bring_in(page, text):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import", exact=True).click()
    chooser.value.set_files({"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()})
    return page.get_by_role("group", name="Backup")


def test_two_tabs_changes_all_reach_another_browser_and_join_what_is_there(address, visit):
    first = visit(address)
    second = first.context.new_page()
    second.goto(address)
    first.get_by_role("button", name="Pin Loot").click()
    second.get_by_role("button", name="Roll Loot").click()
    expect(second.get_by_role("status").filter(has_text="A rope")).to_be_visible()
    open_settings(first)
    first.get_by_label("Second").check()
    first.wait_for_function("Object.keys(localStorage).some(key => key.includes(':log:'))")
    backup = export(first)

    page = visit(address, phone=True)
    page.get_by_role("button", name="Pin Swim").click()
    before = page.evaluate(STORED)
    open_settings(page)
    expect(bring_in(page, "\ufeff" + backup)).to_contain_text("Imported")
    expect(page.get_by_label("Second")).to_be_checked()
    assert page.evaluate(STORED) == first.evaluate(STORED) | before
    page.get_by_role("button", name="Undo import").click()
    assert page.evaluate(STORED) == before


def test_an_import_keeps_both_versions_of_a_record_once(address, visit):
    page = visit(address)
    open_settings(page)
    for name, says in [("Ash", "Imported 1 item."), ("Bo", "Imported 1 item."), ("Bo", "here already")]:
        expect(bring_in(page, backup_of({"rosters:1": item({"name": name})}))).to_contain_text(says)
    assert sorted(each["value"]["name"] for each in json.loads(export(page))["items"].values()) == ["Ash", "Bo"]


def test_a_bad_file_is_refused_whole(address, visit):
    page = visit(address)
    open_settings(page)
    cases = [
        ("", "not a Rollbook backup"),
        (backup_of({}, format=2), "newer version"),
        (backup_of({"pins:loot": item(1), "pins:swim": None}), "damaged"),
        (backup_of({f"pins:{n}": item(n) for n in range(20_001)}), "limit of 20000 items"),
        (backup_of({"pins:loot": item(1)})[:-5], "damaged"),
        (" " * 20_000_001, "limit of 20 MB"),
    ]
    for text, reason in cases:
        expect(bring_in(page, text)).to_contain_text(reason)
        assert page.evaluate(STORED) == {}


@pytest.mark.parametrize(("before", "word"), [(BLOCKED, "storage"), (FULL, "full")], ids=["blocked", "full"])
def test_with_no_storage_the_reader_is_told_and_can_still_export(address, visit, before, word):
    page = visit(address, before=before)
    page.get_by_role("button", name="Pin Loot").click()
    expect(page.get_by_role("status").filter(has_text=word)).to_be_visible()
    page.get_by_role("button", name="Roll Loot").click()
    expect(page.get_by_role("status").filter(has_text="A rope")).to_be_visible()
    open_settings(page)
    expect(bring_in(page, backup_of({"pins:swim": item(1)}))).to_contain_text("could not store them all")
    assert json.loads(export(page))["items"].keys() >= {"pins:loot", "pins:swim"}


FIELDS = ["time", "name", "result", "dice", "replay", "request", "target", "choice", "house", "roster", "__proto__"]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | st.sampled_from(["", "new", "loot", "<img src=x>", "é"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(FIELDS), inner, max_size=5),
    max_leaves=8,
)
KEYS = [
    "settings:edition",
    "settings:theme",
    "settings:changed",
    "pins:loot",
    "pins:__proto__",
    "log:a",
    "log:a~2",
    "x:y",
]
ITEMS = st.dictionaries(st.sampled_from(KEYS), VALUES.map(item))
TEXTS = st.one_of(
    ITEMS.map(backup_of),
    st.dictionaries(st.sampled_from(KEYS) | st.text(max_size=5), VALUES | VALUES.map(item)).map(backup_of),
    st.builds(lambda items, format: backup_of(items, format=format), VALUES, VALUES),
    st.builds(lambda items, end: backup_of(items)[:end], ITEMS, st.integers(0, 99)),
)
IMPORT = """async text => {
    const input = document.querySelector("dialog [type=file]"), transfer = new DataTransfer();
    transfer.items.add(new File([text], "backup.json"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
    while (input.value) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return input.closest("fieldset").innerText;
}"""


def test_no_file_loses_a_record_or_breaks_the_page(address, visit):
    page = visit(address)
    open_settings(page)

    @settings(max_examples=60)
    @given(TEXTS)
    def check(text):
        before = page.evaluate(STORED)
        said = page.evaluate(IMPORT, text)
        after = page.evaluate(STORED)
        assert "could not be read" not in said
        if "Nothing was changed" in said:
            assert after == before
        else:
            assert all(each in map(json.loads, after.values()) for each in json.loads(text)["items"].values())
        records = {key: kept for key, kept in before.items() if isinstance(json.loads(kept)["value"], dict | list)}
        assert records.items() <= after.items()

    check()
    page.reload()
    page.get_by_role("button", name="Roll Loot").click()
    expect(page.get_by_role("status").filter(has_text="A rope")).to_be_visible()
