"""Search, through its dialog."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from rollbook.site import concordance, search
from rollbook.site.documents import Document

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

# Hundreds of queries are typed from inside the page, which is many times as fast as driving each from here.
FIRST_HITS = """async (queries) => {
  const box = document.querySelector(".rb-search input"), hits = document.querySelector(".rb-search-hits");
  const found = [];
  for (const query of queries) {
    const answered = new Promise((resolve) => {
      const observer = new MutationObserver(() => hits.ariaBusy === "false" && resolve(observer.disconnect()));
      observer.observe(hits, { attributes: true });
    });
    box.value = query;
    box.dispatchEvent(new Event("input"));
    await answered;
    const link = hits.querySelector("a");
    found.push(link && { name: link.querySelector("b").textContent, address: link.href });
  }
  return found;
}"""

GAME = """
format: 1
title: Moor
editions: {old: {name: Old}, new: {name: New}}
sets: {club: {name: Club}}
entries:
- {name: Might, summary: Raw power.}
- {name: Mighty Leap, summary: Might helps.}
- {name: The Way Out, aliases: [exit], summary: Leave by an edge.}
- {name: Out of Breath, aliases: [OOB], summary: Rest for a turn.}
- {name: Armour of Valour, summary: It shines.}
- {name: Crème Brûlée, summary: A pudding.}
- {name: Wizard's Staff, summary: A stick.}
- {name: Stand-off, summary: Nobody moves.}
- {name: Cloak & Dagger, summary: A disguise.}
- {name: Longbow, summary: Shoots far.}
- {name: Wound, summary: Roll to hurt.}
- {name: Wounds, summary: How much hurt one bears.}
- {name: Red Fox, summary: An animal.}
- {name: Fox Red, summary: A dye.}
- {name: Defense Center, summary: A fort., text: Its cellar hides a marmalade hoard.}
- {name: Поход, summary: A march.}
- {name: <img src=x onerror=alert(1)>, id: markup, summary: <b>Not bold</b>}
- {id: lamp, name: Lamp, editions: [old], summary: Burns oil.}
- {id: lamp, name: Lamp, editions: [new], summary: Burns gas.}
- {name: Marsh Troll, editions: [old], summary: A monster.}
- {name: Marsh Ogre, editions: [new], summary: A monster.}
- name: Weather
  dice: D6
  rows:
    1-3: {name: Clear Skies, text: No effect.}
    4-6: {name: Thick Fog, text: Sight is short.}
- name: Endless fog
  sets: [club]
  changes:
    weather: {rows: {1-6: {name: Pea Souper, text: Nobody sees.}}}
    longbow: {summary: Shoots nowhere.}
"""
PAGES = {"data/moor.yaml": GAME, "content/index.md": "# Home\n\n## Club nights\n\nWe meet above the bakery.\n"}

FORGIVEN = {
    "might": "Might",
    "MIGHTY": "Mighty Leap",
    "the way out": "The Way Out",
    "exit": "The Way Out",
    "oob": "Out of Breath",
    "O.O.B.": "Out of Breath",
    "what does out of breath mean?": "Out of Breath",
    "armor of valor": "Armour of Valour",
    "aov": "Armour of Valour",
    "defence centre": "Defense Center",
    "creme brulee": "Crème Brûlée",
    "cre\u0300me": "Crème Brûlée",
    "wizards staff": "Wizard's Staff",
    "wizard’s stafs": "Wizard's Staff",
    "wizrad": "Wizard's Staff",
    "stand off": "Stand-off",
    "standoff": "Stand-off",
    "stand–off": "Stand-off",
    "cloak and dagger": "Cloak & Dagger",
    "cloak&dagger": "Cloak & Dagger",
    "cloakanddagger": "Cloak & Dagger",
    "long bow": "Longbow",
    "long bows": "Longbow",
    "lnog bow": "Longbow",
    "lon": "Longbow",
    "wound": "Wound",
    "wounds": "Wounds",
    "red fox": "Red Fox",
    "fox red": "Fox Red",
    "ПОХОД": "Поход",
    "thick fog": "Thick Fog",
    "marmalade": "Defense Center",
    "marmelade hoards": "Defense Center",
    "bakery": "Club nights",
    "onerror": "<img src=x onerror=alert(1)>",
    "zzzzqq": None,
    "(*[\\": None,
    "__proto__": None,
    "x" * 300: None,
}


@pytest.fixture
def moor(scratch):
    return scratch.write(PAGES).build()


def box(page):
    return page.get_by_role("combobox", name="Search")


def rows(page):
    return page.get_by_role("grid", name="Results").get_by_role("row")


def first_hits(page, queries):
    page.keyboard.press("/")
    # A query that is no name waits for the whole index, so no later one is answered twice.
    box(page).fill("qqqq")
    expect(page.get_by_text("Nothing found")).to_be_visible()
    return page.evaluate(FIRST_HITS, list(queries))


@pytest.mark.parametrize("shard_size", [concordance.PLACES_PER_SHARD, 3], ids=["whole", "sharded"])
def test_finds_what_the_reader_meant(scratch, visit, monkeypatch, shard_size):
    monkeypatch.setattr(concordance, "PLACES_PER_SHARD", shard_size)
    monkeypatch.setattr(search, "CARDS_PER_SHARD", shard_size)
    page = visit(scratch.write(PAGES).build() / "index.html")
    assert dict(zip(FORGIVEN, (hit and hit["name"] for hit in first_hits(page, FORGIVEN)), strict=True)) == FORGIVEN


def test_players_queries_find_the_right_entry_first(real_site, visit):
    lines = Path(__file__).with_name("search_queries.txt").read_text(encoding="utf-8").splitlines()
    labels = {query: right.split(" | ") for query, _, right in (line.partition(" = ") for line in lines[2:] if line)}
    assert len(labels) >= 100
    assert [right for right in labels.values() if not any(_is_published(real_site, one) for one in right)] == []

    misses = {}
    for query, hit in zip(labels, first_hits(visit(real_site / "index.html"), labels), strict=True):
        address = urlsplit(hit["address"] if hit else "")
        if not any(right == address.fragment or address.path.endswith(f"/{right}") for right in labels[query]):
            misses[query] = address.fragment or address.path
    assert len(misses) <= 0.05 * len(labels), misses


def _is_published(site, label):
    return (site / label).is_file() or (site / "r" / f"{label}.html").is_file()


def test_every_entrys_name_comes_first(real_site, real_book, visit):
    rules = real_book.under()
    names = sorted(
        {rules.entry(target)["name"] for kind in real_book.header["kinds"].values() for target in kind["ids"]}
    )
    hits = first_hits(visit(real_site / "index.html"), names)

    def words(name):
        return re.findall(r"\w+", name.lower().replace("&", "and").replace("'", ""))

    assert len(names) > 100
    assert {name: hit for name, hit in zip(names, hits, strict=True) if words(hit["name"]) != words(name)} == {}


def test_a_row_that_repeats_an_entry_is_no_second_hit(real_site, visit):
    page = visit(real_site / "index.html")
    page.keyboard.press("/")
    box(page).fill("blazing fait")
    named = rows(page).filter(has=page.get_by_text("Blazing Faith", exact=True))
    expect(named).to_have_text([re.compile("Skill · Piety")])


def test_works_by_keyboard(moor, visit):
    page = visit(moor / "index.html")
    page.keyboard.press("Control+k")
    page.keyboard.type("might/")
    expect(box(page)).to_have_value("might/")
    expect(rows(page).first).to_have_attribute("aria-selected", "true")
    page.keyboard.press("Escape")
    expect(box(page)).to_be_hidden()

    page.keyboard.press("/")
    page.keyboard.type("might")
    expect(rows(page).locator("b")).to_have_text(["Might", "Mighty Leap", "Moor"])
    for key, selected in [("ArrowUp", 2), ("ArrowDown", 0), ("ArrowDown", 1)]:
        page.keyboard.press(key)
        expect(rows(page).nth(selected)).to_have_attribute("aria-selected", "true")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(r"moor\.html#mighty-leap$"))

    page.wait_for_load_state()
    page.keyboard.press("/")
    page.keyboard.type("thick fog")
    page.keyboard.press("Enter")
    expect(page.locator("#weather--thick-fog")).to_be_in_viewport()
    expect(box(page)).to_be_hidden()


def test_enter_waits_for_the_index_and_a_name_does_not_wait_for_the_text(moor, serve, visit):
    page = visit(serve(moor))
    held = []
    page.route(re.compile("search/(names|text)"), lambda route: held.append(route))
    page.reload()
    page.keyboard.press("/")
    page.keyboard.type("longbow")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Searching…")).to_be_visible()
    [names] = held
    names.continue_()
    expect(page).to_have_url(re.compile("#longbow$"))


def test_says_when_the_index_cannot_load_and_tries_again(moor, serve, visit):
    page = visit(serve(moor))
    page.route("**/search/*", lambda route: route.abort())
    page.reload()
    page.keyboard.press("/")
    box(page).fill("lamp")
    expect(page.get_by_text("Search could not load")).to_be_visible()
    page.unroute_all()
    box(page).fill("longbow")
    expect(rows(page).first).to_contain_text("Longbow")
    page.complaints[:] = [line for line in page.complaints if "ERR_FAILED" not in line]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        (
            "edition=new&house=",
            {"lamp": "Burns gas", "marsh": "Marsh Ogre", "marsh troll": "Old only", "pea souper": "House rule, off"},
        ),
        (
            "edition=old&house=club",
            {"lamp": "Burns oil", "marsh": "Marsh Troll", "pea souper": "Pea Souper Result", "longbow": "nowhere"},
        ),
    ],
)
def test_hits_follow_the_readers_settings(moor, visit, settings, expected):
    page = visit(f"{(moor / 'index.html').as_uri()}?{settings}")
    page.keyboard.press("/")
    for query, words in expected.items():
        box(page).fill(query)
        expect(rows(page).first).to_contain_text(words)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_rolls_a_table_from_its_hit_on_a_phone(moor, visit, scheme):
    page = visit(f"{(moor / 'index.html').as_uri()}?house=club", phone=True, color_scheme=scheme)
    page.get_by_role("button", name="Search").tap()
    place = box(page).bounding_box()
    box(page).fill("weather")
    page.get_by_role("button", name="Roll Weather").tap()
    expect(rows(page).first.get_by_role("status")).to_contain_text("Pea Souper")
    assert box(page).bounding_box() == place
    page.add_script_tag(path=AXE)
    assert page.evaluate("axe.run({preload: false})")["violations"] == []


@pytest.mark.parametrize(
    ("path", "nearest"),
    [
        ("r/wizard-staf.html?edition=old", "moor.html?edition=old&house=#wizards-staff"),
        ("r/Weather--Thick_Fog", "moor.html#weather--thick-fog"),
        ("r/longbow%E2.html).", "moor.html#longbow"),
    ],
)
def test_an_unknown_id_gets_the_nearest_matches(moor, serve, visit, path, nearest):
    home = serve(moor)
    page = visit(home)
    # What a static host does with an address that it does not have.
    page.route("**/r/*", lambda route: route.fulfill(path=moor / "404.html"))
    page.goto(home + path)
    page.locator(".rb-nearest a").first.click()
    expect(page).to_have_url(home + nearest)


def test_any_unknown_address_finds_the_site_from_its_public_address(scratch, serve, visit):
    scratch.write(PAGES)
    with (scratch.root / "mkdocs.yml").open("a") as settings:
        settings.write("site_url: https://example.org/site/\n")
    home = serve(scratch.build())
    page = visit(home)
    page.route("**/old/deep/**", lambda route: route.fulfill(path=scratch.site / "404.html"))
    page.goto(home + "old/deep/red-fox/")
    expect(page.locator(".rb-nearest a").first).to_have_attribute("href", home + "moor.html#red-fox")


def test_an_edit_changes_only_the_files_that_hold_it():
    documents = [Document("", f"{n}.html", f"Page {n}", summary="Words", text=f"word{n}") for n in range(200)]
    indexer = search.Indexer()
    before = indexer.files(documents)
    after = indexer.files(edited := [*documents[:-1], documents[-1]._replace(text="other")])
    assert after == search.Indexer().files(edited)
    changed = [Path(path).stem.partition("-")[0] for path in after if after[path] != before.get(path)]
    assert sorted(changed) == ["names", "text"]
