"""`rollbook import` on Obsidian and Docusaurus folders, judged by the site that is then built."""

import random
import re
from html import unescape
from pathlib import Path

import pytest

from conftest import Outcome, Scratch
from rollbook.source.loader import load

OBSIDIAN = {
    "[[Target]]": '<a href="deep/target.html">Target</a>',
    "[[deep/target.md|it]]": '<a href="deep/target.html">it</a>',
    "[[Nickname#Part two]]": '<a href="deep/target.html#part-two">Nickname › Part two</a>',
    "[[Target#Part one#Inner|it]]": '<a href="deep/target.html#inner">it</a>',
    "[[Target#Nowhere|it]]": '<a href="deep/target.html">it</a>',
    "## Here\n[[#Here]]": '<a href="#here">Here</a>',
    "[it](Target.md#Part%20two)": '<a href="deep/target.html#part-two">it</a>',
    "![[Target#Part one]]": "<p>First words</p><h3",
    "![[Target#^item]]": "</h1><p>Listed</p>",
    "![[Target#^table]]": "<td>Boxed</td>",
    "![[Target#Part two]]": "<p>A footnote",
    "![A map|50](map.svg)": '<img alt="A map" src="pictures/map.svg" width="50"',
    "[![A map](map.svg)](Target.md)": '<a href="deep/target.html"><img alt="A map"',
    "![[rules.pdf#page=2]]": '<a href="rules.pdf#page=2">',
    "![Far](https://example.org/a.png)": '<a href="https://example.org/a.png">Far</a>',
    "![[page.html]] [x](javascript:alert(1)) [y](../../secret.txt)": "<p>page.html [x](javascript:alert(1)) y</p>",
    "[[dice.csv|roll]] [[Dice]]": 'data-ref="dice">roll</a> <a href="tables/dice.html#dice"',
    "> [!faq]+ Why?\n> So.": '<details class="question" open="open"><summary>Why?</summary><p>So.</p>',
    "> [!loot]\n> - Gold": '<p class="admonition-title">Loot</p><ul><li>Gold</li>',
    "```ad-tip\ntitle: Psst\nIn **here**\n```\nOut": "Psst</p><p>In <strong>here</strong></p></div><p>Out</p>",
    "One\ntwo": "One<br />two",
    "Words\n- a\n  - b\n\n3. c": '<ul><li>a<ul><li>b</li></ul></li></ul><ol start="3">',
    "a %%b\n\nc%% d": "</h1><p>a</p><p>d</p>",
    "| a |\n|---|\n| [[Target|b]] | c |": 'target.html">b</a></td><td>c</td>',
    "Said^[aside] and^2": "<p>Said (aside) and^2</p>",
    "#tag and `{{ code }}` <target>": "<p>#tag and <code>{{ code }}</code> &lt;target&gt;</p>",
    "---\nbad: [\n---\nBody": "bad: [",
    "---\ntemplate: gone.html\n---\nBody": "<strong>Template:</strong> gone.html",
}
DOCUSAURUS = {
    "[a](./01-deep/target.mdx#own-id)": '<a href="deep/target.html#own-id">a</a>',
    "[a](/base/docs/elsewhere/#again-1)": '<a href="deep/target.html#again_2">a</a>',
    "[a](@site/docs/01-deep/target.mdx)": '<a href="deep/target.html">a</a>',
    "[a](/docs/category/hired-guns)": '<a href="hired/index.html">a</a>',
    '<Link to="/docs/deep">a</Link>': '<a href="deep/index.html">a</a>',
    "<img src={require('@site/static/img/map.svg').default} alt=\"M\" />": '<img alt="M" src="img/map.svg"',
    "import map from '../static/img/map.svg';\n\n<img src={map} alt='M'/>": '<img alt="M" src="img/map.svg"',
    ":::caution\nSlow\n:::": '<p class="admonition-title">Caution</p><p>Slow</p></div>',
    ':::note Say "hi"\n:::tip\nIn\n:::\nOut\n:::': "<p>In</p></div><p>Out</p></div>",
    ":::info[Open]\nNever closed": "<p>Never closed</p></div>",
    "1. Step\n   :::tip\n   Mind\n   :::\n2. Next": "<p>Mind</p></div></li>",
    '<Admonition type="tip" title="T">Body</Admonition>': '<p class="admonition-title">T</p><p>Body</p>',
    "<Tabs values={[{label: 'Big', value: 'b'}]}>\n<TabItem value=\"b\">\n\nIn\n\n</TabItem>\n</Tabs>": ">Big</label>",
    "<Card>\n    Text\n    - a\n    - b\n</Card>": "<p>Text</p><ul><li>a</li><li>b</li></ul>",
    '<Card name="Reeve" WS="3+" className="x">\nText\n</Card>': "<strong>Reeve</strong><br />WS: 3+</p><p>Text</p>",
    '<Highlight color="red">Hot</Highlight> and <Cost credits={15} />': "<p>Hot and Cost (Credits: 15)</p>",
    "<table><tr><th>A<th>B</tr>\n<tr><td>1</td>\n<td>**2**</td></tr></table>": "<td>1</td><td><strong>2</strong></td>",
    "```mdx-code-block\n<details><summary>S</summary>\n```\nIn\n</details>": "S</summary><p>In</p>",
    "---\nprice: 9\n---\n{frontMatter.price}{' '}{other + 1}": "<p>9 {other + 1}</p>",
    '<div onClick={() => go("x")}>\nWords\n</div>': "</h1><p>Words</p>",
    '---\ntitle: "<b>{{ 1 }}</b>"\n---': "&lt;b&gt;{{ 1 }}&lt;/b&gt;</h1>",
}
TARGET = """---
aliases: Nickname
---
## Part one
First words
### Inner
- Listed ^item

| Head |
|---|
| Boxed |
^table

## Part two
Second words[^a]

[^a]: A footnote
"""
SAMPLES = Path(__file__).with_name("samples")
PICTURE = (SAMPLES / "site/static/img/map.svg").read_text()
VAULT = {
    ".obsidian/app.json": "{}",
    "Deep/Target.md": TARGET,
    "Pictures/map.svg": PICTURE,
    "rules.pdf": "%PDF",
    "page.html": "<script></script>",
    "dice.csv": "D2,Result\n1,a\n2,b",
} | {f"case{number}.md": source for number, source in enumerate(OBSIDIAN)}
SITE = {
    "docusaurus.config.ts": "",
    "static/img/map.svg": PICTURE,
    "docs/01-deep/target.mdx": "---\nslug: /elsewhere\n---\n## Named {#own-id}\n## Again {#again}\n## Again",
    "docs/01-deep/README.md": "Front",
    "docs/hired/_category_.json": '{"label": "Hired guns", "link": {"description": "Paid by the day."}}',
    "docs/hired/a.md": "",
} | {f"docs/case{number}.md": source for number, source in enumerate(DOCUSAURUS)}


def import_files(folder: Path, files: dict[str, str]) -> tuple[Scratch, Outcome]:
    Scratch(folder / "source").write(files)
    scratch = Scratch(folder / "project")
    return scratch, scratch.run("import", "../source")


def built(folder: Path, files: dict[str, str]) -> Scratch:
    scratch, answer = import_files(folder, files)
    assert answer.code == 0, answer.err
    scratch.build()
    return scratch


def shown(html: str) -> str:
    return unescape(re.sub("<[^>]*>", "", html))


@pytest.fixture(scope="module")
def vault(tmp_path_factory: pytest.TempPathFactory) -> Scratch:
    return built(tmp_path_factory.mktemp("vault"), VAULT)


@pytest.fixture(scope="module")
def site(tmp_path_factory: pytest.TempPathFactory) -> Scratch:
    return built(tmp_path_factory.mktemp("site"), SITE)


@pytest.fixture(scope="module")
def samples(tmp_path_factory: pytest.TempPathFactory) -> tuple[Scratch, Outcome]:
    scratch = Scratch(tmp_path_factory.mktemp("samples"))
    answer = scratch.succeed("import", SAMPLES / "vault", SAMPLES / "site")
    scratch.build()
    return scratch, answer


@pytest.mark.parametrize("source", OBSIDIAN)
def test_obsidian(vault: Scratch, source: str) -> None:
    assert OBSIDIAN[source] in vault.article(f"case{list(OBSIDIAN).index(source)}")


@pytest.mark.parametrize("source", DOCUSAURUS)
def test_docusaurus(site: Scratch, source: str) -> None:
    assert DOCUSAURUS[source] in site.article(f"case{list(DOCUSAURUS).index(source)}")


def test_a_categorys_description_gets_a_page(site: Scratch) -> None:
    assert "Hired guns</h1><p>Paid by the day.</p>" in site.article("hired/index")


def test_what_was_not_converted_is_reported_with_its_line(samples: tuple[Scratch, Outcome]) -> None:
    places = [line.partition(": ")[0].removeprefix(f"{SAMPLES}/") for line in samples[1].err.splitlines()]
    assert places == [
        "site/docs/01-basics/10-resting.md:1",
        "site/docs/intro.md:9",
        "vault/Welcome.md:8",
        "vault/Welcome.md:11",
        "vault/Welcome.md:30",
    ]


def test_comments_and_drafts_are_kept_but_not_published(samples: tuple[Scratch, Outcome]) -> None:
    files = samples[0].files()
    for words in (b"tell nobody", b"Check these costs", b"Resting is not ready"):
        assert {name.partition("/")[0] for name, content in files.items() if words in content} in (
            {"content"},
            {"drafts"},
        )


def test_a_partial_is_part_of_its_page_only(samples: tuple[Scratch, Outcome]) -> None:
    assert "Each warden costs <strong>5</strong>" in samples[0].article("gangs/wardens")
    assert not any("upkeep" in name for name in samples[0].files())


def test_imported_tables_roll(samples: tuple[Scratch, Outcome]) -> None:
    assert samples[0].json("roll", "fumbles", "--dice", "1,1")["text"] == "Effect: Fall into the mud.\nLose a turn."
    assert samples[0].json("roll", "crossing-water", "--dice", "4")["result"] == "Firm"


def test_a_house_rule_box_is_hidden_until_it_is_switched_on(samples: tuple[Scratch, Outcome]) -> None:
    box = re.search(r"<[^<>]*crossing-water-a-and-a[^<>]*>", samples[0].article("basics/moving"))
    assert box
    assert "data-unset" in box[0]
    assert load(samples[0].root).book.under(house=["a-and-a"]).house == {"crossing-water-a-and-a"}


@pytest.mark.parametrize(
    ("box", "name", "sets"),
    [
        (":::danger House Rule (A&A)", "Cover", ["a-and-a"]),
        (":::info[**House rules** (A & A): Low walls]", "Low walls", ["a-and-a"]),
        (":::note House Rule (A&A / Night Owls)", "Cover", ["a-and-a", "night-owls"]),
        (":::note House Rule: Low walls (Ann & Bob)", "Low walls", ["ann", "bob"]),
        (":::note A&A House Rule", "Cover", ["a-and-a"]),
        (":::note\n**House Rule (A&A)**\n", "Cover", ["a-and-a"]),
        ("> [!house-rule] Low walls\n>", "Low walls", ["house-rules"]),
        (":::note About house rules in general", None, None),
    ],
)
def test_house_rule_titles(tmp_path: Path, box: str, name: str | None, sets: list[str] | None) -> None:
    scratch, _ = import_files(tmp_path, {"a.md": f"## Cover\n\n{box}\nWords\n:::"})
    assert list(load(scratch.root).header["rules"].values()) == ([{"name": name, "sets": sets}] if name else [])


def test_the_menu_keeps_its_order_and_titles(tmp_path: Path) -> None:
    files = {
        "10-last.md": "# Last",
        "2-middle.md": "---\nsidebar_label: Mid\n---\n# Long middle title",
        "z.md": "---\nsidebar_position: 1.5\n---\n# First",
        "a/_category_.json": '{"label": "Later section", "position": 4}',
        "a/x.md": "# X",
        "03-big-gangs/y.md": "# Y",
    }
    contents = built(tmp_path, files).article("reader/contents")
    titles = re.findall(r">([^<>]+)</(?:a|summary)>", contents)
    assert titles == ["First", "Mid", "Last", "Big gangs", "Y", "Later section", "X"]


def test_nothing_is_overwritten_and_a_second_import_adds_only_what_is_new(tmp_path: Path) -> None:
    scratch = Scratch(tmp_path / "project")
    scratch.succeed("new", ".")
    own = scratch.files()
    import_files(tmp_path, {"index.md": "Mine [[Travel]]", "rules/Travel.md": "Far", "rules/travel!.md": "Further"})
    first = scratch.files()
    assert own.items() <= first.items()
    assert first.keys() - own.keys() == {
        "content/index-2.md",
        "content/rules/travel-2.md",
        "content/rules/travel-3.md",
    }
    _, answer = import_files(tmp_path, {"new.md": "[[index]]", "rules/Travel.md": "Changed"})
    assert answer.code == 1
    assert first.items() <= scratch.files().items()
    assert scratch.files().keys() - first.keys() == {"content/new.md"}
    assert "(index-2.md)" in scratch.read("content/new.md")


def test_a_docs_folder_needs_nothing_round_it(tmp_path: Path) -> None:
    page = "import Part from '@site/docs/_part.mdx';\n\n<Part />\n\n[b](/docs/b) [gone](/docs/old/b)"
    scratch, _ = import_files(tmp_path, {"a.mdx": page, "b.md": "", "_part.mdx": "Shared"})
    assert scratch.read("content/a.md").endswith("Shared\n\n[b](b.md) gone\n")


def test_single_notes_bring_their_pictures_and_links(tmp_path: Path) -> None:
    scratch = Scratch(tmp_path)
    scratch.write(
        {"a.md": "![](img/m.svg) [[b]] [[c]]", "b.md": "", "c.md": "", "img/m.svg": PICTURE, "t.csv": "D1\n1"}
    )
    assert '"c" is not among the pages imported' in scratch.succeed("import", "t.csv", "a.md", "b.md").err
    assert scratch.read("content/a.md").endswith("![m.svg](img/m.svg) [b](b.md) c\n")
    assert scratch.read("content/img/m.svg") == PICTURE


def test_words_on_a_fences_line_are_kept_as_a_comment(tmp_path: Path) -> None:
    scratch, _ = import_files(tmp_path, {"a.md": "```text Turn order\nMove\n```"})
    assert scratch.read("content/a.md").endswith("{## text Turn order ##}\n\n```text\nMove\n```\n")


def test_a_large_folder_shows_progress(tmp_path: Path) -> None:
    _, answer = import_files(tmp_path, {f"{number}.md": "Words" for number in range(60)})
    assert "Importing 60 files: 100%" in answer.err


def test_a_link_out_of_the_folder_is_not_followed(tmp_path: Path) -> None:
    Scratch(tmp_path).write({"private.md": "Secret", "source/a.md": "![[b]]"})
    (tmp_path / "source/b.md").symlink_to(tmp_path / "private.md")
    scratch, answer = import_files(tmp_path, {})
    assert "b.md: is a link out of the folder" in answer.err
    assert not any(b"Secret" in content for content in scratch.files().values())


def test_embeds_that_loop_or_multiply_become_links(tmp_path: Path) -> None:
    files = {f"n{number}.md": f"![[n{number + 1}]]\n" * 9 for number in range(9)}
    scratch, answer = import_files(tmp_path, files | {"n9.md": "End", "loop.md": "![[loop]]"})
    assert answer.code == 0
    assert 'loop.md:1: "loop" embeds itself' in answer.err
    assert "is past the limit" in answer.err
    assert len(scratch.read("content/n0.md")) < 20_000


@pytest.mark.parametrize("opener", ["> ", "- ", "<div>\n", ":::note\n", "<b>", "> <div>\n> > <div><div>"])
def test_deep_nesting_is_refused(tmp_path: Path, opener: str) -> None:
    _, answer = import_files(tmp_path, {"a.md": opener * 2000 + "Words"})
    assert answer.code == 1
    assert "nested too deeply; the limit is 50" in answer.err


PIECES = [
    *[
        "\n",
        "\n",
        "\n\n",
        "\n\n",
        "`",
        "``",
        "*",
        "**",
        "_",
        "~~",
        "==",
        "\\",
        "[",
        "]",
        "[[",
        "]]",
        "!",
        "|",
        "#",
        "&",
        "<",
        ">",
        "{",
        "}",
        "-",
        "1.",
        '"',
        "'",
        ":",
        "^",
    ],
    *["{{ 7 * 7 }}", "{% if %}", "{##", "##}", "{#x}", "{: onclick=x }", "&lt;", "<script>", "<img src=x onerror=y>"],
    *["\n> ", "\n- ", "\n  - ", "\n1. ", "\n    ", "\n## ", "\n```\n", "\n~~~\n", "\n:::tip ", "\n:::\n", "\n---\n"],
    *["\n> [!note] ", "\n:::note House Rule (X)\n", "\n!!! note\n", '\n=== "a"\n', "\n[^1]: ", "[^1]", "\n\n![[p0]]"],
    *[
        "<div>",
        "</div>",
        "<Tabs>",
        "<TabItem>",
        "</TabItem>",
        "<b>",
        "</b>",
        "<br>",
        "<li>",
        "<td>",
        "<code>",
        "</code>",
    ],
    *["\n\n| a | b |\n|---|---|\n| ", "\n\n| D2 | b |\n|---|---|\n| 1 | x |\n| 2 | "],
]


def random_pages(seed: int, count: int) -> dict[str, str]:
    rng = random.Random(seed)
    pages = {}
    for page in range(count):
        runs = ("".join(rng.choices(PIECES, k=rng.randint(1, 3))) for _ in range(12))
        pages[f"p{page}.md"] = "Start\n\n" + "".join(
            f"{run}{rng.choice(['', ' '])}word{n}x " for n, run in enumerate(runs)
        )
    return pages


def assert_text_survives(scratch: Scratch, pages: dict[str, str]) -> None:
    for name, source in pages.items():
        html = scratch.article(name.removesuffix(".md"))
        assert not re.search(r"<script|<[^<>]* on\w+=|\b49\b", re.sub(r"<svg.*?</svg>|=\"[^\"]*\"", "=", html)), source
        assert set(re.findall(r"(?<!\^)word\d+x", source)) <= set(re.findall(r"word\d+x", shown(html))), source


@pytest.mark.parametrize("marker", [".obsidian/app.json", "docusaurus.config.js"])
def test_any_jumble_builds_keeps_its_words_and_stays_text(tmp_path: Path, marker: str) -> None:
    pages = random_pages(seed=1, count=60)
    assert_text_survives(built(tmp_path, {marker: "", **pages}), pages)
